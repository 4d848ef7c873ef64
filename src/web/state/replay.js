// Stepping through an ended match.
import { Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { noted } from "./notes.js";
import { look } from "./records.js";
import { addressOf, go } from "./routes.js";
import { asRefusal, changed, state } from "./store.js";
import { steps } from "./survey.js";
import { fetchReplay, matchNumbered } from "./table.js";

/** @import { Match } from "./match.js" */

const stepMs = 700;

/** `steppedAt` is when the last single step forward was taken, which is the only kind that is animated. */
export const playback = { steppedAt: -Infinity, timer: 0 };
export const position = noted({ step: 0, showShips: true });

/** @param {Match} match */
const analysisQuery = (match) => request("analyse", match.id, match.code);

/** @param {Match} match */
export function analysisOf(match) {
  const answer = state.answers.get(analysisQuery(match));
  if (!answer || answer instanceof Refusal) return null;
  /** @param {string} kind */
  const rows = (kind) => answer.rows.filter((row) => row.kind === kind).map(({ fields }) => fields);
  return { moves: rows("move"), verdicts: rows("verdict") };
}

export async function openReplay() {
  const { route } = state;
  const match = matchNumbered(route.id);
  match.code ||= route.code;
  try {
    if (!match.verdict) await fetchReplay(match);
    if (route !== state.route) return;
    if (match.phase !== "over") return go(addressOf("watch", match), "replace");
    if (match.rules.coach) await look(analysisQuery(match));
  } catch (error) {
    if (route === state.route) state.obstacle = asRefusal(error);
  }
  changed();
}

export function pause() {
  clearInterval(playback.timer);
  playback.timer = 0;
  changed();
}

/** @param {Match} match */
const lastStep = (match) => steps(match.record ?? []).length - 1;

/**
 * @param {Match} match
 * @param {number} step
 */
function show(match, step) {
  const next = Math.max(0, Math.min(step, lastStep(match)));
  playback.steppedAt = next === position.step + 1 ? performance.now() : -Infinity;
  position.step = next;
  changed();
}

/**
 * @param {Match} match
 * @param {number} step
 */
export function seek(match, step) {
  pause();
  show(match, step);
}

/** @param {Match} match */
export function play(match) {
  const advance = () => {
    show(match, position.step + 1);
    if (position.step === lastStep(match)) pause();
  };
  if (position.step === lastStep(match)) position.step = 0;
  playback.timer = setInterval(advance, stepMs);
  advance();
}

/** @param {boolean} shown */
export function showShips(shown) {
  position.showShips = shown;
  changed();
}
