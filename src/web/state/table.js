// Keeps the page's matches in step with the server: events as they come, and catching up on what was missed.
import { request } from "../protocol/lines.js";
import { t } from "../text/translate.js";
import { checkFairPlay, testimony } from "./fair_play.js";
import { Match } from "./match.js";
import { look } from "./records.js";
import { addressOf, go, shownMatch } from "./routes.js";
import { ask, ensureSignedIn } from "./session.js";
import { recall, recallObject, remember } from "./storage.js";
import { asRefusal, changed, notify, state } from "./store.js";

/** @import { Refusal, Reply } from "../protocol/connection.js" */
/** @import { Fields, Line } from "../protocol/lines.js" */

const commitmentsKept = 50;
const matchesKept = 20;

/** The match that the last sign-in said the player has, until the page has caught up with it. */
let behind = "";

/** @param {string} id */
export function matchNumbered(id) {
  const match = state.matches.get(id) ?? new Match(id);
  // The map is kept in order of use, so that the first is the one to drop.
  state.matches.delete(id);
  state.matches.set(id, match);
  const [oldest] = state.matches.keys();
  if (state.matches.size > matchesKept && oldest !== state.table) state.matches.delete(oldest);
  return match;
}

/** The unfinished match in which the player has a seat. */
export function ownMatch() {
  const match = state.matches.get(state.table);
  return match && match.seat !== null && (match.waiting || match.phase === "playing") ? match : null;
}

/**
 * Notes the hash and the rules where a reload will not lose them. Those met on catching up replace none.
 * @param {Match} match
 * @param {"at the start" | "later"} when
 */
function witness(match, when) {
  const known = Object.fromEntries(Object.entries(recallObject("commitments")).slice(-commitmentsKept));
  if (when === "at the start" || !known[match.id]) known[match.id] = testimony(match.events[0]);
  remember("commitments", JSON.stringify(known));
}

/** @param {Match} match one that is over */
async function judge(match) {
  if (match.seat !== null && match.id === state.table) remember("lastSeen", match.id);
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

/** @param {Match} match the one at this connection's table */
export async function catchUp(match) {
  // The player may have moved to another table by the time that the server answers.
  const askBoard = () => ask("board", (reply) => reply.fields.match === match.id && match.takeBoard(reply));
  const { fields } = await askBoard();
  if (fields.state !== "playing" && fields.state !== "over") return;
  await fetchReplay(match);
  // Only now is the length of a whole turn known.
  if (match.phase === "playing") await askBoard();
}

/** @param {Reply} reply to a request that gives the player a seat, or a place to watch from */
export function sit({ fields }) {
  state.table = fields.match;
  state.invitations.delete(fields.match);
  matchNumbered(fields.match).describe(fields);
}

/** @param {Line} event */
export function hearMatchEvent(event) {
  const { kind, fields } = event;
  if (kind === "closed" || kind === "started") state.invitations.delete(fields.match);
  const match = matchNumbered(fields.match);
  match.hear(event);
  if (kind === "started") {
    witness(match, "at the start");
    const called = match.seat !== null && match.id === state.table && shownMatch() !== match.id;
    if (called && !state.pending.has("play")) go(addressOf("match", match));
  }
  if (kind === "over") judge(match).catch(asRefusal);
  if (kind === "said" && fields.name !== state.me?.name && shownMatch() === match.id) {
    notify(t("{name}: {text}", fields), { echo: true });
  }
  if (kind === "highscore" && fields.sign === "yes" && !match.events.length && shownMatch() !== match.id) {
    notify(t("A high score of yours is waiting for your signature."), { link: addressOf("match", match) });
  }
  if (kind === "declined") notify(t("{name} declined the invitation.", fields));
  if (kind === "left" && fields.name === state.me?.name) {
    state.matches.delete(match.id);
    if (state.table === match.id) state.table = "";
    if (fields.reason === "not-ready")
      notify(t("You were not ready in time, and the match went on without you."));
    if (shownMatch() === match.id) go("/", "replace");
  }
}

/** @param {Fields} fields of a sign-in */
export function takeUpSeat(fields) {
  behind = fields.match ?? fields.last ?? "";
  state.table = behind || state.table;
  if (fields.last && fields.last !== recall("lastSeen") && fields.last !== shownMatch()) {
    notify(t("Your match ended while you were away."), { link: addressOf("match", { id: fields.last }) });
  }
}

export function loseTouch() {
  state.table = "";
  state.invitations.clear();
  for (const match of state.matches.values()) match.loseTouch();
}

/**
 * Does what the address of a match asks for: to sit if there is a seat, else to watch, else to see its end.
 * @param {Match} match
 * @param {boolean} wantsSeat
 */
async function approach(match, wantsSeat) {
  if (match.phase === "over") return judge(match);
  await ensureSignedIn();
  /** @param {string} line @returns {Promise<Refusal | null>} */
  const refusalOf = (line) => ask(line, sit).then(() => null, asRefusal);

  if (state.table === match.id) return catchUp(match);
  const unseated =
    wantsSeat && !match.events.length && (await refusalOf(request("join", match.id, match.code)));
  if (unseated === null) return;
  if (unseated && match.search && unseated.code !== "offline") {
    const again = matchNumbered((await ask(match.search, sit)).fields.match);
    again.search = match.search;
    return go(addressOf("match", again), "replace");
  }

  await fetchReplay(match).catch(asRefusal);
  if (match.record) return;
  if (unseated && unseated.code === "busy") throw unseated;
  const ownSolo = match.rules.solitary && match.players[0] === state.me?.name;
  const refusal = await refusalOf(ownSolo ? "solo" : request("watch", match.id, match.code));
  if (refusal) throw refusal;
  await catchUp(match);
}

/** Brings the table into line with the address, after either has changed. */
export async function attendTable() {
  const { route } = state;
  try {
    if (behind) {
      const match = matchNumbered(behind);
      behind = "";
      if (match.id === state.table) await catchUp(match);
    }
    if (route !== state.route) return;
    const id = shownMatch();
    const watched = state.matches.get(state.table);
    if (watched && watched.seat === null && watched.id !== id && watched.phase) {
      state.table = "";
      if (watched.phase !== "over") state.matches.delete(watched.id);
      await ask("leave").catch(asRefusal);
    }
    if (!id) return;
    const match = matchNumbered(id);
    match.code ||= route.code;
    if (id !== state.table || !match.phase) await approach(match, route.page === "match");
  } catch (error) {
    const refusal = asRefusal(error);
    if (route === state.route && refusal.code !== "offline") state.obstacle = refusal;
  } finally {
    changed();
  }
}
