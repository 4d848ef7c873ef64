// A tournament's values, in words.
import { isSlow } from "../state/match.js";
import { rulesIn } from "../state/modes.js";
import { displayName, language, listed, t, tc, term, tn } from "../text/translate.js";
import { el } from "../views/dom.js";
import { clockText } from "../views/pace.js";
import { facts } from "../views/rules.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @returns {Record<string, string>} */
export const formats = () => ({
  swiss: t("Swiss"),
  "round-robin": t("Round robin"),
  knockout: t("Knockout"),
  heats: t("Heats"),
});

/** @param {string} format */
export const formatBrief = (format) =>
  term(format, {
    swiss: t("Everyone plays every round, against somebody with a like score. Latecomers can join."),
    "round-robin": t("Everyone meets everyone once. Best for up to eight people."),
    knockout: t("Whoever loses is out, until one is left."),
    heats: t("Each round draws new tables of several players. The higher you finish, the more you score."),
  });

/** @param {string[]} players */
export const names = (players) => listed(players.map(displayName));

/** In the reader's time zone, which it names. @param {string} time */
export const startTime = (time) =>
  new Date(time).toLocaleString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** @param {Fields} fields */
export const stage = (fields) =>
  term(fields.state, {
    open: tc("said of a tournament", "Open"),
    playing: t("Round {round} of {rounds}", { ...fields, round: Math.max(1, Number(fields.round)) }),
    paused: tc("said of a tournament", "Paused"),
    over: tc("said of a tournament", "Over"),
    cancelled: tc("said of a tournament", "Cancelled"),
  });

/** @param {Fields} fields */
export const stagePill = (fields) =>
  el(
    "span.pill",
    { class: { good: fields.state === "open", warn: fields.state === "playing" } },
    stage(fields),
  );

/** @param {Fields} fields */
export const summary = (fields) =>
  [
    term(fields.format, formats()),
    rulesIn(fields).title,
    ...(rulesIn(fields).custom ? facts(rulesIn(fields)) : []),
    fields.games !== "1" && tn("{count} game a round", "{count} games a round", fields.games),
    t("{time} a move", { time: clockText(fields.clock) }),
    isSlow(fields) && t("Slow (days)"),
    tn("{count} entrant", "{count} entrants", fields.entrants),
  ]
    .flatMap((part) => (part ? part.replaceAll(" ", "\u00a0") : []))
    .join(" · ");

/** @param {Fields} fields of one that has ended */
export const ending = ({ reason }) =>
  term(reason, {
    "all-rounds": t("The tournament is over."),
    "too-few": t("It ended early: fewer than two entrants were left."),
    "no-new-pairings": t("It ended early: another round would have repeated a pairing or a bye."),
    organiser: t("The organiser cancelled the tournament."),
    moderator: t("The tournament was cancelled."),
    lapsed: t("It was cancelled after standing still for 14 days."),
  });
