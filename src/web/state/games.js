// The player's matches as a list, and the slow ones that have left it unseen.
import { Refusal } from "../protocol/connection.js";
import { list, request } from "../protocol/lines.js";
import { isSlow, Match } from "./match.js";
import { rulesIn } from "./modes.js";
import { note, notesOn } from "./notes.js";
import { shownMatch } from "./routes.js";
import { ask } from "./session.js";
import { recallObject, remember, rememberOf } from "./storage.js";
import { asRefusal, changed, state } from "./store.js";

/** @import { Reply } from "../protocol/connection.js" */
/** @import { Fields } from "../protocol/lines.js" */
/** @typedef {ReturnType<typeof gameOf>} Game */
/**
 * @typedef {object} Preview
 * @property {Game} game as it was listed when this was fetched
 * @property {string[]} rows of the board that the player fires at, or of their fleet before the start
 * @property {Match | null} story of one that is no longer listed, unless it never started
 */

const shownAtFirst = 6;
/** Two listings of one deadline differ by the time that they took to arrive. */
const sameDeadlineMs = 2_000;

/** @param {Fields} fields of a `game` row */
const gameOf = (fields) => ({
  id: fields.match,
  code: fields.code ?? "",
  rules: rulesIn(fields),
  waiting: fields.state === "open" || fields.state === "starting",
  gone: fields.state === "gone",
  seat: fields.seat,
  seats: Number(fields.seats),
  players: list(fields.players),
  due: fields.due === "yes",
  slow: isSlow(fields),
  ends: fields.ms ? performance.now() + Number(fields.ms) : 0,
});

/** The slow matches that this browser has seen listed, and whose end it has not shown. */
const unfinished = () => /** @type {Record<string, Fields>} */ (recallObject("slow"));

export const expectsGames = () => Object.keys(unfinished()).length > 0;

/** The slow matches that wait for the player, the most pressing first. */
export const dueGames = () => (state.games ?? []).filter(({ slow, due }) => slow && due);

export const heldGames = () => (state.games ?? []).filter(({ gone }) => !gone);

export const slowGames = () => heldGames().filter(({ slow }) => slow);

/** A live seat binds the player on every device. */
export const liveGame = () => state.games?.find(({ slow, rules }) => !slow && !rules.solitary);

/** What the home page lists. The match that this tab attends has a banner instead. */
export function listedGames() {
  const games = (state.games ?? []).filter(({ id, slow }) => slow || ![state.live, state.table].includes(id));
  const shown = notesOn().allGames ? games : games.slice(0, shownAtFirst);
  return { shown, more: games.length - shown.length };
}

/** The player knows that this match is no longer theirs to play. @param {string} id */
export function forgetGame(id) {
  rememberOf("slow", id, undefined);
  state.games &&= state.games.filter((game) => game.id !== id);
  changed();
}

export function showAllGames() {
  note({ allGames: true });
  void lookAtGames();
  changed();
}

/** @param {Reply} reply to `games` */
function takeGames({ rows }) {
  const held = rows.map(({ fields }) => fields);
  const inView = document.hidden ? "" : shownMatch();
  /** @type {Fields[]} */
  const gone = Object.values(unfinished())
    .filter(({ match }) => match !== inView && !held.some((fields) => fields.match === match))
    .map((fields) => ({ ...fields, state: "gone", due: "no", ms: "" }));
  const kept = [...held.filter(isSlow), ...gone].map((fields) => [fields.match, fields]);
  remember("slow", JSON.stringify(Object.fromEntries(kept)));

  /** @param {Game} game */
  const rank = ({ slow, due, gone, rules }) => (rules.solitary ? 4 : !slow ? 0 : due ? 1 : gone ? 2 : 3);
  state.games = [...held, ...gone].map(gameOf).sort((a, b) => rank(a) - rank(b));
  for (const { match } of held) state.invitations.delete(match);
  const ended = state.matches.get(shownMatch());
  if (ended?.phase === "over") ended.gamesAtEnd ??= held.map(({ match }) => match);
}

export const listGames = () => ask("games", takeGames);

/** A match like one that has ended, which the player has since taken up on another device. @param {Match} match */
export const rematchOf = ({ gamesAtEnd, rules, players }) =>
  gamesAtEnd &&
  state.games?.find(
    (game) =>
      !game.gone &&
      !gamesAtEnd.includes(game.id) &&
      game.rules.mode === rules.mode &&
      game.players.every((name) => players.includes(name)),
  );

/** @param {Game} game */
function isDrawn(game) {
  const was = state.previews.get(game.id)?.game;
  const standing = (/** @type {Game} */ { waiting, gone, due }) => [waiting, gone, due].join();
  return was && standing(was) === standing(game) && Math.abs(was.ends - game.ends) < sameDeadlineMs;
}

/** @param {Game} game */
async function preview(game) {
  /** @param {string} line */
  const rowsOf = async (line) => {
    const answer = await ask(line).catch(asRefusal);
    if (!(answer instanceof Refusal)) return answer.rows;
    if (answer.code === "offline") throw answer;
    return [];
  };
  const rows = (await rowsOf(request("in", game.id, "board")))
    .filter(({ kind }) => kind === "row")
    .filter(({ fields: { board } }) => board === "sea" || (board === game.seat) === game.waiting)
    .map(({ fields }) => fields.cells);
  const story = game.gone && rows.length ? new Match(game.id) : null;
  story?.takeReplay({ fields: {}, rows: await rowsOf(request("replay", game.id)) });
  state.previews.set(game.id, { game, rows, story });
  changed();
}

let looking = false;
let outdated = false;

/** One request at a time, so that fifty boards never stand in the way of a shot. */
export async function lookAtGames() {
  outdated = true;
  if (looking) return;
  looking = true;
  try {
    while (state.me && state.link === "online") {
      const undrawn = state.route.page === "home" && listedGames().shown.find((game) => !isDrawn(game));
      if (outdated) {
        outdated = false;
        await listGames();
      } else if (undrawn && !document.hidden) await preview(undrawn);
      else break;
    }
  } catch (error) {
    asRefusal(error);
  } finally {
    looking = false;
  }
}
