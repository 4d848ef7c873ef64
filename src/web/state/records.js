// Requests that only read: rankings, profiles, lists. The last answer to each is kept, and shown at once.
import { Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { ownRules } from "./house_rules.js";
import { featured, rulesOf } from "./modes.js";
import { noted } from "./notes.js";
import { ask } from "./session.js";
import { asRefusal, changed, state } from "./store.js";

export const pageSize = 20;

/** Which part of a long list is shown, and in which order. */
export const listing = noted({ offset: 0, by: "" });

/** The period of the rankings, which is the same for every mode: all, week, month or dates. */
export const season = noted({ period: "all", since: "", until: "" }, { page: "rankings", id: "season" });

/** As options of `top`; none for all time. */
export function seasonOptions() {
  const { period, since, until } = season;
  if (period === "dates") return [since && `since=${since}`, until && `until=${until}`].filter(Boolean);
  return period === "all" ? [] : [`period=${period}`];
}

export const paged = () => `limit=${pageSize + 1} offset=${listing.offset}`;

/** The one whose rankings are shown. */
export const rankedMode = () => state.route.id || (ownRules().rated ? ownRules().mode : featured);

export const queries = {
  matches: () => request("matches", state.route.page === "matches" ? paged() : "limit=5"),
  tournaments: () => request("tournaments", paged()),
  /** @param {string} mode */
  top: (mode) =>
    rulesOf({ mode }).solitary
      ? "highscores"
      : request("top", mode, listing.by && `by=${listing.by}`, ...seasonOptions(), paged()),
  /** @param {string} name */
  profile: (name) => request("profile", name),
  /** @param {string} name */
  history: (name) => request("history", name, paged()),
};

/** @param {string} line */
export async function look(line) {
  const answer = await ask(line).catch(asRefusal);
  if (answer instanceof Refusal && answer.code === "offline") return;
  state.answers.set(line, answer);
  changed();
}

/**
 * The rows of the last answer; none if there is none yet.
 * @param {string} line
 */
export function rowsOf(line) {
  const answer = state.answers.get(line);
  return answer && !(answer instanceof Refusal) ? answer.rows.map(({ fields }) => fields) : [];
}

/** Asks for what the page at this address shows. */
export function lookAround() {
  const { page, id } = state.route;
  const wanted = {
    home: [
      "highscores",
      ...(state.me ? [queries.matches()] : []),
      ...(state.me && !state.me.guest ? [queries.tournaments()] : []),
    ],
    matches: state.me ? [queries.matches()] : [],
    account: state.me?.guest ? [queries.history(state.me.name)] : [],
    tournaments: id ? [] : [queries.tournaments()],
    rankings: [queries.top(rankedMode())],
    player: [queries.profile(id), queries.history(id)],
  }[page];
  for (const line of wanted ?? []) void look(line);
}

/** Of the parts that have lists of their own. @type {(() => void)[]} */
export const otherLookers = [];

/** @param {Partial<typeof listing>} choice */
export function relist(choice) {
  Object.assign(listing, choice);
  lookAround();
  for (const look of otherLookers) look();
  changed();
}
