// What the page must know of each game before the server has started one: it is for drawing only.

/** @typedef {"duel" | "solo" | "minefield" | "melee"} Mode */

/** @type {Mode[]} */
export const modes = ["duel", "solo", "minefield", "melee"];

/** @type {Record<string, { rows: number, cols: number }>} */
export const grids = {
  duel: { rows: 10, cols: 10 },
  solo: { rows: 10, cols: 10 },
  minefield: { rows: 7, cols: 7 },
  melee: { rows: 5, cols: 5 },
};

export const levels = /** @type {const} */ (["easy", "normal", "hard"]);
export const duelShipSizes = [5, 4, 3, 3, 2];
export const soloShipSizes = [5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
export const cellsInAnOrder = 3;

/** @param {number} seats */
export const minefieldShips = (seats) => (seats === 3 ? 8 : 6);

/** @param {string} name */
export const isComputer = (name) => name.startsWith("bot-");

/** @param {string} name */
export const isAccount = (name) => !/^(bot|guest|deleted)-/.test(name);
