// Stays connected and signed in, through lost networks and restarts, and yields to a newer tab.
import { Connection, Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { language, loadLanguage, t } from "../text/translate.js";
import { learnModes } from "./modes.js";
import { recall, remember } from "./storage.js";
import { asRefusal, changed, notify, prefer, state } from "./store.js";

/** @import { Reply } from "../protocol/connection.js" */
/** @import { Fields, Line } from "../protocol/lines.js" */
/**
 * @typedef {object} Listener
 * @property {(event: Line) => void} event
 * @property {(fields: Fields) => void} signedIn
 * @property {() => void} online
 * @property {() => void} offline
 */

const finalFarewells = ["replaced", "kicked", "banned"];
const longestPauseMs = 4_000;
const waitForLinkMs = 10_000;
const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {Listener} */
let listener;
/** @type {Connection | null} */
let connection = null;
/** @type {Set<() => void>} */
const awaitingLink = new Set();
/** @type {Promise<unknown> | null} */
let signingIn = null;
let serverVersion = "";
let failures = 0;
let retry = 0;

/** @param {Listener} events */
export function startSession(events) {
  listener = events;
  addEventListener("online", wake);
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);
  takeOver();
}

/** Makes this the tab that plays. */
export function takeOver() {
  remember("tab", thisTab);
  state.link = "connecting";
  connect();
}

function wake() {
  if (document.hidden || state.link === "stopped") return;
  if (connection) connection.probe();
  else connect();
}

function connect() {
  clearTimeout(retry);
  // A tab that slept through its replacement must not take the seat back on waking.
  if (recall("token") && recall("tab") !== thisTab) return stop("replaced");
  const url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws`;
  connection ??= new Connection(url, { opened: greet, event: listener.event, closed });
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
  if (reason === "deleted") forgetPlayer();
  state.link = "offline";
  state.farewell = reason;
  // The jitter keeps a restarted server's players from all returning in the same instant.
  retry = setTimeout(connect, Math.min(longestPauseMs, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
  changed();
}

/** @param {Fields} hello */
async function greet({ server }) {
  // An upgraded server has a client of its own.
  serverVersion ||= server;
  if (server !== serverVersion) return location.reload();
  const link = /** @type {Connection} */ (connection);
  try {
    await describeModes(link);
    if (!(await resume(link))) forgetPlayer();
  } catch (error) {
    const { code } = asRefusal(error);
    link.close();
    if (code === "banned") {
      clearTimeout(retry);
      stop(code);
    }
    return;
  }
  failures = 0;
  state.link = "online";
  for (const proceed of awaitingLink) proceed();
  listener.online();
  changed();
}

/** Has the server speak the page's language, and tell its games in it. @param {Connection} link */
const describeModes = (link) =>
  Promise.all([link.ask(`set draw=off lang=${language}`), link.ask("modes", learnModes)]);

/** @param {Connection} link */
async function resume(link) {
  const token = recall("token");
  if (!token) return false;
  try {
    await link.ask(request("resume", token), welcome);
    return true;
  } catch (error) {
    if (asRefusal(error).code !== "bad-token") throw error;
    forgetPlayer();
    notify(t("Your session has ended, so you are signed out."));
    return false;
  }
}

/** @param {Reply} reply to any request that signs in */
export function welcome({ fields }) {
  state.me = { name: fields.name, guest: fields.guest === "yes" };
  if (fields.token) remember("token", fields.token);
  remember("tab", thisTab);
  listener.signedIn(fields);
  changed();
}

export function forgetPlayer() {
  remember("token", null);
  // The next player may meet a new server at the old address, whose matches have the old numbers.
  remember("commitments", null);
  if (!state.me) return;
  state.me = null;
  state.table = "";
  state.matches.clear();
  state.invitations.clear();
  state.answers.clear();
  changed();
}

/** @returns {Promise<void>} */
function linkReturns() {
  return new Promise((resolve, reject) => {
    const proceed = () => {
      awaitingLink.delete(proceed);
      resolve();
    };
    awaitingLink.add(proceed);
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
  return connection.ask(line, apply).finally(changed);
}

/** A visitor becomes a guest only on doing something that needs a name. */
export async function ensureSignedIn() {
  if (state.link !== "online") await linkReturns();
  if (state.me) return;
  signingIn ??= (async () => {
    // Another tab may have signed in since this one connected.
    if (!connection || !(await resume(connection))) await ask("guest", welcome);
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
  listener.online();
}
