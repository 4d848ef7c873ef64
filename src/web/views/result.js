// The end of a match: who won, whether it was fair, and what next.
import { numbers } from "../protocol/lines.js";
import { range } from "../state/cells.js";
import { isComputer } from "../state/modes.js";
import { playComputer, playFriends, playSolo, rematch, sign } from "../state/play.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { listed, ordinal, signed, t, term } from "../text/translate.js";
import { button, el, field, form, link, playerLink, seatBadge, submit, tagline } from "./dom.js";
import { icon } from "./icons.js";
import { highScoreTable } from "./rankings.js";
import { nameAt } from "./status.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Survey } from "../state/survey.js" */

/** @param {Fields} over */
const winnersOf = (over) => numbers(over.places).flatMap((place, seat) => (place === 1 ? [seat] : []));

/**
 * @param {Match} match
 * @param {Fields} over
 * @param {number | null} [viewer] the seat that is congratulated rather than named
 */
export function outcome(match, over, viewer = match.seat) {
  if (over.result !== "finished") return t("aborted");
  if (match.mode === "solo") return t("fleetSunkIn", { count: over.points });
  const winners = winnersOf(over);
  const names = listed(winners.map((seat) => nameAt(match, seat)));
  if (winners.length > 1) return t("sharedWin", { names });
  return winners[0] === viewer ? t("victory") : t("wins", { names });
}

/** @param {Match} match */
export function fairPlay({ verdict }) {
  if (!verdict) return el("p.seal", null, icon("fair"), t("checking"));
  const { fault, cell, answers, commit, witnessed } = verdict;
  const explanation = fault
    ? term("fault", fault, { cell })
    : t(witnessed ? "fairText" : "fairOnRecord", { count: answers });
  return el(
    `details.seal.${fault ? "broken" : "intact"}`,
    { open: Boolean(fault) },
    el(
      "summary",
      null,
      icon(fault ? "unfair" : "fair"),
      t(fault ? "unfair" : witnessed ? "fair" : "consistent"),
    ),
    el("p", { role: fault ? "alert" : undefined }, explanation),
    el("code", null, `SHA-256 ${commit}`),
  );
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
function podium(match, seen) {
  const places = numbers(seen.over?.places);
  const rows = range(match.seats)
    .sort((a, b) => places[a] - places[b] || a - b)
    .map((seat) =>
      el(
        "li",
        { class: { current: places[seat] === 1 } },
        places.length > 0 && el("span.place", null, ordinal(places[seat])),
        seatBadge(seat),
        playerLink(match.players[seat] ?? ""),
        tagline(match.players[seat] ?? ""),
        el(
          "span.end",
          null,
          seen.out[seat] && seen.out[seat] !== "sunk" && el("span.pill", null, term("out", seen.out[seat])),
          el("strong.points", null, seen.points[seat], el("span.unseen", null, ` ${t("points")}`)),
        ),
      ),
    );
  return el("ol.seats", null, rows);
}

/** @param {Match} match */
function highScore(match) {
  if (!match.highscore) return null;
  return [
    el("p.accolade", null, t("newHighScore", match.highscore)),
    match.highscore.sign === "yes" &&
      form(
        "sign",
        ({ signature }) => sign(match, signature),
        el(
          ".row.joined",
          null,
          field(t("signAs"), { name: "signature", maxLength: 32 }),
          submit(".primary", t("sign")),
        ),
      ),
  ];
}

/** @param {Match} match */
function againButton({ id, mode, seat, players }) {
  /** @type {(label: string, action: () => unknown) => ReturnType<typeof button>} */
  const again = (label, action) => button(".primary", [icon("again"), label], action);
  if (mode === "solo") return again(t(seat === null ? "playSolo" : "playAgain"), playSolo);
  if (id === state.table) {
    const offered = [...state.invitations.values()].some(
      (each) => each.mode === mode && players.includes(each.from),
    );
    return again(t(offered ? "acceptRematch" : "rematch"), rematch);
  }
  // The server offers a rematch only to those who are still at the table.
  const people = players.filter((name) => name && !isComputer(name));
  return again(t("playAgain"), () => (people.length > 1 ? playFriends(mode) : playComputer(mode)));
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function resultCard(match, seen) {
  const solo = match.mode === "solo";
  const played = match.seat !== null;
  const won = played && seen.over !== null && winnersOf(seen.over).includes(Number(match.seat));
  const title = won ? (solo ? "wellDone" : "youWon") : played && !solo ? "wellFought" : "matchOver";
  return el(
    "section.card.result",
    { class: { won } },
    el(".laurel", null, icon(won ? "trophy" : "flag"), el("h2", null, t(title))),
    !solo && podium(match, seen),
    match.rating &&
      el(
        "p.accolade",
        null,
        t("newRating", { ...match.rating, change: signed(Number(match.rating.change)) }),
      ),
    highScore(match),
    solo && highScoreTable(match.id),
    fairPlay(match),
    el(
      ".row.fill",
      null,
      (solo || played) && againButton(match),
      link(".button", addressOf("replay", match), [icon("play"), t("replay")]),
    ),
    played && state.me?.guest && link(".more", "/account", t("keepYourGames")),
  );
}
