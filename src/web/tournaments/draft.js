// The tournament that an organiser is putting together.
import { Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { chosenRules } from "../state/house_rules.js";
import { featured, optionsOf, rulesIn, rulesOf, valuesIn } from "../state/modes.js";
import { forgetNotes, noted } from "../state/notes.js";
import { addressOf, go } from "../state/routes.js";
import { ask, untilAnswered } from "../state/session.js";
import { recallObject, rememberOf } from "../state/storage.js";
import { changed, state } from "../state/store.js";
import { t } from "../text/translate.js";

/** @import { Report } from "./report.js" */

const usual = {
  title: "",
  mode: featured,
  custom: state.prefs.custom,
  format: "swiss",
  clock: "30",
  private: false,
  /** As a `datetime-local` has it, or empty to start by hand. */
  start: "",
  scheduled: false,
  /** These are empty for the server's own choice. */
  rounds: "",
  games: "",
  seats: "",
  wait: "",
};

const screen = { page: "tournaments", id: "new" };
export const draft = noted(usual, screen);

/** @param {Partial<typeof usual>} change */
export function revise(change) {
  Object.assign(draft, change);
  state.refusals.delete("tournament");
  changed();
}

/** @param {string} mode */
export const fittingFormats = (mode) => [
  ...(rulesOf({ mode }).maxSeats > 2 ? ["heats"] : []),
  "swiss",
  "round-robin",
  "knockout",
];

export const choosesRounds = () => ["swiss", "heats"].includes(draft.format);

/** As a `datetime-local` takes it. @param {Date} time */
export const localTime = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function nextHour() {
  const time = new Date();
  time.setHours(time.getHours() + 1, 0);
  return localTime(time);
}

/** The same weekday and time of day, whatever the clocks do meanwhile. @param {string} start */
function nextWeek(start) {
  const time = new Date(start);
  do time.setDate(time.getDate() + 7);
  while (time < new Date());
  return localTime(time);
}

/** @param {Report} report */
export function draftAgain({ id, code, fields }) {
  const { title, mode, format, clock, games, seats, wait, start } = fields;
  go("/tournaments/new");
  revise({ title, mode, format, clock, games, wait: `${Number(wait) / 60}`, private: Boolean(code) });
  if (rulesIn(fields).custom) revise({ custom: valuesIn(rulesIn(fields).fields) });
  revise({ scheduled: Boolean(start), start: start ? nextWeek(start) : "" });
  // The server does not tell a Swiss whose rounds were chosen from one whose rounds followed from its field.
  revise(
    format === "heats" ? { seats, rounds: fields.rounds } : { rounds: recallObject("rounds")[id] ?? "" },
  );
}

export async function create() {
  const title = draft.title.trim();
  const start = draft.scheduled && new Date(draft.start);
  if (start && Number.isNaN(start.getTime()))
    throw new Refusal("bad-request", { text: t("The start must be in the future, and within a year.") });
  const options = {
    format: draft.format,
    mode: draft.mode,
    clock: draft.clock,
    rounds: choosesRounds() && Number(draft.rounds),
    games: Number(draft.games),
    seats: draft.format === "heats" && Number(draft.seats),
    wait: Math.round(Number(draft.wait) * 60),
    private: draft.private && "yes",
    start: start && start.toISOString(),
  };
  const words = Object.entries(options).map(([key, value]) => (value ? `${key}=${value}` : null));
  words.push(optionsOf(chosenRules(draft)));
  const fields = await untilAnswered(async (again) => {
    const listed = again ? (await ask("tournaments limit=100")).rows.map((row) => row.fields) : [];
    const made = listed.find(
      (each) =>
        each.organiser === state.me?.name && each.state === "open" && each.title === title.normalize(),
    );
    return made ?? (await ask(request("tournament create", ...words, title && `-- ${title}`))).fields;
  });
  if (options.rounds) rememberOf("rounds", fields.tournament, draft.rounds);
  go(addressOf("tournament", { id: fields.tournament, code: fields.code }), "replace");
  forgetNotes(screen);
}
