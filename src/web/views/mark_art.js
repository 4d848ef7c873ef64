// What shots leave on a board. Each kind has its own shape, so that none is told by colour alone.
import { placeOf, range } from "../state/cells.js";
import { el } from "./dom.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Mark } from "../state/survey.js" */

/** @type {(points: number, outer: number, inner: number) => string} */
const star = (points, outer, inner) =>
  range(points * 2)
    .map((step) => {
      const radius = step % 2 ? inner : outer;
      const angle = (step * Math.PI) / points;
      return `${(Math.sin(angle) * radius).toFixed(1)},${(-Math.cos(angle) * radius).toFixed(1)}`;
    })
    .join(" ");

const blaze = star(9, 35, 21);
const core = star(7, 19, 11);
const coachStar = star(5, 33, 15);

const flames = () => [el("polygon.blaze", { points: blaze }), el("polygon.core", { points: core })];

const cross = () => el("path.cross", { d: "M-13-13L13 13M13-13L-13 13" });

const mine = () => [
  el("path.spikes", { d: "M0-31V31M-31 0H31M-22-22L22 22M22-22L-22 22" }),
  el("circle.casing", { r: 21 }),
  el("circle.glint", { cx: -7, cy: -7, r: 5 }),
];

/**
 * The numbers of seats, in a row along the cell's foot.
 * @param {number[]} seats
 * @param {number} radius
 */
function seatTags(seats, radius) {
  const shown = seats.length > 3 ? seats.slice(0, 2) : seats;
  const labels = shown.map((seat) => ({ seat, text: `${seat + 1}` }));
  if (shown !== seats) labels.push({ seat: -1, text: `+${seats.length - 2}` });
  return labels.map(({ seat, text }, index) =>
    el(
      `g.tag.seat-${seat}`,
      { transform: `translate(${47 - radius - (labels.length - 1 - index) * radius * 2} ${47 - radius})` },
      el("circle", { r: radius }),
      el("text", { y: radius * 0.45, "font-size": radius * 1.3 }, text),
    ),
  );
}

/**
 * @param {string} selector
 * @param {string} cell
 * @param {string} key
 * @param {...Content} children
 */
function atCell(selector, cell, key, ...children) {
  const { row, col } = placeOf(cell);
  return el(selector, { key, transform: `translate(${col * 100 + 50} ${row * 100 + 50})` }, ...children);
}

/**
 * @param {Mark} mark
 * @param {{ onWreck: boolean, besideOwn: boolean, tagRadius: number }} setting
 */
export function markArt({ cell, kind, seats, index, fresh }, { onWreck, besideOwn, tagRadius }) {
  const burning = kind === "hit" || kind === "damage";
  /** @type {Content} */
  let art = flames();
  if (kind === "water")
    art = [el("circle.pool", { r: 36 }), el("circle.ring", { r: 21 }), el("circle.drop", { r: 9 })];
  if (kind === "mine") art = mine();
  if (kind === "bomb") art = [el("circle.warning", { r: 40 }), mine()];
  if (kind === "damage") art = [el("circle.breach", { r: 25 }), cross()];
  if (burning && onWreck) art = cross();
  // Flames would read as damage to the ship, so the numbers alone say who was hit.
  if (burning && besideOwn) art = null;

  const debris = range(8).map((step) =>
    el("g", { transform: `rotate(${step * 45 + 20})` }, el("circle.debris", { r: step % 2 ? 5 : 8 })),
  );
  return atCell(
    `g.mark.${kind}${fresh ? ".fresh" : ""}`,
    cell,
    `${cell} ${kind} ${index}`,
    // In melee a bomb may be dropped where one's own ship lies; it then keeps to a corner.
    el("g", { transform: besideOwn ? "translate(32 32) scale(0.5)" : undefined }, el("g.art", null, art)),
    seatTags(seats, tagRadius),
    fresh && el("g.burst", null, el("circle.wave", { r: 46 }), el("circle.wave.late", { r: 46 }), debris),
  );
}

/** @param {string} cell */
export const newestArt = (cell) =>
  atCell(
    "g.newest",
    cell,
    `newest ${cell}`,
    el("path", { d: "M-44-24V-44H-24M24-44H44V-24M44 24V44H24M-24 44H-44V24" }),
  );

/** @param {string} cell */
export const aimArt = (cell) =>
  atCell(
    "g.aim",
    cell,
    `aim ${cell}`,
    el("g.art", null, el("circle", { r: 27 }), el("path", { d: "M0-42V-14M0 42V14M-42 0H-14M42 0H14" })),
  );

/**
 * @param {string} cell
 * @param {boolean} taken the shot went there too, and the star makes room for its mark
 */
export const coachArt = (cell, taken) =>
  atCell(
    "g.coach",
    cell,
    `coach ${cell}`,
    el("circle.halo", { r: 46 }),
    el("circle", { r: 46 }),
    el("polygon", { points: coachStar, transform: taken ? "translate(32 -32) scale(0.8)" : undefined }),
  );
