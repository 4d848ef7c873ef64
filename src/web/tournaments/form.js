// The page that makes a tournament. All but its title has a default.
import { chosenRules } from "../state/house_rules.js";
import { isSlow } from "../state/match.js";
import { games, rulesOf } from "../state/modes.js";
import { hasAccount } from "../state/people.js";
import { state } from "../state/store.js";
import { t, tc } from "../text/translate.js";
import { signInForms } from "../views/account.js";
import { closeDialog } from "../views/dialog.js";
import { button, el, field, form, loading, radios, submit, toggle } from "../views/dom.js";
import { chooserButton, chooserDialog } from "../views/house_rules.js";
import { clockText } from "../views/pace.js";
import { factList } from "../views/rules.js";
import { choosesRounds, create, draft, fittingFormats, localTime, nextHour, revise } from "./draft.js";
import { formatBrief, formats } from "./words.js";

const liveClocks = ["15", "30", "60", "300"];
const slowClocks = ["86400", "259200", "604800"];

/**
 * @param {"title" | "start" | "rounds" | "games" | "seats" | "wait"} key
 * @param {string} label
 * @param {Record<string, unknown>} attributes
 * @param {string} [hint]
 */
function input(key, label, attributes, hint) {
  const onInput = (/** @type {InputEvent} */ event) =>
    revise({ [key]: /** @type {HTMLInputElement} */ (event.target).value });
  return field(label, { value: draft[key], onInput, ...attributes }, hint);
}

/** @type {(...parts: Parameters<typeof radios>) => ReturnType<typeof el>} */
const option = (...parts) => el(".choice", null, radios(...parts));

function gameOptions() {
  const offered = games().filter(({ solitary }) => !solitary);
  const rules = chosenRules(draft);
  return [
    option(
      tc("kind of match", "Game"),
      offered.map(({ mode, title }) => [mode, title]),
      offered.find(({ boardEach }) => boardEach && rules.boardEach)?.mode ?? draft.mode,
      (mode) => revise({ mode, format: fittingFormats(mode)[0], seats: "" }),
    ),
    rules.boardEach && el(".row", null, chooserButton(rules), factList(rules)),
    option(
      t("Format"),
      fittingFormats(draft.mode).map((format) => [format, formats()[format]]),
      draft.format,
      (format) => revise({ format }),
    ),
    el("p.muted.small", null, formatBrief(draft.format)),
  ];
}

function paceOptions() {
  const slow = isSlow({ clock: draft.clock });
  const clocks = new Set([...(slow ? slowClocks : liveClocks), draft.clock]);
  return [
    option(
      t("Pace"),
      Object.entries({ live: t("Live"), slow: t("Slow (days)") }),
      slow ? "slow" : "live",
      (pace) => revise({ clock: pace === "slow" ? slowClocks[0] : liveClocks[1] }),
    ),
    option(
      t("Time for a move"),
      [...clocks].map((seconds) => [seconds, clockText(seconds)]),
      draft.clock,
      (clock) => revise({ clock }),
    ),
  ];
}

const startOptions = () => [
  option(
    tc("noun", "Start"),
    Object.entries({ hand: t("When I say"), time: t("At a set time") }),
    draft.scheduled ? "time" : "hand",
    (how) => revise({ scheduled: how === "time", start: draft.start || nextHour() }),
  ),
  draft.scheduled &&
    input(
      "start",
      t("Date and time"),
      { type: "datetime-local", min: localTime(new Date()) },
      t("In your time zone, {zone}. Each entrant sees it in their own.", {
        zone: Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " "),
      }),
    ),
];

function moreOptions() {
  const count = { type: "number", required: false, min: 1, placeholder: t("Automatic") };
  const { maxSeats } = rulesOf({ mode: draft.mode });
  // A field that is refused must be seen.
  const onInvalidCapture = (/** @type {Event} */ { currentTarget }) => {
    if (currentTarget instanceof HTMLDetailsElement) currentTarget.open = true;
  };
  return el(
    "details",
    { onInvalidCapture },
    el("summary", null, t("More options")),
    el(
      ".columns",
      null,
      choosesRounds() && input("rounds", t("Rounds"), { ...count, max: 100 }),
      input("games", t("Games in each round"), {
        ...count,
        max: 1000,
        placeholder: "1",
        step: draft.format === "knockout" ? 2 : 1,
      }),
      draft.format === "heats" && input("seats", t("Seats at a table"), { ...count, min: 2, max: maxSeats }),
      !isSlow({ clock: draft.clock }) &&
        input("wait", t("Minutes to wait for an absent entrant"), {
          ...count,
          min: 0.01,
          max: 1440,
          step: "any",
          placeholder: "2",
        }),
    ),
  );
}

export function formPage() {
  if (state.link === "connecting" || !games().length) return loading();
  return el(
    ".sheet.drafting",
    null,
    el("h1", null, t("Organise a tournament")),
    chooserDialog(draft, revise, button(".primary", t("Done"), closeDialog)),
    hasAccount()
      ? el(
          ".card",
          null,
          form(
            "tournament",
            create,
            input("title", t("Title"), {
              maxLength: 80,
              placeholder: t("Friday night"),
              autocomplete: "off",
            }),
            gameOptions(),
            el(".columns", null, paceOptions()),
            startOptions(),
            toggle(t("Private: only for those who have the link"), draft.private, (on) =>
              revise({ private: on }),
            ),
            moreOptions(),
            submit(".primary.large", t("Create the tournament")),
          ),
        )
      : [
          el(
            "p.muted",
            null,
            t("A tournament needs an account. It takes a name and a password, and no email."),
          ),
          signInForms(),
        ],
  );
}
