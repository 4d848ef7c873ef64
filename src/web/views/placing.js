// Arranging a duel's fleet: drag a ship to move it and tap it to turn it, or use the arrows and Enter.
import { cornerOf, isUpright } from "../state/cells.js";
import { grids } from "../state/modes.js";
import { fits, laid, nudged, turned } from "../state/placement.js";
import { moveShip } from "../state/play.js";
import { t } from "../text/translate.js";
import { Component, h } from "../vendor/preact/preact.module.js";
import { arrows, framed, sea } from "./board.js";
import { el } from "./dom.js";

/** @import { Match } from "../state/match.js" */
/** @typedef {{ index: number, x: number, y: number, cellSize: number, cells: string[], moved: boolean }} Drag */

const grid = grids.duel;
/** A finger that strays less than this many pixels has tapped. */
const tapSlop = 8;

/** @extends {Component<{ match: Match }, { drag: Drag | null }>} */
class Placing extends Component {
  /** @override */
  state = { drag: /** @type {Drag | null} */ (null) };
  /** The click that ends a drag must not turn the ship. */
  dragEndedAt = -Infinity;

  /** @type {(index: number, cells: string[]) => void} */
  move = (index, cells) => {
    const { match } = this.props;
    const elsewhere = cells.join() !== match.fleet[index].join();
    if (elsewhere && fits(match.fleet, index, cells)) void moveShip(match, index, cells);
  };

  /** @type {(index: number, event: PointerEvent) => void} */
  grab = (index, event) => {
    if (event.button !== 0) return;
    const handle = /** @type {HTMLElement} */ (event.currentTarget);
    handle.setPointerCapture(event.pointerId);
    const cellSize = Math.min(handle.offsetWidth, handle.offsetHeight);
    const cells = this.props.match.fleet[index];
    this.setState({ drag: { index, x: event.clientX, y: event.clientY, cellSize, cells, moved: false } });
  };

  /** @param {PointerEvent} event */
  pull = (event) => {
    const { drag } = this.state;
    if (!drag) return;
    const ship = this.props.match.fleet[drag.index];
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    const from = cornerOf(ship);
    const corner = {
      row: from.row + Math.round(down / drag.cellSize),
      col: from.col + Math.round(across / drag.cellSize),
    };
    const moved = drag.moved || Math.hypot(across, down) > tapSlop;
    this.setState({ drag: { ...drag, moved, cells: laid(corner, ship.length, isUpright(ship)) } });
  };

  /** @param {PointerEvent} event */
  drop = (event) => {
    const { drag } = this.state;
    this.setState({ drag: null });
    if (!drag?.moved) return;
    this.dragEndedAt = event.timeStamp;
    this.move(drag.index, drag.cells);
  };

  /** @type {(index: number, event: KeyboardEvent) => void} */
  press = (index, event) => {
    const { fleet } = this.props.match;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in arrows) this.move(index, nudged(fleet, index, arrows[event.key]));
    else if (event.key.toLowerCase() === "r") this.move(index, turned(fleet, index));
    else return;
    event.preventDefault();
  };

  /** @type {(cells: string[], index: number) => ReturnType<typeof el>} */
  handle = (cells, index) => {
    const { row, col } = cornerOf(cells);
    const [down, across] = isUpright(cells) ? [cells.length, 1] : [1, cells.length];
    return el("button.handle", {
      type: "button",
      style: { gridArea: `${row + 1} / ${col + 1} / span ${down} / span ${across}` },
      "aria-label": t("shipAt", { size: cells.length, from: cells[0], to: cells.at(-1) }),
      "aria-describedby": "placing-keys",
      onPointerDown: (/** @type {PointerEvent} */ event) => this.grab(index, event),
      onPointerMove: this.pull,
      onPointerUp: this.drop,
      // Left alone, a quick drag ends in an unseen fling, and Chromium spends the next tap on stopping it.
      ontouchmove: (/** @type {TouchEvent} */ event) => this.state.drag?.moved && event.preventDefault(),
      onPointerCancel: () => this.setState({ drag: null }),
      onKeyDown: (/** @type {KeyboardEvent} */ event) => this.press(index, event),
      onClick: (/** @type {MouseEvent} */ event) => {
        if (event.timeStamp - this.dragEndedAt > 50) this.move(index, turned(this.props.match.fleet, index));
      },
    });
  };

  /** @override */
  render() {
    const { fleet, seat } = this.props.match;
    const { drag } = this.state;
    const ships = fleet.map((cells, key) => {
      const ship = { cells, key, seat: seat ?? 0, look: /** @type {const} */ ("afloat") };
      if (drag?.index !== key) return ship;
      return { ...ship, cells: drag.cells, state: fits(fleet, key, drag.cells) ? "lifted" : "blocked" };
    });
    return framed(
      grid,
      sea({ ...grid, ships, marks: [] }),
      el(".handles", { role: "group", "aria-label": t("yourFleet") }, fleet.map(this.handle)),
      el("p.unseen", { id: "placing-keys" }, t("placingKeys")),
    );
  }
}

/** @param {Match} match */
export const placingBoard = (match) => h(Placing, { match });
