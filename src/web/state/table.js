// Keeps the page's matches in step with the server: events as they come, and catching up on what was missed.
import { request } from "../protocol/lines.js";
import { displayName, t } from "../text/translate.js";
import { lookAtSite } from "./club.js";
import { checkFairPlay, testimony } from "./fair_play.js";
import { forgetGame, lookAtGames } from "./games.js";
import { isSlow, Match } from "./match.js";
import { note, notesOn } from "./notes.js";
import { isShunned } from "./pests.js";
import { withdrawNotification } from "./push.js";
import { look } from "./records.js";
import { addressOf, go, shownMatch, wayBack } from "./routes.js";
import { noteSeat, regainSeat, restoreSeat } from "./seat.js";
import { ask, ensureSignedIn, isNewcomer } from "./session.js";
import { recallObject, rememberOf } from "./storage.js";
import { asRefusal, changed, notify, state } from "./store.js";

/** @import { Refusal, Reply } from "../protocol/connection.js" */
/** @import { Fields, Line } from "../protocol/lines.js" */

const matchesKept = 20;

/** How many live seats the connection has asked to hold. */
let seatsAllowed = 1;
/** Changes of table take turns. */
let attending = Promise.resolve();

/** @param {string} id */
export function matchNumbered(id) {
  const match = state.matches.get(id) ?? new Match(id);
  // The map is kept in order of use, so that the first is the one to drop.
  state.matches.delete(id);
  state.matches.set(id, match);
  const [oldest] = state.matches.keys();
  if (state.matches.size > matchesKept && ![state.table, state.live].includes(oldest))
    state.matches.delete(oldest);
  return match;
}

/** The live match that this tab attends, while the player is in play there. */
export function liveMatch() {
  const match = state.matches.get(state.live);
  return match?.inPlay ? match : null;
}

/** The unfinished match that stays with the player from page to page, as a slow one does not. */
export function ownMatch() {
  const match = liveMatch() ?? state.matches.get(state.table);
  return match && match.seat !== null && !match.slow && (match.waiting || match.phase === "playing")
    ? match
    : null;
}

/**
 * A request about one match, whichever is current by the time that it is sent.
 * @param {{ id: string, seat: unknown }} match
 * @param {Parameters<typeof request>} words
 */
export const about = ({ id, seat }, ...words) => request(...(seat === null ? [] : ["in", id]), ...words);

/**
 * Notes the hash and the rules where a reload will not lose them. Those met on catching up replace none.
 * @param {Match} match
 * @param {"at the start" | "later"} when
 */
function witness(match, when) {
  if (when === "at the start" || !recallObject("commitments")[match.id])
    rememberOf("commitments", match.id, testimony(match.events[0]));
}

/** Keeps the player's other devices from announcing a result that is on this screen. @param {Match} match */
function acknowledge(match) {
  const inView = match.phase === "over" && match.id === shownMatch() && !document.hidden;
  if (inView && match.seat !== null && !match.acknowledged)
    ask(request("seen", match.id), () => (match.acknowledged = true)).catch(asRefusal);
}

/** @param {Match} match one that is over */
async function judge(match) {
  acknowledge(match);
  if (match.rules.solitary) void look("highscores");
  match.record ??= (await ask(request("replay", match.id, match.code))).rows;
  match.verdict ??= checkFairPlay(match.record, match.heard, recallObject("commitments")[match.id]);
  changed();
}

/** @param {Match} match */
export async function fetchReplay(match) {
  await ask(request("replay", match.id, match.code), (reply) => match.takeReplay(reply));
  if (match.phase === "over") judge(match).catch(asRefusal);
  else if (match.events.length) witness(match, "later");
}

/** A watcher may have moved to another table by the time that the server answers. @param {Match} match */
export const askBoard = (match) =>
  ask(about(match, "board"), (reply) => reply.fields.match === match.id && match.takeBoard(reply));

/** @param {Match} match */
export const fetchChat = (match) =>
  ask(request("chat", match.id, match.code), (reply) => match.takeChat(reply));

/** @param {Match} match one that this connection is at */
export async function catchUp(match) {
  const { fields } = await askBoard(match);
  if (fields.state === "playing" || fields.state === "over") await fetchReplay(match);
  // Only now is the length of a whole turn known.
  if (match.phase === "playing") await askBoard(match);
  if (match.rules.solitary) return;
  await fetchChat(match);
  const last = match.chat.at(-1);
  if (match.slow && last && last.at > (recallObject("chatRead")[match.id] ?? 0)) echoChat(match);
}

/** On a phone the chat is out of sight, so its newest line is shown over the board. @param {Match} match */
function echoChat({ id, chat, slow }) {
  const { name, text, at } = chat[chat.length - 1];
  if (shownMatch() !== id || isShunned(name)) return;
  if (name !== state.me?.name) notify(t("{name}: {text}", { name: displayName(name), text }), { echo: true });
  if (slow) rememberOf("chatRead", id, at);
}

/** No event tells of a cell that another device has named for this round. @param {Match} match */
export async function checkAim(match) {
  if (!match.rules.inRounds || match.phase !== "playing" || !match.inPlay || match.aimed) return;
  await ask(about(match, "board"), ({ fields }) => (match.aimed ||= fields.aimed ?? ""));
  if (match.aimed && match.slow) void lookAtGames();
}

/** The page's own time may have stood still while the device slept. */
export function checkClock() {
  const match = state.matches.get(state.table);
  if (match?.clock && !document.hidden) askBoard(match).catch(asRefusal);
}

/** @param {Reply} reply to a request that gives the player a seat, or a place to watch from */
export function sit({ fields }) {
  const before = state.matches.get(state.table);
  const match = matchNumbered(fields.match);
  if (before !== match && before?.rules.solitary && before.inPlay)
    notify(t("Your solo is set aside, and waits among your matches."));
  if (fields.resumed) notify(t("This is your unfinished game, as you left it."));
  match.describe(fields);
  match.attended = true;
  // A new slow seat does not take the connection away from a live match. `open` and `watch` give a `state`.
  state.table = match.slow && liveMatch() && !fields.state ? "" : match.id;
  if (match.inPlay && !match.slow && !match.rules.solitary) state.live = match.id;
  if (match.seat !== null) state.invitations.delete(match.id);
  noteSeat(match);
}

/**
 * @param {Match} match
 * @param {string} [why]
 */
export function loseSeat(match, why) {
  state.matches.delete(match.id);
  match.notes.seat = null;
  if (state.table === match.id) state.table = "";
  if (state.live === match.id) state.live = "";
  forgetGame(match.id);
  // A tournament's page says what comes next.
  if (why && !match.tournament) notify(why, { ms: 15_000 });
  if (shownMatch() === match.id) go(wayBack(match), "replace");
}

/** @param {Line} event */
export function hearMatchEvent(event) {
  const { kind, fields } = event;
  if (kind === "closed" || kind === "started") state.invitations.delete(fields.match);
  const match = matchNumbered(fields.match);
  const unseated = kind === "left" && fields.name === state.me?.name;
  // The server has only now noticed that this tab's last connection is gone.
  if (unseated && fields.reason === "away" && match.notes.seat?.fleeting) return void attendTable();
  // Whoever returns to a room is told again who has declined.
  if (kind === "declined" && match.phase && !match.declined.has(fields.name))
    notify(t("{name} declined the invitation.", { name: displayName(fields.name) }));
  match.hear(event);
  if (kind === "changed" && match.inPlay && (!match.slow || state.live === match.id))
    state.live = match.slow ? "" : match.id;
  noteSeat(match);
  state.previews.delete(match.id);
  if (kind === "started") {
    witness(match, "at the start");
    const called = match === liveMatch() && shownMatch() !== match.id && !match.upNext;
    if (called && !state.pending.has("play")) go(addressOf("match", match));
  }
  if (kind === "over") judge(match).catch(asRefusal);
  if (kind === "said") echoChat(match);
  if (kind === "highscore" && fields.sign === "yes" && !match.events.length && shownMatch() !== match.id) {
    notify(t("A high score of yours is waiting for your signature."), { link: addressOf("match", match) });
  }
  if (unseated) {
    const why = {
      "not-ready": t("You were not ready in time, and the match went on without you."),
      unseated: t("The host has freed your seat."),
    }[fields.reason];
    loseSeat(match, why);
  } else if (kind === "left" && match.code && match.inPlay && !match.host) {
    // The host's part passes to whoever came next.
    askBoard(match).catch(asRefusal);
  }
  if (kind === "over" || kind === "changed" || (match.slow && kind !== "said")) void lookAtGames();
}

/** @param {Fields} fields of a sign-in */
export function hearOfLastMatch({ last }) {
  if (last && last !== shownMatch()) {
    notify(t("Your match ended while you were away."), { link: addressOf("match", { id: last }) });
  }
}

/** A reload comes back to the live match that the tab had taken up, whatever is on the screen. */
export function keepLiveThroughReload() {
  const tab = { page: "tab", id: "" };
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (load?.type === "reload") state.live = notesOn(tab).live ?? "";
  addEventListener("pagehide", () => note({ live: liveMatch()?.id }, tab));
}

export function loseTouch() {
  state.table = "";
  seatsAllowed = 1;
  // What is under way may be waiting for the next connection to catch up.
  attending = Promise.resolve();
  state.invitations.clear();
  for (const match of state.matches.values()) match.loseTouch();
}

/**
 * @param {Parameters<typeof request>} words that ask for a seat, or a place to watch from
 * @returns {Promise<Refusal | null>}
 */
async function refusalOf(...words) {
  const refusal = await ask(request(...words), sit).then(() => null, asRefusal);
  if (refusal?.code === "offline") throw refusal;
  return refusal;
}

/**
 * A connection that may hold two live seats goes on hearing of its live match while another is current.
 * At other times it may hold one, so that the server refuses the player a second.
 * @param {string} id the match that is, or is about to be, current
 */
async function keepLiveBeside(id) {
  const wanted = liveMatch() && state.live !== id ? 2 : 1;
  if (wanted !== seatsAllowed) await ask(`set seats=${wanted}`, () => (seatsAllowed = wanted));
}

/**
 * Comes back to a seat of the player's.
 * @param {Match} match
 */
async function takeUp(match) {
  const refusal = await refusalOf("open", match.id);
  if (refusal?.code === "unavailable") throw refusal;
  if (refusal) return regainSeat(match);
  await keepLiveBeside(match.id);
  await restoreSeat(match);
  await catchUp(match);
  return true;
}

/** Makes the live match current again, if this tab has one. */
export async function returnToLive() {
  const match = state.live && matchNumbered(state.live);
  const held = match && (match.inPlay || !match.phase);
  if (held && match.id !== state.table && !(await takeUp(match)))
    loseSeat(match, match.inPlay ? t("You no longer have a seat in that match.") : "");
  await keepLiveBeside(state.live);
}

/** @param {Match} match */
async function watch(match) {
  await keepLiveBeside(match.id);
  return refusalOf("watch", match.id, match.code);
}

/**
 * Watches a match in which the player has no seat, and takes one if it is live. A slow one is only offered.
 * @param {Match} match
 * @param {boolean} wantsSeat
 */
async function lookIn(match, wantsSeat) {
  let refusal = await watch(match);
  if (refusal) await fetchReplay(match).catch(asRefusal);
  if (refusal && (match.record || isSlow(state.invitations.get(match.id) ?? {}))) return;
  if (wantsSeat && !match.slow && (match.waiting || !match.phase)) {
    await returnToLive();
    const unseated = await refusalOf("join", match.id, match.code);
    if (!unseated) return void catchUp(match).catch(asRefusal);
    if (unseated.code === "busy") throw unseated;
    if (unseated.code === "members-only") await lookAtSite();
    if (state.table !== match.id) refusal = await watch(match);
  }
  if (refusal) throw refusal;
  await catchUp(match);
}

/** @type {typeof lookIn} */
function peek(match, wantsSeat) {
  match.seat = null;
  match.peeking = wantsSeat && !match.phase;
  return lookIn(match, wantsSeat).finally(() => (match.peeking = false));
}

/**
 * Does what the address of a match asks for: to sit if there is a seat, else to watch, else to see its end.
 * @param {Match} match
 * @param {boolean} wantsSeat
 */
async function approach(match, wantsSeat) {
  if (match.record && match.seat === null) return judge(match);
  // A newcomer has no seat to open, and on a slow network each answer that is waited for counts.
  if (isNewcomer()) return void (await Promise.all([ensureSignedIn(), peek(match, wantsSeat)]));
  await ensureSignedIn();
  // Back at the live match, the second seat goes only once that match is current, or the player would be away.
  if (match.id !== state.live) await keepLiveBeside(match.id);
  if (await takeUp(match)) return;
  if (state.live === match.id) state.live = "";
  if (match.inPlay && (match.code || match.slow || match.tournament))
    return loseSeat(match, t("You no longer have a seat in that match."));
  await peek(match, wantsSeat);
}

/** The server calls a player to a slow match only while they are not at it. */
async function stepAway() {
  const match = state.matches.get(state.table);
  if (!match?.phase || !(match.slow || match.seat === null)) return;
  const shown = match.id === shownMatch();
  if (shown && !(match.slow && document.hidden)) return;
  state.table = "";
  if (!shown && match.seat === null && match.phase !== "over") state.matches.delete(match.id);
  await ask("close").catch(asRefusal);
}

async function followAddress() {
  const { route } = state;
  const id = shownMatch();
  try {
    if (state.link !== "online") return;
    await stepAway();
    if (id !== state.live && !(id && state.table)) await returnToLive();
    if (!id || route !== state.route) return;
    const match = matchNumbered(id);
    match.code ||= route.code;
    if (match.slow && document.hidden) return;
    if (id !== state.table || !match.phase) await approach(match, route.page === "match");
    if (!document.hidden) void withdrawNotification(id);
    acknowledge(match);
    if (match.record && !match.attended && !match.rules.solitary) fetchChat(match).catch(asRefusal);
    if (match.slow) await stepAway();
  } catch (error) {
    const refusal = asRefusal(error);
    if (route === state.route && refusal.code !== "offline") state.obstacle = refusal;
  } finally {
    changed();
  }
}

/** A watcher who has just signed in may now have a seat there, or a right to one. */
export function approachAgain() {
  state.table = "";
  return attendTable();
}

/** Brings the table into line with the address, after either has changed. */
export const attendTable = () => (attending = attending.then(followAddress, followAddress));
