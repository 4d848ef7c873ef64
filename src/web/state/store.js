// All that the page knows. Whoever changes it calls `changed`, and the page is drawn again.
import { Refusal } from "../protocol/connection.js";
import { explain } from "../text/translate.js";
import { recallObject, remember } from "./storage.js";

/** @import { Reply } from "../protocol/connection.js" */
/** @import { Fields } from "../protocol/lines.js" */
/** @import { Game, Preview } from "./games.js" */
/** @import { Match } from "./match.js" */
/** @import { Route } from "./routes.js" */
/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {string} [link]
 * @property {() => Promise<unknown>} [undo]
 * @property {boolean} [echo] it repeats the newest line of the chat, which a wide screen has in view anyway
 */

const defaults = {
  /** Empty to follow the browser. */
  language: "",
  theme: "auto",
  sound: false,
  level: "normal",
  /** Whether matches against people are slow, and each pace's clock. */
  slow: false,
  clock: "30",
  days: "3",
  /** By mode. */
  seats: /** @type {Record<string, number>} */ ({}),
  rapidFire: false,
  /** The rules for duels: a mode, and the values last given to the custom one. */
  mode: "",
  custom: /** @type {Fields} */ ({}),
};

export const state = {
  prefs: /** @type {typeof defaults} */ ({ ...defaults, ...recallObject("prefs") }),
  route: /** @type {Route} */ ({ page: "home", id: "", code: "" }),
  /** `stopped` is for good, until the player says otherwise; `farewell` tells why. */
  link: /** @type {"connecting" | "online" | "offline" | "stopped"} */ ("connecting"),
  farewell: "",
  /** The reason and the end of the ban that stopped it, unless that is of the address. */
  ban: /** @type {Fields | null} */ (null),
  /** The last answer to `site`. */
  site: /** @type {Fields} */ (recallObject("site")),
  me: /** @type {{ name: string, guest: boolean, moderator: boolean, mute: Fields | null } | null} */ (null),
  matches: /** @type {Map<string, Match>} */ (new Map()),
  /** The match that this connection sits in or watches. */
  table: "",
  /** The live match that this tab has taken up. It stays there whatever is on the screen. */
  live: "",
  /** Null until the server has listed them. */
  games: /** @type {Game[] | null} */ (null),
  previews: /** @type {Map<string, Preview>} */ (new Map()),
  /** Why the match at this address cannot be shown. */
  obstacle: /** @type {Refusal | null} */ (null),
  invitations: /** @type {Map<string, Fields>} */ (new Map()),
  /** The last answer to each request that only reads. */
  answers: /** @type {Map<string, Reply | Refusal>} */ (new Map()),
  notices: /** @type {Notice[]} */ ([]),
  /** The forms and buttons whose request is under way, and what the last one was refused for. */
  pending: /** @type {Set<string>} */ (new Set()),
  refusals: /** @type {Map<string, Refusal>} */ (new Map()),
  dialog: "",
};

let draw = () => {};
let drawQueued = false;

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
}

export function changed() {
  if (drawQueued) return;
  drawQueued = true;
  queueMicrotask(() => {
    drawQueued = false;
    draw();
  });
}

/** @param {Partial<typeof defaults>} choice */
export function prefer(choice) {
  Object.assign(state.prefs, choice);
  remember("prefs", JSON.stringify(state.prefs));
  changed();
}

/** @param {string} name empty to close it */
export function showDialog(name) {
  state.dialog = name;
  changed();
}

/** @param {Notice} notice */
export function dismiss(notice) {
  state.notices = state.notices.filter((other) => other !== notice);
  changed();
}

/**
 * @param {string} text
 * @param {Omit<Notice, "text"> & { ms?: number }} [manner] `ms` is how long it stays
 */
export function notify(text, { link, undo, echo, ms = link || undo ? 15_000 : 5_000 } = {}) {
  const notice = { text, link, undo, echo };
  state.notices = [...state.notices.filter((other) => !(echo && other.echo)).slice(-2), notice];
  setTimeout(() => dismiss(notice), ms);
  changed();
}

/**
 * Lets a refusal through as a value; anything else is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * Runs what the player asked for, once at a time, and shows a refusal.
 * @param {string} name
 * @param {() => Promise<unknown>} action
 * @param {"notice" | "in place"} [shown] `in place` leaves it in `state.refusals` for a form to show
 */
export async function attempt(name, action, shown = "notice") {
  if (state.pending.has(name)) return false;
  state.pending.add(name);
  state.refusals.delete(name);
  changed();
  try {
    await action();
    return true;
  } catch (error) {
    const refusal = asRefusal(error);
    if (shown === "in place") state.refusals.set(name, refusal);
    // What became of a request that was not answered shows once the page has caught up.
    else if (!refusal.unanswered) notify(explain(refusal));
    return false;
  } finally {
    state.pending.delete(name);
    changed();
  }
}
