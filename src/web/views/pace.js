// The choice between a live match and a slow one.
import { prefer, state } from "../state/store.js";
import { duration, t, tn } from "../text/translate.js";
import { choice, el } from "./dom.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} terms */
export const perMove = ({ clock }) =>
  t("A slow match: up to {time} for each move.", { time: duration(Number(clock) * 1000) });

export function clockChoice() {
  const { slow, days, clock } = state.prefs;
  /** @type {[string, string][]} */
  const clocks = slow
    ? [1, 3, 7, 14].map((count) => [`${count}`, tn("{count} day", "{count} days", count)])
    : [
        ["15", "15 s"],
        ["30", "30 s"],
        ["60", "1 min"],
        ["300", "5 min"],
        ["3600", "1 h"],
      ];
  return choice(t("Time for a shot, among friends"), clocks, slow ? days : clock, (chosen) =>
    prefer(slow ? { days: chosen } : { clock: chosen }),
  );
}

export const paceChoice = () =>
  choice(
    t("Pace, against people"),
    [
      ["live", t("Live")],
      ["slow", t("Slow (days)")],
    ],
    state.prefs.slow ? "slow" : "live",
    (pace) => prefer({ slow: pace === "slow" }),
  );

export const paceBar = () =>
  el(
    ".pace",
    null,
    paceChoice(),
    state.prefs.slow && clockChoice(),
    state.prefs.slow &&
      el(
        "p.muted.small",
        null,
        t("Nobody has to be online, and you can have many at once. Against anyone, a move may take a day."),
      ),
  );
