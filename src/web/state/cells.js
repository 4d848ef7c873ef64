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

/**
 * The cells that touch these, if only at a corner.
 * @param {Grid} grid
 * @param {string[]} cells
 */
export function around(grid, cells) {
  const near = cells
    .map(placeOf)
    .flatMap(({ row, col }) =>
      range(9).map((at) => ({ row: row + Math.floor(at / 3) - 1, col: col + (at % 3) - 1 })),
    )
    .filter((place) => inside(grid, place))
    .map(cellAt);
  return [...new Set(near)].filter((cell) => !cells.includes(cell));
}

/** On a phone, its cells are smaller than a fingertip. @param {Grid} grid */
export const isDense = ({ rows, cols }) => Math.max(rows, cols) > 10;

/** @param {string} order as typed, such as `A1 j10, B3` */
export const wordsOf = (order) => order.toUpperCase().match(/[^\s,]+/g) ?? [];

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);
