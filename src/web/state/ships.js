// The shapes of ships. A fleet names each by its kind: a length, `T` or `V`.
import { cellAt, cornerOf, inReadingOrder, onBoard, placeOf, range } from "./cells.js";

/** @import { Place } from "./cells.js" */
/** @import { Rules } from "./modes.js" */

/** @type {Record<string, string[]>} */
const bent = { T: ["A1", "B1", "B2", "B3", "C1"], V: ["A2", "B1", "B3"] };

/** A ship of that kind, in the top left corner. @param {string} kind */
export const shipOf = (kind) => bent[kind] ?? range(Number(kind)).map((col) => cellAt({ row: 0, col }));

/** The rows and columns that a ship spans. @param {string[]} ship */
export function extentOf(ship) {
  const places = movedTo(ship, { row: 0, col: 0 }).map(placeOf);
  return {
    rows: Math.max(...places.map(({ row }) => row)) + 1,
    cols: Math.max(...places.map(({ col }) => col)) + 1,
  };
}

/** @param {string[]} ship */
export const isBent = (ship) => extentOf(ship).rows > 1 && extentOf(ship).cols > 1;

/**
 * @param {string[]} ship
 * @param {Place} corner
 * @returns {string[]} in reading order
 */
export function movedTo(ship, corner) {
  const from = cornerOf(ship);
  return inReadingOrder(ship)
    .map(placeOf)
    .map(({ row, col }) => cellAt({ row: row - from.row + corner.row, col: col - from.col + corner.col }));
}

/** Clockwise, into the top left corner. @param {string[]} ship */
export function quarterTurned(ship) {
  const turned = ship.map(placeOf).map(({ row, col }) => cellAt({ row: col, col: -row }));
  return movedTo(turned, { row: 0, col: 0 });
}

/**
 * A ship's kind, and its quarter turns from `shipOf`. Nothing for cells that make no ship.
 * @param {string[]} ship
 */
export function identify(ship) {
  const shape = movedTo(ship, { row: 0, col: 0 }).join();
  for (const kind of [`${ship.length}`, ...Object.keys(bent)]) {
    for (let turns = 0, model = shipOf(kind); turns < 4; ++turns, model = quarterTurned(model)) {
      if (model.join() === shape) return { kind, turns };
    }
  }
}

/**
 * Whether a ship is on the board, and as far from the others as the rules ask.
 * @param {Rules} rules
 * @param {string[]} ship
 * @param {string[][]} others
 */
export function hasRoom(rules, ship, others) {
  const taken = others.flat().map(placeOf);
  const gap = rules.touch ? 0 : 1;
  /** @type {(a: Place, b: Place) => boolean} */
  const clear = (a, b) => Math.abs(a.row - b.row) > gap || Math.abs(a.col - b.col) > gap;
  return ship.every((cell) => onBoard(rules, cell) && taken.every((other) => clear(placeOf(cell), other)));
}
