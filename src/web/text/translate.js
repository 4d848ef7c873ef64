// The page's words in the player's language.
import { fetchModule } from "../modules.js";
import { bestLanguage, fetchCatalogue, source, untranslated } from "./languages.js";

/** @import { Refusal } from "../protocol/connection.js" */
/** @typedef {Record<string, string | number | undefined>} Values for a phrase's `{placeholders}` */

export let language = source;
let catalogue = untranslated;
/** The parts of the page that have been fetched, each with phrases of its own. @type {Set<string>} */
const parts = new Set();

/** @type {(part: string, code: string) => Promise<Record<string, string[]>>} */
const phrasesOf = async (part, code) =>
  code === source ? {} : (await fetchModule(`${part}/${code}.js`)).phrases;

/** @param {string} part @returns {Promise<void>} */
export async function loadPhrases(part) {
  const code = language;
  const phrases = await phrasesOf(part, code);
  if (code !== language) return loadPhrases(part);
  parts.add(part);
  Object.assign(catalogue.phrases, phrases);
}

/**
 * Takes up the chosen language, or else the first of the browser's that there is.
 * @param {string} chosen
 * @returns {Promise<boolean>} false if it could not be fetched, and nothing has changed
 */
export async function loadLanguage(chosen) {
  const code = bestLanguage(chosen);
  try {
    const [own, ...more] = await Promise.all([
      fetchCatalogue(code),
      ...[...parts].map((part) => phrasesOf(part, code)),
    ]);
    catalogue = { plural: own.plural, phrases: Object.assign({}, own.phrases, ...more) };
  } catch {
    return false;
  }
  language = code;
  return true;
}

/** Keeps a name written from right to left from reordering the sentence around it. @param {string} text */
const isolated = (text) => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);

/** @type {(phrase: string, values?: Values) => string} */
const filled = (phrase, values = {}) =>
  phrase.replace(/\{(\w+)\}/g, (_, key) => isolated(String(values[key] ?? "")));

/** @type {(english: string, values?: Values) => string} */
export const t = (english, values) => filled(catalogue.phrases[english]?.[0] ?? english, values);

/** @type {(context: string, english: string, values?: Values) => string} for words with several meanings */
export const tc = (context, english, values) =>
  filled(catalogue.phrases[`${context}\u0004${english}`]?.[0] ?? english, values);

/** @type {(one: string, many: string, count: number | string, values?: Values) => string} */
export function tn(one, many, count, values) {
  const size = Math.abs(Number(count));
  const form = catalogue.phrases[one]?.[catalogue.plural(size)] ?? [one, many][untranslated.plural(size)];
  return filled(form, { ...values, count });
}

/**
 * The word for one of the protocol's values, which a newer server may have more of.
 * @param {string} value
 * @param {Record<string, string>} words
 */
export const term = (value, words) => words[value] ?? value;

/**
 * As the server words it, but with its end in local time.
 * @param {"muted" | "banned"} how
 * @param {Record<string, string | undefined>} fields
 */
export function restraint(how, { until, reason, contact }) {
  const time = until && endOf(until);
  const what = {
    muted: time
      ? t("You are muted until {time}: you can play, but not chat.", { time })
      : t("You are muted: you can play, but not chat."),
    banned: time
      ? t("You are banned from this server until {time}.", { time })
      : t("You are banned from this server."),
  }[how];
  return [
    what,
    reason && t("Reason: “{reason}”.", { reason }),
    contact && t("Contact: {contact}", { contact }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The server words its own refusals. @param {Refusal} refusal */
export function explain({ code, message, fields, unanswered }) {
  if (code === "muted" || code === "banned") return restraint(code, fields);
  if (unanswered) return t("The connection was lost before the server answered.");
  return code === "offline" ? t("There is no connection to the server.") : message;
}

const callSigns = ["Alfa", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India"];

/** Those of the guests that the page has met, by name. @type {Map<string, string>} */
export const nicknames = new Map();

/** Those that the server has marked. @type {Set<string>} */
export const programs = new Set();

/** @param {string} name */
export const isProgram = (name) => programs.has(name);

/** @param {string} name */
export const guestName = (name) =>
  name.replace(/^guest-(\d+)$/, (_, number) => t("guest-{number}", { number }));

/**
 * A nickname is in quotes, which no account's name has.
 * A computer player's own number would be mistaken for its seat's.
 * @param {string} name
 */
export function displayName(name) {
  if (isProgram(name)) return `${isolated(name)} [prog]`;
  const nick = nicknames.get(name);
  if (nick) return `“${isolated(nick)}”`;
  const number = /^bot-\w+-(\d+)$/.exec(name)?.[1];
  return number ? `Bot ${callSigns[Number(number) - 1] ?? number}` : guestName(name);
}

/** Where two guests with one nickname have to be told apart. @param {string} name */
export const fullName = (name) => displayName(name) + (nicknames.has(name) ? ` (${guestName(name)})` : "");

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language).format(items);

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(language, { dateStyle: "medium" });

/** @param {number} time */
export const moment = (time) =>
  new Date(time).toLocaleString(language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {string | number} time */
export const instant = (time) =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** Rounded up, so that nobody who comes back then is too early. @param {string} time */
export const endOf = (time) => instant(Date.parse(time) + 59_999);

/** In days and hours, or in minutes when it is under an hour. @param {number} ms */
export function duration(ms) {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const parts = [days && tn("{count} day", "{count} days", days), hours && `${hours} h`];
  return parts.filter(Boolean).join(" ") || `${minutes} min`;
}

/** @param {string | number} share from 0 to 1 */
export const percent = (share) => Number(share).toLocaleString(language, { style: "percent" });

/** @param {string | number} value */
export const decimal = (value) => Number(value).toLocaleString(language, { maximumFractionDigits: 2 });

/** @param {string} value */
export const signed = (value, decimals = 0) =>
  Number(value).toLocaleString(language, {
    signDisplay: "exceptZero",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/** @param {number} place from 1 to 10 */
export const ordinal = (place) => [t("1st"), t("2nd"), t("3rd")][place - 1] ?? t("{place}th", { place });
