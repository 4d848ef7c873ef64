// The preview of a duel's fleet as it is moved about. The server has the last word on it.
import { cellAt, cornerOf, inside, isUpright, range } from "./cells.js";
import { grids } from "./modes.js";

/** @import { Place } from "./cells.js" */

const grid = grids.duel;

/**
 * A ship laid from a corner, pushed back onto the board if it sticks out.
 * @param {Place} corner
 * @param {number} size
 * @param {boolean} upright
 */
export function laid(corner, size, upright) {
  const row = Math.max(0, Math.min(corner.row, grid.rows - (upright ? size : 1)));
  const col = Math.max(0, Math.min(corner.col, grid.cols - (upright ? 1 : size)));
  return range(size).map((step) => cellAt(upright ? { row: row + step, col } : { row, col: col + step }));
}

/**
 * @param {string[][]} fleet
 * @param {number} index of the ship that would move
 * @param {string[]} cells
 */
export const fits = (fleet, index, cells) =>
  fleet.every((ship, other) => other === index || !ship.some((cell) => cells.includes(cell)));

/**
 * The next free place in a direction, past any ship in the way.
 * @param {string[][]} fleet
 * @param {number} index
 * @param {Place} step
 */
export function nudged(fleet, index, step) {
  const ship = fleet[index];
  const corner = cornerOf(ship);
  for (;;) {
    corner.row += step.row;
    corner.col += step.col;
    if (!inside(grid, corner)) return ship;
    const cells = laid(corner, ship.length, isUpright(ship));
    if (fits(fleet, index, cells)) return cells;
  }
}

/**
 * The ship turned a quarter, at the nearest place that has room for it.
 * @param {string[][]} fleet
 * @param {number} index
 */
export function turned(fleet, index) {
  const ship = fleet[index];
  const from = cornerOf(ship);
  /** @param {Place} place */
  const distance = ({ row, col }) => Math.hypot(row - from.row, col - from.col);
  return (
    range(grid.rows)
      .flatMap((row) => range(grid.cols).map((col) => ({ row, col })))
      .sort((a, b) => distance(a) - distance(b))
      .map((corner) => laid(corner, ship.length, !isUpright(ship)))
      .find((cells) => fits(fleet, index, cells)) ?? ship
  );
}
