// Has this tab seated at the player's matches, and takes the player there and back.
import { request } from "../protocol/lines.js";
import { note, notesOn } from "../state/notes.js";
import { addressOf, go, shownMatch, wayBack } from "../state/routes.js";
import { ask, untilAnswered } from "../state/session.js";
import { recallObject, rememberOf } from "../state/storage.js";
import { asRefusal, changed, notify, state } from "../state/store.js";
import { catchUp, loseSeat, matchNumbered, sit } from "../state/table.js";
import { t } from "../text/translate.js";
import { update } from "./following.js";
import { reportOn } from "./report.js";

/** @import { Line } from "../protocol/lines.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Report } from "./report.js" */

/** How long a result stays on the screen, and how long if the next match cannot wait. */
const resultMs = 12_000;
const hurriedResultMs = 6_000;

/** Whether its matches begin with a minute or more to arrange a fleet. @param {Report} report */
const isUnhurried = ({ fields, rules }) =>
  rules.placing && Math.max(Number(fields.wait), Number(fields.clock)) >= 60;

/** Its notes say whether this tab is the one that competes, and which match it last led to. */
const tab = { page: "competing", id: "" };
/** This connection has asked to compete. */
let asked = false;

/** Where the player goes from a result, and when. @type {{ from: string, to: Match | null, ends: number, span: number, timer: number } | null} */
export let departure = null;

/** The codes of the live tournaments that the player has chosen to play in this browser, by number. */
export const competingIn = () => /** @type {Record<string, string>} */ (recallObject("competing"));

/** @param {string} id */
export const forget = (id) => id in competingIn() && rememberOf("competing", id, undefined);

/** A player has one connection for all their tournaments. */
function competeInAll() {
  asked = true;
  note({ competes: true }, tab);
  return Promise.all(Object.keys(competingIn()).map((id) => ask(request("compete", id)).catch(asRefusal)));
}

/** After a reload, a lost connection or a restart, without waiting for the server to miss the old connection. */
export function competeAgain() {
  if (!asked && state.me && notesOn(tab).competes) void competeInAll();
}

export function loseTouch() {
  asked = false;
}

/** @param {Report} report */
export async function playHere(report) {
  if (report.slow) {
    // It only ends a forfeit: slow matches come to the list of matches by themselves.
    await ask(request("compete", report.id));
    await ask("compete off");
  } else {
    rememberOf("competing", report.id, report.code);
  }
  await competeInAll();
  await update(report);
}

/**
 * @param {Report} report
 * @param {string} label
 */
export async function enter(report, label) {
  const text = label.trim();
  await untilAnswered(() => ask(request(report.request("join"), text && `-- ${text}`)));
  if (!report.slow && !report.entered) await playHere(report);
  else await update(report);
}

/** @param {Report} report */
export async function withdraw(report) {
  await ask(request("tournament leave", report.id));
  await update(report);
}

/** Takes over only where nothing else plays for the player: it may be their program. @param {Report} report */
export async function keepCompeting(report) {
  const { id, own, fields, ownPairing } = report;
  if (!report.entered || report.finished || report.slow) return void forget(id);
  if (fields.competing) {
    rememberOf("competing", id, report.code);
    note({ competes: true }, tab);
    if (ownPairing?.match) leadTo(ownPairing.match, report);
  } else if (id in competingIn() && own?.state === "away") {
    await competeInAll();
    await report.refresh();
  } else if (own?.state === "here" && notesOn(tab).competes) {
    note({ competes: false }, tab);
    forget(id);
  }
}

export function stay() {
  if (departure?.to) note({ led: Number(departure.to.id) }, tab);
  clearTimeout(departure?.timer);
  departure = null;
  changed();
}

export function depart() {
  if (!departure) return;
  const { from, to } = departure;
  stay();
  if (to) to.upNext = false;
  const still = shownMatch() === from;
  if (to && shownMatch() !== to.id) go(addressOf("match", to), still ? "replace" : "push");
  else if (still) go(wayBack(matchNumbered(from)), "replace");
}

/**
 * @param {Match | null} to none for the tournament's page
 * @param {number} span
 */
function departIn(to, span) {
  stay();
  if (to) to.upNext = true;
  departure = {
    from: shownMatch(),
    to,
    ends: performance.now() + span,
    span,
    timer: setTimeout(depart, span),
  };
}

/**
 * @param {string} id of a match in which the player has a seat
 * @param {Report} report
 */
function leadTo(id, report) {
  // Numbers only rise, and a report may be older than an event.
  if (Number(id) <= Math.max(notesOn(tab).led ?? 0, Number(departure?.to?.id ?? 0)) || report.slow) return;
  const match = Object.assign(matchNumbered(id), { tournament: report.id, code: report.code });
  if (shownMatch() === id) return note({ led: Number(id) }, tab);
  state.table = "";
  ask(request("open", id), sit)
    .then(() => catchUp(match))
    .catch(asRefusal);
  const seenFor =
    departure?.from === shownMatch() ? performance.now() - departure.ends + departure.span : Infinity;
  const left = (isUnhurried(report) ? resultMs : hurriedResultMs) - seenFor;
  // It is not noted yet, so that a reload of the result still leads there.
  if (left > 0) return departIn(match, left);
  stay();
  note({ led: Number(id) }, tab);
  go(addressOf("match", match), state.matches.get(shownMatch())?.tournament ? "replace" : "push");
}

/** @param {Line} event */
export function hear({ kind, fields }) {
  const match = state.matches.get(fields.match);
  const own = match?.tournament && match.seat !== null && !match.slow;
  if (kind === "paired") leadTo(fields.match, reportOn(fields.tournament));
  if (kind === "over" && own && shownMatch() === match.id) departIn(null, resultMs);
  if (kind === "closed" && own) {
    notify(t("That game was called off."));
    if (departure?.to === match) departIn(null, hurriedResultMs);
    loseSeat(match);
  }
  if (kind === "removed") notify(t("The organiser removed you from this tournament."), { ms: 15_000 });
  const id = fields.tournament ?? (kind === "over" && match?.tournament);
  if (id) void update(reportOn(id));
}
