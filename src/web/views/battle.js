// A match of two or more that has started: its boards, its players and its clock.
import { range } from "../state/cells.js";
import { duelShipSizes, minefieldShips } from "../state/modes.js";
import { command, fire } from "../state/play.js";
import { showDialog, state } from "../state/store.js";
import { picture, survey } from "../state/survey.js";
import { t, term } from "../text/translate.js";
import { board } from "./board.js";
import { chatCard } from "./chat.js";
import { closeDialog, dialog } from "./dialog.js";
import { button, card, el, playerLink, seatBadge, tagline } from "./dom.js";
import { icon } from "./icons.js";
import { outcome, resultCard } from "./result.js";
import { briefing, rulesButton } from "./rules.js";
import { shipIcon } from "./ship_art.js";
import { logbook, nameAt, statusBar, ticker } from "./status.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Picture, Survey } from "../state/survey.js" */

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function isOwnTurn(match, seen) {
  if (match.seat === null || seen.over || seen.out[match.seat]) return false;
  return match.mode === "melee" ? !match.aimed : seen.turn === match.seat;
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function battleHeadline(match, seen) {
  if (seen.over) return outcome(match, seen.over);
  if (seen.turn !== null)
    return isOwnTurn(match, seen) ? t("yourTurn") : t("turnOf", { name: nameAt(match, seen.turn) });
  if (match.seat !== null && seen.out[match.seat]) return term("youAreOut", seen.out[match.seat]);
  return t(isOwnTurn(match, seen) ? "pickCell" : "roundWaiting");
}

/**
 * A duel's five ships, with those that have sunk struck out.
 * @param {Picture} view
 * @param {number} seat
 */
function fleetTally(view, seat) {
  const sunk = view.ships.filter(({ look }) => look === "sunk").map(({ cells }) => cells.length);
  const label = t("shipsAfloat", { count: duelShipSizes.length - sunk.length });
  const icons = duelShipSizes.map((size) => {
    const lost = sunk.includes(size) && sunk.splice(sunk.indexOf(size), 1).length > 0;
    return shipIcon(
      range(size).map((col) => `A${col + 1}`),
      seat,
      lost,
    );
  });
  return el(".tally", { role: "img", "aria-label": label }, icons);
}

/**
 * Every board of a match, as a player, a watcher or a replay sees it.
 * @param {Match} match
 * @param {Survey} seen
 * @param {{ layout?: Survey["over"], live?: boolean, coach?: { cell: string, shooter: number } }} how
 */
export function boards(match, seen, { layout = seen.over, live, coach }) {
  const viewer = live ? match.seat : null;
  const names = range(match.seats).map((seat) => nameAt(match, seat));
  const canFire = live && state.link === "online" && isOwnTurn(match, seen) && !match.aimed;

  /** @type {(classes: string, owner: number | null, label: string, isTarget: boolean) => Content} */
  const theatre = (classes, owner, label, isTarget) => {
    const view = picture(seen, owner, layout);
    // Cells that the server would refuse are not offered; melee refuses none.
    const spent = view.layered
      ? []
      : [...view.marks.map(({ cell }) => cell), ...view.ships.flatMap(({ cells }) => cells)];
    const aiming = isTarget &&
      viewer !== null &&
      !seen.over && {
        aims: match.aimed ? [match.aimed] : [],
        canPick: canFire ? (/** @type {string} */ cell) => !spent.includes(cell) : undefined,
        onPick: (/** @type {string} */ cell) => fire(match, cell, seen.round),
      };
    return el(
      `section.theatre${classes}`,
      { key: owner, class: { armed: aiming && canFire } },
      el(
        "h2",
        { class: { unseen: label === t("theSea") } },
        owner !== null && seatBadge(owner),
        el("span.name", null, label),
      ),
      board({
        picture: view,
        label,
        names,
        coach: coach?.shooter === owner ? undefined : coach?.cell,
        ...aiming,
      }),
      match.mode === "duel" && owner !== null && fleetTally(view, owner),
    );
  };

  const everyone = (/** @type {string} */ classes) =>
    el(
      `.stage${classes}`,
      null,
      names.map((name, seat) => theatre("", seat, name, false)),
    );

  if (match.mode === "duel") {
    if (viewer === null) return everyone(".pair");
    return el(
      ".stage.pair.facing",
      null,
      theatre(".theirs", 1 - viewer, t("enemyWaters"), true),
      theatre(".ours", viewer, t("yourFleet"), false),
      logbook(match),
    );
  }
  if (match.mode !== "melee") return el(".stage", null, theatre("", null, t("theSea"), true));
  if (viewer !== null) return el(".stage", null, theatre("", viewer, t("yourMap"), true));
  if (!live) return everyone(".many");
  return el(".stage", null, briefing(t("secretBombs"), match.mode));
}

/**
 * A dot for each of a minefield's ships, hollow once it has sunk.
 * @param {Survey} seen
 * @param {number} seat
 */
function pips(seen, seat) {
  const dealt = minefieldShips(seen.points.length);
  const sunk = seen.events.filter(({ fields }) => fields.ship && Number(fields.target) === seat).length;
  return el(
    `span.pips.seat-${seat}`,
    {
      role: "img",
      "aria-label": t("shipsAfloat", { count: dealt - sunk }),
      style: { "--across": dealt / 2 },
    },
    range(dealt).map((ship) => el("span", { class: { afloat: ship < dealt - sunk } })),
  );
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function playersCard(match, seen) {
  const rows = seen.points.map((points, seat) =>
    el(
      "li",
      { class: { current: seen.turn === seat, out: seen.out[seat] }, "aria-current": seen.turn === seat },
      seatBadge(seat),
      playerLink(match.players[seat] ?? ""),
      tagline(match.players[seat] ?? ""),
      el(
        "span.end",
        null,
        seen.turn === seat && el("span.turn", { role: "img", "aria-label": t("toFire") }, icon("aim")),
        match.mode === "minefield" && !seen.out[seat] && pips(seen, seat),
        seen.out[seat] && el("span.pill", null, term("out", seen.out[seat])),
        !seen.out[seat] && !seen.over && match.away.has(seat) && el("span.pill.warn", null, t("away")),
        el("strong.points", null, points, el("span.unseen", null, ` ${t("points")}`)),
      ),
    ),
  );
  return card(
    ".players.company",
    [t("players"), el("span.count", null, t("points"))],
    el("ul.seats", null, rows),
  );
}

/** @param {Match} match */
export function resignButton(match) {
  const label = t(match.mode === "solo" ? "giveUp" : "resign");
  const resign = () => {
    closeDialog();
    return command("resign");
  };
  return [
    button(".quiet", [icon("flag"), label], () => showDialog("resign")),
    dialog("resign", t("resignTitle"), () => [
      el("p.muted", null, t("resignText")),
      el(".row.fill", null, button("", t("keepPlaying"), closeDialog), button(".danger", label, resign)),
    ]),
  ];
}

/** @param {Match} match */
export function battlePage(match) {
  const seen = survey(match.events);
  const playing = match.seat !== null && !seen.over && !seen.out[match.seat];
  const everyMap = match.mode === "melee" && match.record;
  // A melee that was fetched after its end holds everyone's bombs, so it is drawn whole.
  const stage = everyMap ? boards(match, survey(everyMap), {}) : boards(match, seen, { live: true });
  return el(
    `.table.battle.${match.mode}`,
    { class: { over: seen.over, single: match.mode !== "duel" && !everyMap } },
    statusBar(match, {
      headline: battleHeadline(match, seen),
      round: seen.over ? 0 : seen.round,
      detail: ticker(match, 2),
      urgent: isOwnTurn(match, seen),
    }),
    stage,
    el(
      ".side",
      null,
      seen.over ? resultCard(match, seen) : playersCard(match, seen),
      !seen.over && (match.mode !== "duel" || match.seat === null) && logbook(match),
      chatCard(match),
      el(".row.spread", null, rulesButton(match.mode), playing && resignButton(match)),
    ),
  );
}
