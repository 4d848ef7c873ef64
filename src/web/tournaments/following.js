// Keeps the tournaments that matter to this tab up to date. No event tells of another table, so it asks.
import { request } from "../protocol/lines.js";
import { Match } from "../state/match.js";
import { look } from "../state/records.js";
import { ask } from "../state/session.js";
import { asRefusal, changed, state } from "../state/store.js";
import { competeAgain, competingIn, forget, keepCompeting } from "./competing.js";
import { reportOn } from "./report.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Report } from "./report.js" */

const tickMs = 500;
const shortestPauseMs = 2_000;
/** The more there are, the more each answer costs, and the more of them ask. */
const pauseForAnEntrantMs = 10;
const unseenFactor = 3;
const boardsShown = 12;
export const gamesListed = 20;

/** When each was last asked for, and whether its answer is still to come. @type {WeakMap<Report, { at: number, busy: boolean }>} */
const looks = new WeakMap();

/** The matches under way of the tournament on the screen, by number. @type {Map<string, Match>} */
export const glimpses = new Map();

/** Those that get a small board. @param {Report} report */
export const featuredPairings = (report) =>
  report.pairings.filter(({ match }) => match).slice(0, boardsShown);

/** @param {Report} report */
const isShown = ({ id }) => state.route.page === "tournament" && state.route.id === id && !document.hidden;

/** @param {Report} report */
async function glimpse(report) {
  const playing = featuredPairings(report).filter(({ state }) => state === "playing");
  const fetched = playing.map(({ match: id }) =>
    ask(request("replay", id, report.code), ({ fields, rows }) => {
      const match = new Match(id);
      // The screen may be seen by a whole room, so not even the player's own secrets are on it.
      const secret = ["fleet", "damage", ...(report.rules.inRounds ? ["shot"] : [])];
      match.takeReplay({ fields, rows: rows.filter(({ kind }) => !secret.includes(kind)) });
      glimpses.set(id, match);
    }).catch(asRefusal),
  );
  await Promise.all(fetched);
  for (const id of glimpses.keys()) if (!playing.some(({ match }) => match === id)) glimpses.delete(id);
}

/** The pairing whose games are in a dialog. @param {Report} report */
export function openedPairing(report) {
  const [kind, round, table] = state.dialog.split(" ");
  const pairing = kind === "pairing" && report.rounds.get(Number(round))?.[Number(table) - 1];
  return pairing || null;
}

/** @param {Report} report */
export function gamesQuery(report) {
  const [, round, table, page] = state.dialog.split(" ");
  const paging = `limit=${gamesListed + 1} offset=${Number(page) * gamesListed}`;
  return request(report.request("games"), `round=${round} table=${table}`, paging);
}

/** @param {Fields} game */
export const refusalsQuery = ({ match }) => request("refusals", match);

/** @param {Report} report */
export async function lookAtPairing(report) {
  const pairing = openedPairing(report);
  if (!pairing) return;
  const query = gamesQuery(report);
  await look(query);
  const visible = pairing.players.filter((name) => report.organising || name === state.me?.name);
  const answer = state.answers.get(query);
  if (answer && "rows" in answer && visible.some((name) => report.entrants.get(name)?.refusals !== "0"))
    await Promise.all(answer.rows.map(({ fields }) => look(refusalsQuery(fields))));
}

/** @param {Report} report */
export async function update(report) {
  const looking = { at: 0, busy: true };
  looks.set(report, looking);
  try {
    await report.refresh();
    await keepCompeting(report);
    if (!isShown(report)) return;
    const { round } = report.notes;
    if (round && round < report.round && !report.rounds.has(round)) await report.fetch(round);
    await Promise.all([glimpse(report), lookAtPairing(report)]);
  } catch (error) {
    const refusal = asRefusal(error);
    if (["no-such-tournament", "not-invited"].includes(refusal.code)) forget(report.id);
    if (refusal.code !== "offline") report.refusal = refusal;
  } finally {
    Object.assign(looking, { at: performance.now(), busy: false });
    changed();
  }
}

/** That of the address or of the match on the screen, and those that the player competes in. */
function followed() {
  const codes = competingIn();
  const { page, id, code } = state.route;
  const match = ["match", "watch", "replay"].includes(page) && state.matches.get(id);
  if (page === "tournament") codes[id] = code || codes[id];
  if (match && match.tournament) codes[match.tournament] ||= match.code;
  return Object.entries(codes).map(([id, code]) => {
    const report = reportOn(id);
    report.code = (report.refusal ? "" : report.code) || code || "";
    return report;
  });
}

/** @param {Report} report */
function isDue(report) {
  const last = looks.get(report);
  if (!last) return true;
  const pause = Math.max(shortestPauseMs, report.entrants.size * pauseForAnEntrantMs);
  const rested = performance.now() - last.at >= pause * (isShown(report) ? 1 : unseenFactor);
  return rested && !last.busy && !report.finished;
}

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/** A phone that locks its screen between rounds loses its connection, and would forfeit. @param {boolean} wanted */
function keepAwake(wanted) {
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request().catch(() => {});
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

function tick() {
  const reports = followed();
  keepAwake(
    !document.hidden &&
      reports.some((each) => each.fields.competing || (isShown(each) && each.notes.projected)),
  );
  if (state.link === "online") reports.filter(isDue).forEach(update);
}

export function attend() {
  if (state.link !== "online") return;
  competeAgain();
  for (const report of followed()) void update(report);
}

setInterval(tick, tickMs);
document.addEventListener("visibilitychange", tick);
