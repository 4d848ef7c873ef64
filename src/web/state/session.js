// Stays connected and signed in, through lost networks and restarts, beside the player's other devices.
import { Connection, Refusal, serverAnswers } from "../protocol/connection.js";
import { list, numbers, request } from "../protocol/lines.js";
import { dial } from "../protocol/socket.js";
import { language, loadLanguage, nicknames, programs, t } from "../text/translate.js";
import { learnSite } from "./club.js";
import { learnModes } from "./modes.js";
import { forgetNotes } from "./notes.js";
import { go, shownMatch } from "./routes.js";
import { overhear, recall, recallObject, remember, rememberOf } from "./storage.js";
import { asRefusal, changed, notify, prefer, state } from "./store.js";

/** @import { Reply } from "../protocol/connection.js" */
/** @import { Fields, Line } from "../protocol/lines.js" */
/**
 * @typedef {object} Listener
 * @property {(event: Line) => void} event
 * @property {(fields: Fields) => void} signedIn
 * @property {() => Promise<void>} online settles once the table has caught up
 * @property {() => void} offline
 */

const finalFarewells = ["kicked", "banned", "too-many"];
const longestPauseMs = 4_000;
const waitForLinkMs = 10_000;

/** @type {Listener} */
let listener;
/** @type {Connection | null} */
let connection = null;
/** @type {Set<() => void>} */
const awaitingLink = new Set();
/** @type {Promise<unknown> | null} */
let signingIn = null;
/** This tab's. Another tab may have put a newer one in the storage. @type {string | null} */
let token = null;
let serverVersion = "";
let failures = 0;
let retry = 0;

/** @param {Listener} events */
export function startSession(events) {
  listener = events;
  for (const [name, nick] of Object.entries(recallObject("nicknames"))) nicknames.set(name, nick);
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);
  overhear("measures", changed);
  // The tabs of a browser are all one player.
  overhear("name", (name) => name !== (state.me?.name ?? null) && connection?.close());
  connectAgain();
}

export function connectAgain() {
  state.link = "connecting";
  state.ban = null;
  connect();
}

function wake() {
  // A device that was one too many may find room by now.
  if (document.hidden || (state.link === "stopped" && state.farewell !== "too-many")) return;
  if (connection) connection.probe();
  else void reconnect();
}

/** @param {Fields} fields of any line */
export function learnNickname({ from, name = from, nick }) {
  if (!name || !nick || nicknames.get(name) === nick) return;
  nicknames.set(name, nick);
  // Lists and records give only the name.
  rememberOf("nicknames", name, nick);
}

/** @param {Fields} fields of any line */
function learnNames(fields) {
  learnNickname(fields);
  if (fields.program) programs.add(fields.name ?? fields.from ?? fields.organiser);
  for (const seat of numbers(fields.programs)) programs.add(list(fields.players)[seat]);
}

function connect() {
  clearTimeout(retry);
  const event = (/** @type {Line} */ line) => {
    learnNames(line.fields);
    listener.event(line);
  };
  connection ??= new Connection(window.early.line ?? dial(), { opened: greet, event, closed });
  delete window.early.line;
  changed();
}

/** @param {string} reason */
function stop(reason) {
  state.link = "stopped";
  state.farewell = reason;
  changed();
}

/** @param {string} reason */
function closed(reason) {
  connection = null;
  listener.offline();
  if (finalFarewells.includes(reason)) return stop(reason);
  if (reason === "deleted") endSession(t("Your account is deleted."));
  if (reason === "signed-out") endSession();
  state.link = "offline";
  state.farewell = reason;
  retryLater();
  changed();
}

function retryLater() {
  clearTimeout(retry);
  // The jitter keeps a restarted server's players from all returning in the same instant.
  retry = setTimeout(reconnect, Math.min(longestPauseMs, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

/** Firefox holds a WebSocket back for longer after each one that fails, so only the first try is blind. */
async function reconnect() {
  const before = state.link;
  const worthTrying = failures <= 1 || (await serverAnswers());
  if (connection || state.link !== before) return;
  if (worthTrying) connect();
  else retryLater();
}

/** @param {Fields} hello */
async function greet({ server }) {
  // An upgraded server has a client of its own.
  serverVersion ||= server;
  if (server !== serverVersion) return location.reload();
  const link = /** @type {Connection} */ (connection);
  try {
    const greeted = Promise.all([
      link.ask("set shared=on"),
      describeModes(link),
      link.ask("site", learnSite),
    ]);
    // Replies keep their order, so somebody who has followed a link asks for the match without waiting for these.
    const ahead = isNewcomer() && shownMatch() && greeted.catch(() => link.close());
    const [resumed] = await Promise.all([resume(link), ahead ? null : greeted]);
    if (!resumed) forgetPlayer();
  } catch (error) {
    const { code, fields } = asRefusal(error);
    if (code === "banned") state.ban = fields;
    link.close();
    if (finalFarewells.includes(code)) {
      clearTimeout(retry);
      stop(code);
    }
    return;
  }
  if (link !== connection) return;
  failures = 0;
  state.link = "online";
  changed();
  // What the player asked for meanwhile is about the table as they left it.
  await listener.online();
  if (link === connection) for (const proceed of awaitingLink) proceed();
}

/** Has the server speak the page's language, and tell its games in it. @param {Connection} link */
const describeModes = (link) =>
  Promise.all([link.ask(`set draw=off lang=${language}`), link.ask("modes", learnModes)]);

/** @param {Connection} link */
async function resume(link) {
  const before = token;
  token = recall("token");
  if (token !== before) dropPlayerState();
  if (!token) return false;
  try {
    await link.ask(request("resume", token), welcome);
    return true;
  } catch (error) {
    if (asRefusal(error).code !== "bad-token") throw error;
    endSession();
    return false;
  }
}

/** @param {Reply} reply to any request that signs in */
export function welcome({ fields }) {
  if (token !== fields.token) {
    // A guest who signs in to an account leaves the guest's matches behind.
    remember("slow", null);
    dropMatches();
  }
  token = fields.token;
  state.me = {
    name: fields.name,
    guest: fields.guest === "yes",
    moderator: fields.moderator === "yes",
    mute: fields.muted ? { reason: fields.reason, until: fields.until } : null,
  };
  learnNames(fields);
  remember("token", token);
  remember("name", fields.name);
  listener.signedIn(fields);
  changed();
}

function dropMatches() {
  if (!state.me) return;
  Object.assign(state, { table: "", live: "", games: null });
  state.matches.clear();
  state.previews.clear();
  state.answers.clear();
  forgetNotes();
}

function dropPlayerState() {
  if (!state.me) return;
  dropMatches();
  state.me = null;
  state.invitations.clear();
  // Staying would make a guest of them, and perhaps seat it.
  if (shownMatch()) go("/", "replace");
  changed();
}

export function forgetPlayer() {
  // The next player may meet a new server at the old address, whose matches have the old numbers.
  if (recall("token") === token)
    for (const key of [
      "token",
      "name",
      "commitments",
      "slow",
      "chatRead",
      "guest",
      "nicknames",
      "muted",
      "competing",
      "measures",
    ])
      remember(key, null);
  if (token) forgetNotes();
  token = null;
  dropPlayerState();
}

function endSession(why = t("Your session has ended, so you are signed out.")) {
  forgetPlayer();
  notify(why);
}

/** @returns {Promise<void>} */
function linkReturns(patient = false) {
  return new Promise((resolve, reject) => {
    const proceed = () => {
      awaitingLink.delete(proceed);
      resolve();
    };
    awaitingLink.add(proceed);
    if (!patient)
      setTimeout(() => awaitingLink.delete(proceed) && reject(new Refusal("offline")), waitForLinkMs);
  });
}

/**
 * Sends a request, after a short wait for the connection if there is none.
 * @param {string} line
 * @param {(reply: Reply) => void} [apply] see `Connection.ask`
 */
export async function ask(line, apply) {
  if (state.link !== "online") await linkReturns();
  if (!connection) throw new Refusal("offline");
  const take = (/** @type {Reply} */ reply) => {
    for (const { fields } of [...reply.rows, reply]) learnNames(fields);
    apply?.(reply);
  };
  return connection.ask(line, take).finally(changed);
}

/**
 * For what must not be called a failure when it may have been done. If the answer is lost with the connection,
 * the action runs again once that is back, however long it takes.
 * @template Result
 * @param {(again: boolean) => Promise<Result>} action `again`: it may have been carried out already
 */
export async function untilAnswered(action) {
  for (let again = false; ; again = true) {
    try {
      return await action(again);
    } catch (error) {
      if (!asRefusal(error).unanswered) throw error;
    }
    await linkReturns(true);
  }
}

export const isNewcomer = () => !state.me && !recall("token");

/** A visitor becomes a guest only on doing something that needs a name. A newcomer's request goes at once. */
export async function ensureSignedIn() {
  if (state.link !== "online") await linkReturns();
  if (state.me) return;
  signingIn ??= (async () => {
    // Another tab may have signed in since this one connected.
    if (!connection || isNewcomer() || !(await resume(connection))) await ask("guest", welcome);
  })().finally(() => (signingIn = null));
  await signingIn;
}

/** @param {string} choice a language's tag */
export async function speak(choice) {
  if (!(await loadLanguage(choice))) throw new Refusal("offline");
  prefer({ language: choice });
  // Without a connection there is nothing to tell: the next one starts by saying it.
  if (connection) await describeModes(connection).catch(asRefusal);
  // The refusals on the screen are in the old language.
  state.refusals.clear();
  void listener.online();
}
