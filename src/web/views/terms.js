// A room's seats and clock, which its host may change, and whether the match is rated.
import { range } from "../state/cells.js";
import { rulesOf } from "../state/modes.js";
import { bindingSeat, clockOf, command, isLone } from "../state/play.js";
import { showDialog, state } from "../state/store.js";
import { t, tn } from "../text/translate.js";
import { dialog } from "./dialog.js";
import { button, choice, el } from "./dom.js";
import { icon } from "./icons.js";
import { clockChoice, clockText, paceChoice } from "./pace.js";

/** @import { Match } from "../state/match.js" */

const secondsInADay = 86_400;

/** Null while it depends on who comes. @param {Match} match */
export function isRated({ events, terms, rules, seat, tournament }) {
  if (events.length) return terms.rated === "yes";
  return !rules.rated ||
    tournament ||
    terms.private === "yes" ||
    terms.code ||
    (seat !== null && state.me?.guest)
    ? false
    : null;
}

/** @param {Match} match */
export const ratingNote = (match) =>
  rulesOf({ mode: match.rules.mode }).rated &&
  !isRated(match) &&
  !match.tournament &&
  el("p.muted.small", null, t("A match is rated only when accounts meet through “Anyone”."));

/** For a game that starts the moment that it is full. @param {Match} match */
export function seatsChoice(match) {
  const { minSeats, maxSeats, startsOnOrder } = match.rules;
  if (!match.hasRoom || minSeats === maxSeats || startsOnOrder) return null;
  const seated = match.seated.length;
  /** @param {string | number} seats */
  const resize = (seats) => command(match, `change seats=${seats}`);
  const counts = range(maxSeats + 1).filter((count) => count >= minSeats && count > seated);
  return [
    match.host &&
      counts.length > 1 &&
      choice(
        t("Seats"),
        counts.map((count) => [`${count}`, `${count}`]),
        `${match.seats}`,
        resize,
      ),
    el("p.muted.small", null, t("It starts as soon as all {count} seats are taken.", { count: match.seats })),
    match.host &&
      seated >= minSeats &&
      button(
        ".primary",
        [icon("play"), tn("Start with {count} player", "Start with {count} players", seated)],
        () => resize(seated),
      ),
  ];
}

/** @param {Match} match */
function clockOptions(match) {
  const { slow, terms } = match;
  const own = slow ? { days: `${Number(terms.clock) / secondsInADay}` } : { clock: terms.clock };
  const chosen = { ...state.prefs, slow, ...own };
  /** @param {Partial<typeof chosen>} change */
  const choose = (change) => command(match, `change clock=${clockOf({ ...chosen, ...change })}`);
  const mayChangePace = isLone(match) && !(slow && bindingSeat());
  return [mayChangePace && paceChoice(chosen, choose), clockChoice(chosen, choose)];
}

/** @param {Match} match */
export function clockLine(match) {
  const ordered = match.rules.startsOnOrder && match.phase === "starting";
  const mayChange = match.host && !ordered && (!match.slow || isLone(match));
  return el(
    ".row.spread",
    null,
    el("span.muted.small", null, t("{time} a move", { time: clockText(match.terms.clock) })),
    mayChange && [
      button(".text", t("Change the clock"), () => showDialog("clock")),
      dialog("clock", t("Change the clock"), () => clockOptions(match)),
    ],
  );
}
