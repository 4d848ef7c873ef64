// The line above the boards that says what is happening, and the sentences that tell of each event.
import { numbers } from "../protocol/lines.js";
import { displayName, listed, t, term } from "../text/translate.js";
import { clock } from "./clock.js";
import { el, scrollToLine, seatBadge } from "./dom.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Match, MatchEvent } from "../state/match.js" */

/**
 * @param {Match} match
 * @param {number} seat
 */
export const nameAt = (match, seat) => displayName(match.players[seat] ?? "");

/**
 * @param {Match} match
 * @param {MatchEvent} event
 * @param {number | null} viewer the seat that is spoken to as "you"
 */
export function narrate(match, { kind, fields }, viewer) {
  const seat = Number(fields.seat);
  const own = seat === viewer;
  const values = { name: nameAt(match, seat), cell: fields.cell };
  if (kind === "passed") return t(own ? "youPassed" : "passed", values);
  if (kind === "damage") return own ? t("youWereHit", values) : "";
  if (kind === "out") return term(own ? "youAreOut" : "isOut", fields.reason, values);
  if (kind !== "shot") return "";
  const targets = match.mode === "duel" ? [] : numbers(fields.target);
  const victims = listed(targets.map((target) => (target === viewer ? t("you") : nameAt(match, target))));
  const result = term("result", fields.result) + (victims && ` (${victims})`);
  return t(own ? "youFired" : "fired", { ...values, result });
}

/** @param {Match} match */
const story = (match) =>
  match.events
    .map((event, key) => ({ key, event, text: narrate(match, event, match.seat) }))
    .filter(({ text }) => text);

/**
 * All that has happened, for a screen with room to spare.
 * @param {Match} match
 */
export function logbook(match) {
  const lines = story(match).map(({ key, event: { fields }, text }) =>
    el(
      "li",
      { key, ref: scrollToLine, class: { quiet: fields.result === "water" } },
      seatBadge(Number(fields.seat)),
      el("span", null, text),
    ),
  );
  return lines.length > 0 && el("ol.logbook", { tabIndex: 0, "aria-label": t("logbook") }, lines);
}

/**
 * The newest few sentences. Each has its own element, so a screen reader says it once.
 * @param {Match} match
 * @param {number} count
 */
export function ticker(match, count) {
  const sentences = story(match).slice(-count);
  return el(
    ".ticker",
    { "aria-live": "polite" },
    sentences.map(({ key, text }) => el("p", { key }, text)),
  );
}

/**
 * @param {Match} match
 * @param {{ headline: string, round?: number, detail?: Content, urgent?: boolean, waiting?: boolean }} status
 */
export function statusBar(match, { headline, round, detail, urgent, waiting }) {
  return el(
    "header.status",
    { class: { urgent, waiting } },
    el("span.beacon"),
    el(
      ".headline",
      null,
      el(
        "p.eyebrow",
        null,
        round ? t("round", { round }) : term("mode", match.mode),
        match.seat === null && ` · ${t("watching")}`,
      ),
      el("h1", { "aria-live": "polite" }, headline),
    ),
    detail,
    clock(match.clock),
  );
}
