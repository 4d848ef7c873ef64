// What the browser remembers. Where it refuses to, the page remembers until it is closed.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(`naval.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value null forgets it
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`naval.${key}`);
    else localStorage.setItem(`naval.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * @param {string} key
 * @returns {Record<string, any>} empty if there is none, or it is damaged
 */
export function recallObject(key) {
  try {
    return { ...JSON.parse(recall(key) ?? "{}") };
  } catch {
    return {};
  }
}
