// The page's words in the player's language. What the server refuses, it explains itself.
import { state } from "../state/store.js";
import { en } from "./en.js";
import { pt } from "./pt.js";

/** @import { Refusal } from "../protocol/connection.js" */
/** @typedef {keyof typeof en} Phrase */

const phrases = () => (state.prefs.language === "pt" ? pt : en);

/** Keeps a name written from right to left from reordering the sentence around it. @param {string} text */
const isolated = (text) => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);

/**
 * A phrase may have two forms, parted by `|`: the first is for a `count` of one.
 * @param {Phrase} phrase
 * @param {Record<string, string | number | undefined>} [values] for its `{places}`
 */
export function t(phrase, values = {}) {
  const [one, many = one] = phrases()[phrase].split("|");
  return (Number(values.count) === 1 ? one : many).replace(/\{(\w+)\}/g, (_, key) =>
    isolated(String(values[key] ?? "")),
  );
}

/**
 * The phrase for one of the protocol's values, which a newer server may have more of.
 * @param {string} group
 * @param {string} value
 * @param {Record<string, string | number | undefined>} [values]
 */
export function term(group, value, values) {
  const phrase = `${group}.${value}`;
  return phrase in en ? t(/** @type {Phrase} */ (phrase), values) : value;
}

/** The page has its own words where the server's would name a command. @param {Refusal} refusal */
export const explain = ({ code, message }) =>
  `refused.${code}` in en || !message ? term("refused", code) : message;

const callSigns = ["Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India"];

/** A computer player's own number would be mistaken for its seat's. @param {string} name */
export function displayName(name) {
  const number = /^bot-\w+-(\d+)$/.exec(name)?.[1];
  return number ? `Bot ${callSigns[Number(number) - 1] ?? number}` : name;
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(state.prefs.language).format(items);

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(state.prefs.language, { dateStyle: "medium" });

/** @param {number} value */
export const signed = (value) =>
  value.toLocaleString(state.prefs.language, { signDisplay: "exceptZero", maximumFractionDigits: 1 });

/** @param {number} place from 1 to 10 */
export const ordinal = (place) => term("place", place > 3 ? "other" : `${place}`, { place });
