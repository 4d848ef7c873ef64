// A board: a drawing of the sea, under a grid of cells for pointer, keyboard and screen reader.
import { cellAt, inside, isDense, placeOf, range, rowLetter } from "../state/cells.js";
import { listed, t, tc } from "../text/translate.js";
import { Component, h } from "../vendor/preact/preact.module.js";
import { el } from "./dom.js";
import { aimArt, coachArt, markArt, newestArt } from "./mark_art.js";
import { shipArt } from "./ship_art.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Grid, Place } from "../state/cells.js" */
/** @import { Picture } from "../state/survey.js" */
/**
 * @typedef {object} BoardProps
 * @property {Picture} picture
 * @property {string} label
 * @property {string[]} [names] by seat, on a board that several fleets share
 * @property {string[]} [aims]
 * @property {string} [guide] the cell whose row and column are lit
 * @property {string[]} [coach] the cells that the coach would have chosen
 * @property {(cell: string) => boolean} [canPick] absent while no cell can be
 * @property {(cell: string) => void} [onPick]
 * @property {boolean} [marking] a pick fires nothing, and a second takes it back
 */

/** @type {Record<string, Place>} */
export const arrows = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/**
 * @param {Picture} picture
 * @param {Pick<BoardProps, "aims" | "guide" | "coach">} [extras]
 */
export function sea(
  { rows, cols, ships, marks, shaded = [], layered },
  { aims = [], guide, coach = [] } = {},
) {
  const lines = [
    ...range(rows - 1).map((row) => `M0 ${row * 100 + 100}H${cols * 100}`),
    ...range(cols - 1).map((col) => `M${col * 100 + 100} 0V${rows * 100}`),
  ];
  const swell = range(rows * cols)
    .filter((index) => (index * index + 3 * index) % 11 === 4)
    .map(
      (index) => `M${(index % cols) * 100 + 26} ${Math.floor(index / cols) * 100 + 68}q8-9 16 0t16 0t16 0`,
    );
  const shots = marks.filter(({ kind }) => kind !== "damage");
  const last = Math.max(0, ...shots.map(({ index }) => index));
  const newest = shots.filter(({ index }) => index === last).map(({ cell }) => cell);
  const shade = shaded.map(placeOf).map(({ row, col }) => `M${col * 100} ${row * 100}h100v100h-100z`);
  const hatching = shaded
    .map(placeOf)
    .map(({ row, col }) => `M${col * 100} ${row * 100 + 50}l50-50m-50 100l100-100m-50 100l50-50`);
  const lit = guide && placeOf(guide);
  const tagRadius = cols > 5 ? 19 : 14;
  const markArts = marks.map((mark) => {
    const ship = ships.find(({ cells }) => cells.includes(mark.cell));
    const besideOwn = Boolean(layered && ship && mark.kind !== "damage");
    return markArt(mark, { onWreck: ship?.look === "sunk" && !besideOwn, besideOwn, tagRadius });
  });
  return el(
    "svg.sea",
    { viewBox: `0 0 ${cols * 100} ${rows * 100}`, "aria-hidden": true },
    el("path.swell", { d: swell.join("") }),
    shaded.length > 0 && [
      el("path.shade", { d: shade.join("") }),
      el("path.hatching", { d: hatching.join("") }),
    ],
    lit &&
      el("path.guide", { d: `M0 ${lit.row * 100 + 50}H${cols * 100}M${lit.col * 100 + 50} 0V${rows * 100}` }),
    el("path.lines", { d: lines.join("") }),
    el("g", null, ships.map(shipArt)),
    el("g", null, newest.map(newestArt)),
    el("g", null, markArts),
    el(
      "g",
      null,
      coach.map((cell) => coachArt(cell, newest.includes(cell))),
    ),
    el("g", null, aims.map(aimArt)),
  );
}

/**
 * The letters and numbers around a sea.
 * @param {Grid} grid
 * @param {...Content} layers
 */
export function framed({ rows, cols }, ...layers) {
  /** @type {(side: string, labels: (string | number)[]) => Content} */
  const ruler = (side, labels) =>
    el(
      `.ruler.${side}`,
      { "aria-hidden": true },
      labels.map((label) => el("span", null, label)),
    );
  return el(
    ".board",
    { class: { dense: isDense({ rows, cols }) }, style: { "--rows": rows, "--cols": cols } },
    ruler(
      "across",
      range(cols).map((col) => col + 1),
    ),
    ruler("down", range(rows).map(rowLetter)),
    el(".waters", null, ...layers),
  );
}

const markWords = () => ({
  water: tc("on a cell", "water"),
  hit: tc("on a cell", "hit"),
  bomb: tc("on a cell", "bomb"),
  mine: tc("on a cell", "unexploded bomb"),
  damage: tc("on a cell", "damaged"),
});

/**
 * @param {BoardProps} props
 * @param {string} cell
 */
function cellLabel({ picture, names, coach, aims }, cell) {
  const words = [cell];
  const ship = picture.ships.find(({ cells }) => cells.includes(cell));
  if (ship) words.push(ship.look === "sunk" ? t("sunken ship") : t("ship"));
  for (const { kind, seats } of picture.marks.filter((mark) => mark.cell === cell)) {
    words.push(markWords()[kind]);
    if (names && seats.length) words.push(listed(seats.map((seat) => names[seat])));
  }
  if (words.length === 1 && picture.shaded?.includes(cell)) words.push(t("no ship can be here"));
  if (aims?.includes(cell)) words.push(t("marked"));
  if (coach?.includes(cell)) words.push(t("the coach's choice"));
  return words.join(", ");
}

/** @extends {Component<BoardProps, { cursor: string }>} */
class Board extends Component {
  /** @override */
  state = { cursor: "A1" };

  /** @param {string} cell */
  pick(cell) {
    if (this.props.canPick?.(cell)) this.props.onPick?.(cell);
  }

  /** @param {KeyboardEvent} event */
  onKeyDown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { picture } = this.props;
    const cell = /** @type {HTMLElement} */ (event.target).dataset.cell ?? "A1";
    const { row, col } = placeOf(cell);
    const step = { ...arrows, Home: { row: 0, col: -col }, End: { row: 0, col: picture.cols - 1 - col } }[
      event.key
    ];
    if (step) {
      const next = { row: row + step.row, col: col + step.col };
      const cells = /** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("[data-cell]");
      if (inside(picture, next))
        /** @type {HTMLElement} */ (cells[next.row * picture.cols + next.col]).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      /** @type {HTMLElement} */ (event.target).click();
    } else {
      return;
    }
    event.preventDefault();
  };

  /** @param {string} cell */
  cell(cell) {
    const open = Boolean(this.props.canPick?.(cell));
    return el(".cell", {
      role: "gridcell",
      class: { open },
      tabIndex: cell === this.state.cursor ? 0 : -1,
      "data-cell": cell,
      "data-taps": this.props.marking ? "many" : "one",
      "aria-label": cellLabel(this.props, cell),
      "aria-disabled": this.props.onPick && !open,
      // A board that is only looked at leaves the arrow keys to a replay, unless it is reached by Tab.
      onMouseDown: (/** @type {MouseEvent} */ event) => this.props.onPick || event.preventDefault(),
      onClick: () => this.pick(cell),
      onFocus: () => this.setState({ cursor: cell }),
    });
  }

  /** @override */
  render() {
    const { picture, label, aims, guide, coach } = this.props;
    const rows = range(picture.rows).map((row) =>
      el(
        "",
        { role: "row" },
        range(picture.cols).map((col) => this.cell(cellAt({ row, col }))),
      ),
    );
    return framed(
      picture,
      sea(picture, { aims, guide, coach }),
      el(".cells", { role: "grid", "aria-label": label, onKeyDown: this.onKeyDown }, rows),
    );
  }
}

/** @param {BoardProps} props */
export const board = (props) => h(Board, props);
