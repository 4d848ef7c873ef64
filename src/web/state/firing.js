// Marking cells, and firing at them.
import { cellAt, inside, placeOf, wordsOf } from "./cells.js";
import { lookAtGames } from "./games.js";
import { ask, untilAnswered } from "./session.js";
import { asRefusal, attempt, changed, state } from "./store.js";
import { about, checkAim } from "./table.js";

/** @import { Place } from "./cells.js" */
/** @import { Match } from "./match.js" */

/**
 * @param {Match} match
 * @param {string} order a cell, or those of a salvo
 * @param {number} [round] in melee
 */
export async function fire(match, order, round) {
  match.aimed = order;
  const line = about(match, "fire", order, round ? `round=${round}` : null);
  if (!(await attempt(line, () => ask(line)))) {
    match.aimed = "";
    checkAim(match).catch(asRefusal);
  }
  if (match.slow) void lookAtGames();
  changed();
}

/**
 * @param {Match} match
 * @param {string} order
 */
export function writeOrder(match, order) {
  match.notes.order = order;
  state.refusals.delete("order");
  changed();
}

/**
 * @param {Match} match a solo
 * @param {string[]} cells
 */
async function fireCells(match, cells) {
  /** @param {string} cell */
  const isUntried = (cell) => !match.events.some(({ fields }) => fields.cell === cell);
  match.flying.push(...cells);
  try {
    await untilAnswered(async (again) => {
      const arrived = again && !cells.some(isUntried);
      match.notes.report = arrived ? null : (await ask(about(match, "fire", ...cells))).fields;
    });
    return true;
  } catch (error) {
    state.refusals.set("order", asRefusal(error));
    return false;
  } finally {
    match.flying = match.flying.filter((cell) => !cells.includes(cell));
    changed();
  }
}

/** @param {Match} match */
export async function fireOrder(match) {
  const { order } = match.notes;
  if (!wordsOf(order).length) return;
  // Cleared at once, so that a quick player can mark the next cells while this order is on its way.
  writeOrder(match, "");
  if (!(await fireCells(match, wordsOf(order)))) match.notes.order ||= order;
  changed();
}

/**
 * Marks a cell of a solo or takes its mark off, or else fires at that cell alone.
 * @param {Match} match
 * @param {string} cell
 */
export function markCell(match, cell) {
  const marked = wordsOf(match.notes.order);
  const others = marked.filter((other) => other !== cell);
  const marks = !state.prefs.rapidFire && others.length === marked.length;
  writeOrder(match, (marks ? [...others, cell].slice(-match.rules.shots) : others).join(" "));
  if (state.prefs.rapidFire) void fireCells(match, [cell]);
}

/** A turn of a duel whose cells are marked before they are fired at. The marks outlast a reload and a timeout. */
export class Salvo {
  /**
   * @param {Match} match
   * @param {number} due how many cells the order must name
   * @param {(cell: string) => boolean} isOpen
   */
  constructor(match, due, isOpen) {
    this.match = match;
    this.due = due;
    this.isOpen = isOpen;
    this.marked = wordsOf(match.notes.order).filter(isOpen).slice(0, due);
    this.left = due - this.marked.length;
  }

  /** Marks a cell or takes its mark off. With none left, the newest mark moves there. @param {string} cell */
  toggle(cell) {
    const others = this.marked.filter((other) => other !== cell);
    const cells = this.marked.includes(cell) ? others : [...others.slice(0, this.due - 1), cell];
    writeOrder(this.match, cells.join(" "));
  }

  /** Moves the newest mark to the next cell that can take it. @param {Place} step */
  nudge(step) {
    const { match, marked } = this;
    if (!marked.length) return;
    const place = placeOf(marked[marked.length - 1]);
    do {
      place.row += step.row;
      place.col += step.col;
      if (!inside(match.rules, place)) return;
    } while (!this.isOpen(cellAt(place)) || marked.includes(cellAt(place)));
    writeOrder(match, [...marked.slice(0, -1), cellAt(place)].join(" "));
  }

  fire() {
    if (!this.left) void fire(this.match, this.marked.join(" "));
  }
}
