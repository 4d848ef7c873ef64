// The choice between a live match and a slow one.
import { prefer, state } from "../state/store.js";
import { duration, t, tn } from "../text/translate.js";
import { choice, el } from "./dom.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} terms */
export const perMove = ({ clock }) =>
  t("A slow match: up to {time} for each move.", { time: duration(Number(clock) * 1000) });

/** @param {string} seconds */
export const clockText = (seconds) =>
  Number(seconds) < 3600 && Number(seconds) % 60 ? `${seconds} s` : duration(Number(seconds) * 1000);

/** Of the player's preferences, unless it is given something else to show and to change. */
export function clockChoice({ slow, days, clock } = state.prefs, choose = prefer) {
  /** @type {[string, string][]} */
  const clocks = slow
    ? [1, 3, 7, 14].map((count) => [`${count}`, tn("{count} day", "{count} days", count)])
    : ["15", "30", "60", "300", "3600"].map((seconds) => [seconds, clockText(seconds)]);
  return choice(t("Time for a move, among friends"), clocks, slow ? days : clock, (chosen) =>
    choose(slow ? { days: chosen } : { clock: chosen }),
  );
}

export const paceChoice = ({ slow } = state.prefs, choose = prefer) =>
  choice(
    t("Pace, against people"),
    [
      ["live", t("Live")],
      ["slow", t("Slow (days)")],
    ],
    slow ? "slow" : "live",
    (pace) => choose({ slow: pace === "slow" }),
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
