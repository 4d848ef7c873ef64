// Ships seen from above. A cell is 100 units wide; each kind is drawn as `shipOf` lays it, from the middle of A1.
import { cornerOf, range } from "../state/cells.js";
import { extentOf, identify, shipOf } from "../state/ships.js";
import { el } from "./dom.js";

/** @import { Ship } from "../state/survey.js" */

/** @type {(part: string, d: string) => ReturnType<typeof el>} */
const path = (part, d) => el(`path.${part}`, { d });

/** @type {(part: string, x: number, width: number, height: number, y?: number) => ReturnType<typeof el>} */
const block = (part, x, width, height, y = 0) =>
  el(`rect.${part}`, {
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
    rx: Math.min(width, height) / 3.5,
  });

/**
 * @param {number} length from the first cell's middle to the last one's
 * @param {number} beam half the width
 * @param {number} overhang
 */
function outline(length, beam, overhang) {
  const [stern, bow, shoulder] = [-overhang + 3, length + overhang, length - 50];
  const aft = `Q${stern} ${beam} ${stern} 0Q${stern} ${-beam} -8 ${-beam}`;
  return `M-8 ${-beam}H${shoulder}Q${length + 12} ${-beam} ${bow} 0Q${length + 12} ${beam} ${shoulder} ${beam}H-8${aft}Z`;
}

/** @type {(length: number, beam: number) => ReturnType<typeof el>[]} */
const hull = (length, beam) => [
  path("hull", outline(length, beam, 46)),
  path("deck", outline(length, beam - 7, 35)),
];

/** @type {(x: number, heading: 1 | -1) => ReturnType<typeof el>[]} */
const turret = (x, heading) => [
  path("barrel", `M${x} -5h${31 * heading}M${x} 5h${31 * heading}`),
  block("steel", x, 28, 26),
];

/** @type {(x: number, width: number) => ReturnType<typeof el>[]} */
const bridge = (x, width) => [
  block("steel", x, width, 32),
  path("glass", `M${x + width / 2 - 12} -8q6 8 0 16`),
  block("funnel", x - width / 2 + 17, 15, 15),
];

/** @type {(x: number, y: number) => ReturnType<typeof el>} */
const plane = (x, y) => path("plane", `M${x + 15} ${y}l-11-3-8-11h-4l2 11-6 1-3-4v12l3-4 6 1-2 11h4l8-11z`);

/** @type {Record<string, () => import("../vendor/preact/preact.module.js").ComponentChildren>} */
const byKind = {
  1: () => [
    path("hull", "M-33-5l-10-12v34l10-12zM14-27h9l3 54h-12z"),
    path("hull", "M-42 0Q-26-20 0-20H20Q45-19 45 0T20 20H0Q-26 20-42 0Z"),
    path("deck", "M-31 0Q-19-14 0-14H20Q38-13 38 0T20 14H0Q-19 14-31 0Z"),
    block("steel", 7, 30, 15),
    block("funnel", 12, 7, 7),
  ],
  2: () => [hull(100, 27), bridge(22, 56), turret(78, 1), block("funnel", -20, 9, 20)],
  3: () => [hull(200, 30), turret(14, -1), bridge(95, 76), block("funnel", 96, 15, 15), turret(168, 1)],
  4: () => [
    hull(300, 34),
    turret(16, -1),
    block("steel", 62, 22, 38),
    bridge(132, 92),
    block("funnel", 130, 15, 15),
    turret(210, 1),
    turret(272, 1),
  ],
  5: () => [
    path("hull", "M-42-28L-20-38H350L443-18V18L350 38H-20L-42 28Z"),
    path("deck", "M-35-23L-18-31H349L436-13V13L349 31H-18L-35 23Z"),
    path("runway", "M-20 0H425"),
    block("steel", 225, 74, 22, 25),
    block("funnel", 212, 22, 9, 25),
    plane(35, -14),
    plane(85, -14),
    plane(135, -14),
    plane(330, 0),
  ],
  T: () =>
    el(
      "g",
      { transform: "translate(0 100)" },
      path(
        "hull",
        "M-40-128L-24-142H24L40-128V-62L64-38H170L243-18V18L170 38H64L40 62V128L24 142H-24L-40 128Z",
      ),
      path(
        "deck",
        "M-33-125L-21-135H21L33-125V-59L61-31H169L236-13V13L169 31H61L33 59V125L21 135H-21L-33 125Z",
      ),
      path("runway", "M-20 0H225"),
      block("steel", 0, 36, 64, 92),
      block("funnel", 0, 14, 22, 92),
      plane(0, -105),
      plane(0, -62),
      plane(140, 0),
    ),
  V: () => [
    [0, 200].map((x) => block("hull", x, 30, 84, 100)),
    path("hull", "M100-8L232 84Q244 118 212 122L100 58L-12 122Q-44 118-32 84Z"),
    path("deck", "M100 2L225 89Q232 111 213 114L100 49L-13 114Q-32 111-25 89Z"),
    path("hull", "M100-42Q122-36 120 10L108 84L132 96V106H68V96L92 84L80 10Q78-36 100-42Z"),
    block("steel", 100, 22, 38, 0),
    path("barrel", "M72-40H128"),
    [0, 200].map((x) => block("funnel", x, 18, 18, 96)),
  ],
};

/** One of six cells or more, with as many guns as its length has room for. @param {number} size */
function battleship(size) {
  const middle = size * 50 - 50;
  const guns = range(size - 4).map((gun) => gun * 68 + 20);
  return [
    hull(middle * 2, 38),
    guns.map((x) => [turret(x, -1), turret(middle * 2 - x - 14, 1)]),
    block("steel", middle - 66, 44, 44),
    block("funnel", middle - 66, 18, 22),
    bridge(middle + 22, 112),
    block("funnel", middle + 16, 15, 15),
  ];
}

/**
 * @param {Ship & { key?: number, state?: string }} ship with a `key`, it glides when its cells change
 */
export function shipArt({ cells, seat, look, fresh, key, state }) {
  // Only a server that cheats reveals a ship of no known shape, and the check of fair play says so.
  const { kind, turns } = identify(cells) ?? { kind: "1", turns: 0 };
  const [{ row, col }, { rows, cols }, model] = [cornerOf(cells), extentOf(cells), extentOf(shipOf(kind))];
  const transform =
    `translate(${col * 100 + cols * 50}px, ${row * 100 + rows * 50}px) rotate(${turns * 90}deg) ` +
    `translate(${50 - model.cols * 50}px, ${50 - model.rows * 50}px)`;
  return el(
    `g.ship.${look}.seat-${seat}`,
    {
      key: key ?? `${seat} ${[...cells].sort()}`,
      class: { fresh, [state ?? ""]: state },
      style: { transform },
    },
    byKind[kind]?.() ?? battleship(cells.length),
  );
}

/**
 * A ship by itself, for a list of the fleet.
 * @param {string} kind
 * @param {number} seat
 * @param {boolean} [sunk]
 */
export function shipIcon(kind, seat, sunk) {
  const cells = shipOf(kind);
  const { rows, cols } = extentOf(cells);
  return el(
    "svg.ship-icon",
    { viewBox: `0 0 ${cols * 100} ${rows * 100}`, style: { "--cols": cols }, "aria-hidden": true },
    shipArt({ cells, seat, look: sunk ? "sunk" : "afloat" }),
    sunk && path("strike", `M0 ${rows * 50}H${cols * 100}`),
  );
}
