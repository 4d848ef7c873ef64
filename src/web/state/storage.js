// What the browser remembers. Where it refuses to, the page remembers until it is closed.
import { basePath } from "./base_path.js";

// Two servers under one origin keep apart what they remember.
const prefix = `naval${basePath}.`;
const matchesRemembered = 500;

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @typedef {"browser" | "tab"} Keeper */

/** @param {Keeper} keeper */
const storageOf = (keeper) => (keeper === "tab" ? sessionStorage : localStorage);

/**
 * @param {string} key
 * @param {Keeper} [keeper]
 */
export function recall(key, keeper = "browser") {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return storageOf(keeper).getItem(prefix + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value null forgets it
 * @param {Keeper} [keeper]
 */
export function remember(key, value, keeper = "browser") {
  try {
    if (value === null) storageOf(keeper).removeItem(prefix + key);
    else storageOf(keeper).setItem(prefix + key, value);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * @param {string} key
 * @param {(value: string | null) => void} listener hears of what other tabs remember under it
 */
export function overhear(key, listener) {
  addEventListener("storage", (event) => event.key === prefix + key && listener(event.newValue));
}

/**
 * @param {string} key
 * @param {Keeper} [keeper]
 * @returns {Record<string, any>} empty if there is none, or it is damaged
 */
export function recallObject(key, keeper) {
  try {
    return { ...JSON.parse(recall(key, keeper) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Files a value under a match's number, and drops those of the oldest matches.
 * @param {string} key
 * @param {string} match
 * @param {unknown} value
 */
export function rememberOf(key, match, value) {
  const newest = Object.entries(recallObject(key)).slice(-matchesRemembered);
  remember(key, JSON.stringify({ ...Object.fromEntries(newest), [match]: value }));
}
