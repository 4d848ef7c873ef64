// Cells such as `B7`, and their places on a board.

/** @typedef {{ row: number, col: number }} Place */
/** @typedef {{ rows: number, cols: number }} Grid */

/** @param {number} row */
export const rowLetter = (row) => String.fromCharCode(65 + row);

/** @param {Place} place */
export const cellAt = ({ row, col }) => rowLetter(row) + (col + 1);

/**
 * @param {string} cell
 * @returns {Place}
 */
export const placeOf = (cell) => ({ row: cell.charCodeAt(0) - 65, col: Number(cell.slice(1)) - 1 });

/**
 * @param {Grid} grid
 * @param {Place} place
 */
export const inside = (grid, { row, col }) => row >= 0 && row < grid.rows && col >= 0 && col < grid.cols;

/**
 * @param {Grid} grid
 * @param {string} text which may be no cell at all
 */
export const onBoard = (grid, text) => /^[A-Z][1-9]\d?$/.test(text) && inside(grid, placeOf(text));

/** @param {string[]} cells */
export const inReadingOrder = (cells) =>
  [...cells].sort((a, b) => placeOf(a).row - placeOf(b).row || placeOf(a).col - placeOf(b).col);

/** @param {string[]} ship */
export function cornerOf(ship) {
  const places = ship.map(placeOf);
  return { row: Math.min(...places.map(({ row }) => row)), col: Math.min(...places.map(({ col }) => col)) };
}

/** @param {string} order as typed, such as `A1 j10, B3` */
export const wordsOf = (order) => order.toUpperCase().match(/[^\s,]+/g) ?? [];

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);
