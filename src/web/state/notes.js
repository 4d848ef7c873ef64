// What this tab keeps of each screen that the server does not, so that a reload or Back finds it as it was left.
import { recallObject, remember } from "./storage.js";
import { state } from "./store.js";

/** @typedef {{ page?: string, id: string }} Screen an address, or a match for its table */

const screensKept = 50;

/** @type {Map<string, Record<string, any>>} the least recently changed first */
const kept = new Map(Object.entries(recallObject("notes", "tab")));

/** @param {Screen} screen */
const keyOf = ({ page = "match", id }) => `${page === "watch" ? "match" : page} ${id}`;

const save = () =>
  remember("notes", JSON.stringify(Object.fromEntries([...kept].slice(-screensKept))), "tab");

/** @param {Screen} [screen] */
export const notesOn = (screen = state.route) => kept.get(keyOf(screen)) ?? {};

/**
 * @param {Record<string, unknown>} values
 * @param {Screen} [screen]
 */
export function note(values, screen = state.route) {
  const notes = { ...notesOn(screen), ...values };
  kept.delete(keyOf(screen));
  kept.set(keyOf(screen), notes);
  save();
}

/** @param {Screen} [screen] all of them, if none is given */
export function forgetNotes(screen) {
  if (screen) kept.delete(keyOf(screen));
  else kept.clear();
  save();
}

/**
 * An object whose values are noted on a screen.
 * @template {object} Values
 * @param {Values} defaults
 * @param {Screen} [screen] whichever is shown, if none is given
 * @returns {Values}
 */
export const noted = (defaults, screen) =>
  new Proxy(defaults, {
    get: (_, key) => notesOn(screen)[String(key)] ?? Reflect.get(defaults, key),
    set(_, key, value) {
      note({ [key]: value }, screen);
      return true;
    },
  });
