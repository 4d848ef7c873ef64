// Turns a match's events into what there is to draw. It applies no rule: it only files what was told.
import { fleets, list, numbers, ships } from "../protocol/lines.js";
import { around } from "./cells.js";
import { rulesOf } from "./modes.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { MatchEvent } from "./match.js" */
/**
 * @typedef {object} Ship
 * @property {string[]} cells
 * @property {number} seat
 * @property {"afloat" | "sunk" | "revealed"} look
 * @property {boolean} [fresh] it has just sunk
 */
/**
 * @typedef {object} Mark
 * @property {string} cell
 * @property {"water" | "hit" | "bomb" | "damage" | "mine"} kind a `mine` is a bomb that nobody set off
 * @property {number[]} seats whose ships were hit, where that needs saying
 * @property {number} index of the event, or the first of its salvo, which tells the newest
 * @property {boolean} [fresh]
 */
/**
 * @typedef {object} Picture
 * @property {number} rows
 * @property {number} cols
 * @property {Ship[]} ships
 * @property {Mark[]} marks
 * @property {string[]} [shaded] the cells where no ship can be, since it would touch another
 * @property {boolean} [layered] as in melee, where a shot passes over the ship that is drawn on its cell
 */
/** @typedef {ReturnType<typeof survey>} Survey */

const freshMs = 2_000;

/** @param {MatchEvent} event */
const isFresh = ({ at }) => at !== undefined && performance.now() - at < freshMs;

/** @type {(rules: import("./modes.js").Rules, events: MatchEvent[], index: number) => boolean} */
export const continuesSalvo = ({ boardEach }, events, index) =>
  boardEach && events[index]?.kind === "shot" && events[index - 1]?.kind === "shot";

/** @param {MatchEvent[]} events from `started` on */
export function survey(events) {
  const start = events[0].fields;
  const seats = list(start.players).length;
  const seen = {
    events,
    rules: rulesOf(start),
    points: /** @type {number[]} */ (Array(seats).fill(0)),
    /** Why each seat is out, if it is. */
    out: /** @type {string[]} */ (Array(seats).fill("")),
    turn: /** @type {number | null} */ (null),
    /** How many cells this turn's order names. */
    due: 1,
    round: 0,
    over: /** @type {Fields | null} */ (null),
  };
  for (const { kind, fields } of events) {
    const seat = Number(fields.seat);
    if (kind === "turn") Object.assign(seen, { turn: seat, due: Number(fields.shots ?? 1) });
    if (kind === "round") seen.round = Number(fields.round);
    if (kind === "out") seen.out[seat] = fields.reason;
    if (kind === "shot" || kind === "out") seen.points[seat] = Number(fields.points);
    if (kind === "round" || kind === "over") seen.points = numbers(fields.points);
    if (kind === "over") Object.assign(seen, { over: fields, turn: null });
  }
  return seen;
}

/**
 * One board.
 * @param {Survey} seen
 * @param {number | null} owner whose board or map it is, in duel and melee
 * @param {Fields | null} [layout] the `over` whose ships and bombs are to be shown
 * @returns {Picture}
 */
export function picture(seen, owner, layout = seen.over) {
  const { rows, cols, touch, boardEach, inRounds } = seen.rules;
  const shared = !boardEach && !inRounds;
  /** @type {Map<string, Ship>} */
  const fleet = new Map();
  /** @type {Map<string, Mark>} */
  const marks = new Map();

  /** @type {(cells: string[], seat: number, look: Ship["look"], fresh?: boolean) => void} */
  const addShip = (cells, seat, look, fresh) => {
    if (shared || seat === owner) fleet.set([...cells].sort().join(), { cells, seat, look, fresh });
  };

  fleets(layout?.fleets).forEach((own, seat) => own.forEach((cells) => addShip(cells, seat, "revealed")));
  for (const cell of list(layout?.bombs)) marks.set(cell, { cell, kind: "mine", seats: [], index: -1 });

  let index = 0;
  seen.events.forEach((event, at) => {
    const { kind, fields } = event;
    if (!continuesSalvo(seen.rules, seen.events, at)) index = at;
    const { cell } = fields;
    const seat = Number(fields.seat);
    const fresh = isFresh(event);
    if (kind === "fleet") for (const cells of ships(fields.ships)) addShip(cells, seat, "afloat");
    if (kind === "out") for (const cells of ships(fields.wrecks)) addShip(cells, seat, "sunk", fresh);
    if (kind === "damage" && seat === owner) {
      marks.set(`${cell}-own`, { cell, kind: "damage", seats: [], index, fresh });
    }
    if (kind !== "shot" || !(shared || (seat === owner) === inRounds)) return;
    const targets = numbers(fields.target);
    if (fields.ship) addShip(fields.ship.split("+"), targets[0], "sunk", fresh);
    const result = fields.result === "water" || fields.result === "bomb" ? fields.result : "hit";
    // In melee a piece destroyed earlier answers as water, but the hit stays on the map.
    const kept = result === "water" && marks.get(cell)?.kind === "hit" ? marks.get(cell) : null;
    marks.set(cell, { cell, kind: result, seats: boardEach ? [] : targets, ...kept, index, fresh });
  });

  // Neither solo nor melee announces a sinking, but a known ship with every cell hit is drawn as sunk.
  /** @param {string} cell */
  const isHit = (cell) => (inRounds ? marks.has(`${cell}-own`) : marks.get(cell)?.kind === "hit");
  for (const ship of fleet.values()) if (ship.cells.every(isHit)) ship.look = "sunk";
  const wrecks = [...fleet.values()].flatMap(({ cells, look }) => (look === "sunk" ? cells : []));
  const shaded = boardEach && !touch ? around(seen.rules, wrecks) : [];
  return { rows, cols, shaded, ships: [...fleet.values()], marks: [...marks.values()], layered: inRounds };
}

/**
 * Where a replay can stop: the number of events shown at each step, from before the first shot.
 * @param {MatchEvent[]} events
 */
export function steps(events) {
  const stops = rulesOf(events[0].fields).solitary ? ["started", "shot"] : ["turn", "round", "over"];
  const ends = events.flatMap(({ kind }, index) => (stops.includes(kind) ? [index + 1] : []));
  return [...ends.slice(0, -1), events.length];
}
