// What the programs' pages ask the server.
import { request } from "../protocol/lines.js";
import { noted } from "../state/notes.js";
import { look as lookAt, paged, queries as records, rowsOf, seasonOptions } from "../state/records.js";
import { state } from "../state/store.js";
import { isProgram } from "../text/translate.js";
import { shownRules } from "../views/rankings.js";

/** The program whose history is open in the ladder. */
export const opened = noted({ program: "" });

/** @param {import("../state/modes.js").Rules} rules */
export const hasLadder = ({ rated, minSeats }) => rated && minSeats === 2;

export const queries = {
  highScores: "highscores among=programs",
  /** @param {string} mode */
  table: (mode) => request("top", mode, "among=programs", ...seasonOptions(), paged()),
  /** @param {string} mode */
  offers: (mode) => request("programs", mode, "limit=100"),
  allOffers: "programs limit=100",
  /** @type {(name: string, mode: string) => string} */
  ratings: (name, mode) => request("ratings", name, mode),
};

/** @param {string} asked the name as it was asked for */
async function lookAtProfile(asked) {
  await lookAt(records.profile(asked));
  const answer = state.answers.get(records.profile(asked));
  const name = answer?.fields.name ?? "";
  if (!isProgram(name)) return;
  void lookAt(queries.allOffers);
  for (const { mode, margin } of rowsOf(records.profile(asked)))
    if (margin) void lookAt(queries.ratings(name, mode));
}

export function look() {
  const rules = shownRules();
  if (state.route.page === "player") void lookAtProfile(state.route.id);
  if (state.route.page !== "programs" || !rules) return;
  const { mode, solitary } = rules;
  const wanted = solitary ? [queries.highScores] : [queries.offers(mode), queries.table(mode)];
  if (opened.program) wanted.push(queries.ratings(opened.program, mode));
  for (const line of wanted) void lookAt(line);
}
