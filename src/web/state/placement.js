// The preview of a fleet as it is moved about. The server has the last word on it.
import { cornerOf, inside, range } from "./cells.js";
import { extentOf, hasRoom, movedTo, quarterTurned } from "./ships.js";

/** @import { Grid, Place } from "./cells.js" */
/** @typedef {Pick<import("./match.js").Match, "rules" | "fleet">} Harbour */

/**
 * A ship laid from a corner, pushed back onto the board if it sticks out.
 * @param {Grid} grid
 * @param {string[]} ship
 * @param {Place} corner
 */
export function laid(grid, ship, corner) {
  const { rows, cols } = extentOf(ship);
  const row = Math.max(0, Math.min(corner.row, grid.rows - rows));
  const col = Math.max(0, Math.min(corner.col, grid.cols - cols));
  return movedTo(ship, { row, col });
}

/**
 * @param {Harbour} match
 * @param {number} index of the ship that would move
 * @param {string[]} cells
 */
export const fits = ({ rules, fleet }, index, cells) =>
  hasRoom(
    rules,
    cells,
    fleet.filter((_, other) => other !== index),
  );

/**
 * The next free place in a direction, past any ship in the way.
 * @param {Harbour} match
 * @param {number} index
 * @param {Place} step
 */
export function nudged(match, index, step) {
  const ship = match.fleet[index];
  const corner = cornerOf(ship);
  for (;;) {
    corner.row += step.row;
    corner.col += step.col;
    if (!inside(match.rules, corner)) return ship;
    const cells = movedTo(ship, corner);
    if (fits(match, index, cells)) return cells;
  }
}

/**
 * The ship turned a quarter, at the nearest place that has room for it. Where none has, a bent one turns further.
 * @param {Harbour} match
 * @param {number} index
 */
export function turned(match, index) {
  const ship = match.fleet[index];
  const from = cornerOf(ship);
  /** @param {Place} place */
  const distance = ({ row, col }) => Math.hypot(row - from.row, col - from.col);
  const corners = range(match.rules.rows)
    .flatMap((row) => range(match.rules.cols).map((col) => ({ row, col })))
    .sort((a, b) => distance(a) - distance(b));
  for (let turns = 1, shape = quarterTurned(ship); turns < 4; ++turns, shape = quarterTurned(shape)) {
    const corner = corners.find((each) => fits(match, index, movedTo(shape, each)));
    if (corner) return movedTo(shape, corner);
  }
  return ship;
}
