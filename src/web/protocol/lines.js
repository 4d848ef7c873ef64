// The lines of the text protocol, as values.

/** @typedef {Record<string, string>} Fields */
/**
 * @typedef {object} Line
 * @property {string} sort `ok`, `err`, `=` or `*`
 * @property {string} kind the command, the error's code, or the kind of row or event
 * @property {Fields} fields
 */

const head = /^(ok|err|=|\*) (\S+)/;
const field = / ([^\s=]+)=(?:"((?:[^"\\]|\\.)*)"|([^ ]*))/gs;

/**
 * @param {string} text
 * @returns {Line | null} null for what programs skip, such as drawings
 */
export function parseLine(text) {
  const start = head.exec(text);
  if (!start) return null;
  const pairs = [...text.slice(start[0].length).matchAll(field)].map(([, key, quoted, bare]) => [
    key,
    quoted?.replace(/\\(.)/gs, "$1") ?? bare,
  ]);
  return { sort: start[1], kind: start[2], fields: Object.fromEntries(pairs) };
}

/**
 * One request. A line break in a user's text must not begin a second one.
 * @param {...(string | number | null | undefined)} words
 */
export function request(...words) {
  return words
    .filter((word) => word != null && word !== "")
    .join(" ")
    .replace(/[\r\n\0]+/g, " ");
}

/** @param {string | undefined} value */
export const list = (value) => (value ? value.split(",") : []);

/** @param {string | undefined} value */
export const numbers = (value) => list(value).map(Number);

/** @param {string | undefined} value ships such as `A1+A2,C4` */
export const ships = (value) => list(value).map((ship) => ship.split("+"));

/** @param {string | undefined} value each seat's ships, parted by `/` */
export const fleets = (value) => (value ? value.split("/").map(ships) : []);
