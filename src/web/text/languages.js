// Which language a visitor gets, and its catalogue: see docs/translating.md.
import { languages } from "built";
import { fetchModule } from "../modules.js";

/**
 * A phrase's key is its English (singular), after its context and U+0004 if it has one.
 * @typedef {{ plural: (count: number) => number, phrases: Record<string, string[]> }} Catalogue
 */

/** The phrases in the source are in this language, which needs no catalogue. */
export const source = "en";
/** @type {Catalogue} */
export const untranslated = { plural: (count) => Number(count !== 1), phrases: {} };

/** The chosen language, or else the first of the browser's that there is. @param {string} [chosen] */
export const bestLanguage = (chosen = "") =>
  [chosen, ...navigator.languages]
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .find((tag) => tag in languages) ?? source;

/** @param {string} code @returns {Promise<Catalogue>} */
export const fetchCatalogue = async (code) =>
  code === source ? untranslated : fetchModule(`catalogue/${code}.js`);
