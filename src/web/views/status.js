// The line above the boards that says what is happening, and the sentences that tell of each event.
import { numbers } from "../protocol/lines.js";
import { continuesSalvo } from "../state/survey.js";
import { displayName, duration, listed, t, tc, term } from "../text/translate.js";
import { clock } from "./clock.js";
import { el, scrollToLine, seatBadge } from "./dom.js";
import { isRated } from "./terms.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Match, MatchEvent } from "../state/match.js" */

/**
 * @param {Match} match
 * @param {number} seat
 */
export const nameAt = (match, seat) => displayName(match.players[seat] ?? "");

/** Why the player is out. @param {string} reason */
export const ownExit = (reason) =>
  term(reason, {
    sunk: t("Your fleet is sunk"),
    resigned: t("You resigned"),
    timeout: t("You are out: your time ran out three times"),
  });

/**
 * @param {string} reason
 * @param {string} name
 */
const otherExit = (reason, name) =>
  term(reason, {
    sunk: t("{name} has no ship left", { name }),
    resigned: t("{name} resigned", { name }),
    timeout: t("{name} is out on time", { name }),
  });

/** @param {string} result */
const resultWord = (result) =>
  term(result, {
    water: tc("what a shot did", "water"),
    hit: tc("what a shot did", "hit"),
    sunk: tc("what a shot did", "sunk"),
    bomb: tc("what a shot did", "a bomb"),
  });

/**
 * @param {Match} match
 * @param {MatchEvent} event
 * @param {number | null} viewer the seat that is spoken to as "you"
 */
function narrate(match, { kind, fields }, viewer) {
  const seat = Number(fields.seat);
  const own = seat === viewer;
  const [name, { cell }] = [nameAt(match, seat), fields];
  if (kind === "passed") return own ? t("Your time ran out") : t("{name} ran out of time", { name });
  if (kind === "damage") return own ? t("You were hit at {cell}", { cell }) : "";
  if (kind === "out") return own ? ownExit(fields.reason) : otherExit(fields.reason, name);
  if (kind !== "shot") return "";
  const targets = match.rules.boardEach ? [] : numbers(fields.target);
  const victims = listed(targets.map((target) => (target === viewer ? t("you") : nameAt(match, target))));
  const result = resultWord(fields.result) + (victims && ` (${victims})`);
  return own
    ? t("You fired at {cell}: {result}", { cell, result })
    : t("{name} fired at {cell}: {result}", { name, cell, result });
}

/**
 * A sentence for each event that is worth one, and one for a whole salvo.
 * @param {Match} match
 */
export function story(match, events = match.events, viewer = match.seat) {
  const { rules } = match;
  const lines = [];
  let run = [];
  for (const [key, event] of events.entries()) {
    const { result } = event.fields;
    // Cells in a row with one answer share it, so that a salvo fits its line.
    run.push(event.fields.cell);
    if (continuesSalvo(rules, events, key + 1) && events[key + 1].fields.result === result) continue;
    const [cell, first] = [run.join(" "), key + 1 - run.length];
    run = [];
    const quiet = result === "water";
    if (continuesSalvo(rules, events, first)) {
      const line = lines[lines.length - 1];
      line.text += `, ${cell}:\u00a0${resultWord(result)}`;
      line.quiet &&= quiet;
    } else {
      const text = narrate(match, { ...event, fields: { ...event.fields, cell } }, viewer);
      lines.push({ key: first, event, quiet, text });
    }
  }
  return lines.filter(({ text }) => text);
}

/**
 * All that has happened, for a screen with room to spare.
 * @param {Match} match
 */
export function logbook(match) {
  const lines = story(match).map(({ key, event: { fields }, quiet, text }) =>
    el(
      "li",
      { key, ref: scrollToLine, class: { quiet } },
      seatBadge(Number(fields.seat)),
      el("span", null, text),
    ),
  );
  return lines.length > 0 && el("ol.logbook", { tabIndex: 0, "aria-label": t("Logbook") }, lines);
}

/**
 * The newest few sentences, which never push out that of the player's own last shot.
 * Each has its own element, so a screen reader says it once.
 * @param {Match} match
 * @param {number} count
 */
export function ticker(match, count) {
  const all = story(match);
  const own = all
    .filter(({ event }) => event.kind === "shot" && Number(event.fields.seat) === match.seat)
    .at(-1);
  const sentences = all.filter((each, index) => each === own || index >= all.length - count);
  return el(
    ".ticker",
    { "aria-live": "polite" },
    sentences.map(({ key, text }) => el("p", { key }, text)),
  );
}

/**
 * @param {Match} match
 * @param {{ billing?: string, headline: string, round?: number, detail?: Content, urgent?: boolean, waiting?: boolean, onward?: Content }} status
 */
export function statusBar(match, { billing, headline, round, detail, urgent, waiting, onward }) {
  const left = match.slow && match.clock && duration(match.clock.ends - performance.now());
  const rated = match.rules.solitary || match.seat === null || billing ? null : isRated(match);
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
        billing || (round ? t("Round {round}", { round }) : match.rules.title),
        left && ` · ${t("{time} left", { time: left })}`,
        rated !== null && ` · ${rated ? t("Rated") : t("Not rated")}`,
        match.seat === null && ` · ${t("Watching")}`,
      ),
      el("h1", { "aria-live": "polite" }, headline),
    ),
    detail,
    match.slow ? onward : clock(match.clock),
  );
}
