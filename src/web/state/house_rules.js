// The rules that the player has chosen for duels, and what the server says of custom ones.
import { Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { language } from "../text/translate.js";
import { duels, featured, optionsOf, rulesOf } from "./modes.js";
import { ask } from "./session.js";
import { asRefusal, changed, state } from "./store.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Rules } from "./modes.js" */
/** @typedef {{ mode: string, custom: Fields }} Choice the custom values are kept while another mode is chosen */

/** Between two questions, so that dragging a slider is no flood. */
const restMs = 150;
const retryMs = 2_000;

/** @type {Map<string, Rules | Refusal>} */
const verdicts = new Map();
let asking = false;

/** @param {Choice} choice */
export function chosenRules({ mode, custom }) {
  const rules = rulesOf({ mode });
  return rules.custom ? rulesOf({ mode, ...custom }) : rules;
}

/** Those of the player's next duel. */
export function ownRules() {
  const offered = duels().map(({ mode }) => mode);
  const { mode, custom } = state.prefs;
  return chosenRules({ mode: offered.includes(mode) ? mode : (offered[0] ?? featured), custom });
}

/**
 * @param {string} key
 * @param {Rules} rules
 */
async function askAbout(key, rules) {
  asking = true;
  const answer = await ask(request("modes", rules.mode, optionsOf(rules))).catch(asRefusal);
  if (!(answer instanceof Refusal)) verdicts.set(key, rulesOf(answer.rows[0].fields));
  else if (answer.code === "bad-rules") verdicts.set(key, answer);
  changed();
  await new Promise((rested) => setTimeout(rested, verdicts.has(key) ? restMs : retryMs));
  asking = false;
  changed();
}

/**
 * The rules with their own words, or why they cannot be played. Nothing until the server has answered.
 * @param {Rules} rules
 */
export function verdictOn(rules) {
  if (!rules.custom) return rules;
  const key = `${language} ${optionsOf(rules)}`;
  if (!verdicts.has(key) && !asking && state.link === "online") void askAbout(key, rules);
  return verdicts.get(key);
}
