// A pairing's result, as the standings, the cross-table and the lists show it.
import { showDialog } from "../state/store.js";
import { decimal, t, tc } from "../text/translate.js";
import { el, playerName } from "../views/dom.js";
import { lookAtPairing } from "./following.js";

/** @import { Pairing, Report } from "./report.js" */

/**
 * @param {Report} report
 * @param {Pairing} pairing
 */
export function showPairing(report, { round, table }, page = 0) {
  showDialog(`pairing ${round} ${table} ${page}`);
  return lookAtPairing(report);
}

/**
 * Games won, or in heats the score.
 * @param {Report} report
 * @param {Pairing} pairing
 * @param {number} side
 */
const tally = ({ fields }, { players, wins, points }, side) =>
  fields.format === "heats" ? points[side] / (2 * (players.length - 1)) : wins[side];

/**
 * @param {Report} report
 * @param {Pairing | undefined} pairing
 * @param {string} name
 * @returns {[look: string, sign: string, meaning: string]}
 */
function verdict(report, pairing, name) {
  if (!pairing || pairing.state === "cancelled") return ["none", "–", t("Not played")];
  const { players, wins, forfeited } = pairing;
  const side = players.indexOf(name);
  if (players.length === 1) return ["none", t("bye"), t("bye")];
  if (pairing.state !== "over") return ["live", "•", t("Under way")];
  const own = tally(report, pairing, side);
  const heats = report.fields.format === "heats";
  const lead = forfeited.length === 2 ? -1 : own - wins[1 - side];
  // Translators: short for a forfeit, in a cell of a table.
  if (forfeited.includes(name) && (heats ? !own : lead < 0))
    return ["lost", tc("forfeit", "F"), t("Forfeit")];
  if (heats) return [2 * own > Number(report.fields.games) ? "won" : "drawn", decimal(own), decimal(own)];
  if (lead === 0) return ["drawn", "½", tc("a pairing", "Drawn")];
  return lead > 0 ? ["won", "1", tc("a pairing", "Won")] : ["lost", "0", tc("a pairing", "Lost")];
}

/** @type {(...parts: Parameters<typeof verdict>) => ReturnType<typeof el>} */
export function mark(...parts) {
  const [look, sign, meaning] = verdict(...parts);
  return el(`span.outcome.${look}`, { role: "img", "aria-label": meaning, title: meaning }, sign);
}

/**
 * Who sits at a table and how they stand, as a button that opens its games.
 * @param {Report} report
 * @param {Pairing} pairing
 */
export function pairingBox(report, pairing) {
  const { players, forfeited, state, match } = pairing;
  const tallies = players.map((_, side) => tally(report, pairing, side));
  const best = Math.max(...tallies);
  const sides = players.map((name, side) => {
    const ahead =
      report.fields.format === "knockout"
        ? report.survivorOf(pairing) === name
        : best > 0 && tallies[side] === best;
    return el(
      "span.contender",
      { class: { ahead: state === "over" && ahead, own: name === report.own?.name } },
      playerName(name),
      forfeited.includes(name) && el("span.pill", null, t("Forfeit")),
      el(
        "span.end",
        null,
        players.length === 1 ? t("bye") : (state === "over" || best > 0) && decimal(tallies[side]),
      ),
    );
  });
  const note = match ? t("Under way") : state === "waiting" && tc("said of a pairing", "Waiting");
  return el(
    "button.pairing",
    {
      type: "button",
      class: { live: match },
      disabled: players.length === 1,
      onClick: () => showPairing(report, pairing),
    },
    sides,
    note && el("span.progress", null, note),
  );
}
