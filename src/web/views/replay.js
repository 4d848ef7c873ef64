import { analysisOf, pause, play, playback, position, seek, showShips } from "../state/replay.js";
import { addressOf, fullAddress } from "../state/routes.js";
import { steps, survey } from "../state/survey.js";
import { decimal, percent, signed, t, tc } from "../text/translate.js";
import { boards, playersCard } from "./battle.js";
import { chanceChart, chartLegend } from "./chart.js";
import { button, card, el, iconButton, playerName, seatBadge, toggle } from "./dom.js";
import { icon } from "./icons.js";
import { fairPlay, outcome } from "./result.js";
import { copy } from "./share.js";
import { progressCard } from "./solo.js";
import { story } from "./status.js";
import { tournamentCard } from "./tournaments.js";

/** @import { Fields, Line } from "../protocol/lines.js" */
/** @import { Match } from "../state/match.js" */

/** @param {Line[]} events */
const shotsIn = (events) => events.filter(({ kind }) => kind === "shot");

/**
 * @param {Match} match
 * @param {number} last
 * @param {string} caption
 * @param {string | null} lesson the coach's, if there is one
 */
function controls(match, last, caption, lesson) {
  const [{ step }, { timer }] = [position, playback];
  return el(
    ".card.controls",
    null,
    el(
      ".row",
      null,
      iconButton("first", t("To the start"), () => seek(match, 0)),
      iconButton("previous", t("One move back"), () => seek(match, step - 1)),
      button(".primary.square", icon(timer ? "pause" : "play"), () => (timer ? pause() : play(match)), {
        "aria-label": timer ? t("Pause") : t("Play the replay"),
      }),
      iconButton("next", t("One move on"), () => seek(match, step + 1)),
      iconButton("last", t("To the end"), () => seek(match, last)),
    ),
    el("input", {
      type: "range",
      min: 0,
      max: last,
      value: step,
      "aria-label": tc("step of a replay", "Move"),
      "aria-valuetext": `${step}. ${caption}`,
      onInput: (/** @type {InputEvent} */ event) =>
        seek(match, /** @type {HTMLInputElement} */ (event.target).valueAsNumber),
    }),
    el("span.counter", null, `${step} / ${last}`),
    el(
      ".commentary",
      { "aria-live": timer ? "off" : "polite", class: { coached: lesson } },
      el("p", null, caption),
      lesson && el("p.advice", null, lesson),
    ),
  );
}

/** @param {Fields[]} moves those of one order */
function advice(moves) {
  const [move] = moves;
  if (moves.length > 1) {
    const [hits, bestHits] = ["chance", "best_chance"].map((key) =>
      decimal(moves.reduce((sum, each) => sum + Number(each[key]), 0)),
    );
    return t("Hits to expect: {hits} from this salvo, {bestHits} from the ★ cells.", { hits, bestHits });
  }
  if (!move) return t("Step through the shots. A star marks the cell that the coach would have chosen.");
  const [chance, bestChance] = [percent(move.chance), percent(move.best_chance)];
  const values = { ...move, chance, bestChance };
  return chance === bestChance
    ? t("{cell} had a {chance} chance. No cell had a better one.", values)
    : t("{cell} had a {chance} chance. ★ {best} had {bestChance}.", values);
}

/**
 * @param {Match} match
 * @param {Line[]} record
 * @param {{ moves: Fields[], verdicts: Fields[] }} analysis
 * @param {number} shotsShown
 */
function coachCard(match, record, { moves, verdicts }, shotsShown) {
  const shots = shotsIn(record);
  const points = moves.map((each, index) => ({
    move: each,
    number: index + 1,
    hit: shots[index].fields.result !== "water",
  }));
  /** @param {number} count */
  const seekShot = (count) =>
    seek(
      match,
      steps(record).findIndex((end) => shotsIn(record.slice(0, end)).length >= count),
    );
  const players = verdicts.map(({ seat, accuracy, luck }) => {
    const own = points.filter((point) => point.move.seat === seat);
    return (
      own.length > 0 &&
      el(
        `.judged.seat-${seat}`,
        null,
        el(".row", null, seatBadge(Number(seat)), playerName(match.players[Number(seat)] ?? "")),
        el(
          "p.muted.small",
          null,
          t("Aim {accuracy}% · luck {luck} hits", { accuracy, luck: signed(luck, 1) }),
        ),
        chanceChart(own, shotsShown, seekShot),
      )
    );
  });
  return card(
    ".coach-card",
    t("Coach"),
    players,
    chartLegend(),
    el(
      "p.muted.small",
      null,
      t(
        "Aim is how close the chosen cells' chances came to the best there were, whether or not they hit. Luck is how many more hits came than those chances promised.",
      ),
    ),
  );
}

/**
 * The arrow keys step, wherever they have no other use.
 * @param {Match} match
 * @param {KeyboardEvent} event
 */
export function stepByKey(match, event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const owned = /** @type {Element} */ (event.target).matches("input:not([type=checkbox])");
  const taken = owned || event.defaultPrevented || event.altKey || event.metaKey;
  // `state.dialog` hears of Escape only a frame later.
  if (step && !taken && !document.querySelector("dialog[open]")) seek(match, position.step + step);
}

/**
 * @param {Match} match
 * @param {Line[]} record
 */
export function replayPage(match, record) {
  const { title, solitary, inRounds, boardEach } = match.rules;
  const ends = steps(record);
  const [from, to] = [ends[position.step - 1] ?? 0, ends[position.step]];
  const { over } = survey(record);
  const latest = record.slice(from, to);
  const events = [...record.slice(0, from), ...latest.map((event) => ({ ...event, at: playback.steppedAt }))];
  const seen = survey(events.filter(({ kind }) => kind !== "fleet" || position.showShips));
  if (position.showShips && solitary) {
    seen.events.push({ sort: "=", kind: "fleet", fields: { seat: "0", ships: over?.fleets ?? "" } });
  }

  const analysis = analysisOf(match);
  const shotsShown = shotsIn(events).length;
  const moves = analysis?.moves.slice(shotsShown - shotsIn(latest).length, shotsShown) ?? [];
  const coach = moves[0] && { cells: moves.map(({ best }) => best), shooter: Number(moves[0].seat) };
  const [told] = story(match, latest, null);
  const round = inRounds && t("Round {round}", { round: position.step });
  const caption = position.step === 0 ? t("Before the first shot") : round || told?.text || "";

  return el(
    ".table.replay",
    { class: { single: !boardEach && !inRounds } },
    el(
      "header.status",
      null,
      el(
        ".headline",
        null,
        el("p.eyebrow", null, `${title} · ${tc("button or title", "Replay")}`),
        el("h1", null, over && outcome(match, over, null)),
      ),
    ),
    el(
      ".screen",
      null,
      boards(match, seen, { layout: position.showShips ? over : null, coach }),
      controls(match, ends.length - 1, caption, analysis && advice(moves)),
    ),
    el(
      ".side",
      null,
      tournamentCard(match),
      solitary ? progressCard(seen) : !analysis && playersCard(match, seen),
      analysis && coachCard(match, record, analysis, shotsShown),
      fairPlay(match),
      el("p.keys", null, t("The left and right arrows step through the moves.")),
      el(
        ".row.spread",
        null,
        toggle(t("Show the ships"), position.showShips, showShips),
        button(".quiet", [icon("link"), t("Copy link")], () => copy(fullAddress(addressOf("replay", match)))),
      ),
    ),
  );
}
