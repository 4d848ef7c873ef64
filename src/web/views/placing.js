// Arranging a fleet: drag a ship to move it and tap it to turn it, or use the arrows and Enter.
import { around, cornerOf, placeOf } from "../state/cells.js";
import { fits, laid, nudged, turned } from "../state/placement.js";
import { moveShip } from "../state/play.js";
import { extentOf, isBent } from "../state/ships.js";
import { notify } from "../state/store.js";
import { listed, t } from "../text/translate.js";
import { Component, h } from "../vendor/preact/preact.module.js";
import { arrows, framed, sea } from "./board.js";
import { el } from "./dom.js";

/** @import { Match } from "../state/match.js" */
/** @typedef {{ index: number, x: number, y: number, cellSize: number, cells: string[], moved: boolean }} Drag */

/** A finger that strays less than this many pixels has tapped. */
const tapSlop = 8;

/** @extends {Component<{ match: Match }, { drag: Drag | null, keyed: number }>} `keyed` is the ship that the keys move */
class Placing extends Component {
  /** @override */
  state = { drag: /** @type {Drag | null} */ (null), keyed: -1 };
  /** The click that ends a drag must not turn the ship. */
  dragEndedAt = -Infinity;

  /** @type {(index: number, cells: string[]) => void} */
  move = (index, cells) => {
    const { match } = this.props;
    const elsewhere = cells.join() !== match.fleet[index].join();
    if (elsewhere && fits(match, index, cells)) void moveShip(match, index, cells);
  };

  /** @param {number} index */
  turn(index) {
    const { match } = this.props;
    const cells = turned(match, index);
    if (cells.length > 1 && `${cells}` === `${match.fleet[index]}`)
      notify(t("There is no room to turn that ship."));
    this.move(index, cells);
  }

  /** @type {(index: number, event: PointerEvent) => void} */
  grab = (index, event) => {
    if (event.button !== 0) return;
    const handle = /** @type {HTMLElement} */ (event.currentTarget);
    handle.setPointerCapture(event.pointerId);
    const cells = this.props.match.fleet[index];
    const cellSize = handle.offsetWidth / extentOf(cells).cols;
    this.setState({
      keyed: -1,
      drag: { index, x: event.clientX, y: event.clientY, cellSize, cells, moved: false },
    });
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
    this.setState({ drag: { ...drag, moved, cells: laid(this.props.match.rules, ship, corner) } });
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
    const { match } = this.props;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in arrows) this.move(index, nudged(match, index, arrows[event.key]));
    else if (event.key.toLowerCase() === "r") this.turn(index);
    else return;
    this.setState({ keyed: index });
    event.preventDefault();
  };

  /** @type {(cells: string[], index: number) => ReturnType<typeof el>} */
  handle = (cells, index) => {
    const { row, col } = cornerOf(cells);
    const { rows, cols } = extentOf(cells);
    // Only its own cells take the pointer: another ship may lie in the crook of a bent one.
    const grips = cells
      .map(placeOf)
      .map((place) => el("span", { style: { gridArea: `${place.row - row + 1} / ${place.col - col + 1}` } }));
    return el(
      "button.handle",
      {
        type: "button",
        class: { bent: isBent(cells) },
        "data-taps": "many",
        style: { gridArea: `${row + 1} / ${col + 1} / span ${rows} / span ${cols}` },
        "aria-label":
          isBent(cells) || cells.length === 1
            ? t("Ship on {cells}", { cells: listed(cells) })
            : t("Ship of {size}, from {from} to {to}", {
                size: cells.length,
                from: cells[0],
                to: cells.at(-1),
              }),
        "aria-describedby": "placing-keys",
        onPointerDown: (/** @type {PointerEvent} */ event) => this.grab(index, event),
        onPointerMove: this.pull,
        onPointerUp: this.drop,
        // Left alone, a quick drag ends in an unseen fling, and Chromium spends the next tap on stopping it.
        ontouchmove: (/** @type {TouchEvent} */ event) => this.state.drag?.moved && event.preventDefault(),
        onPointerCancel: () => this.setState({ drag: null }),
        onFocus: (/** @type {FocusEvent} */ { target }) =>
          this.setState({ keyed: /** @type {Element} */ (target).matches(":focus-visible") ? index : -1 }),
        onBlur: () => this.setState({ keyed: -1 }),
        onKeyDown: (/** @type {KeyboardEvent} */ event) => this.press(index, event),
        onClick: (/** @type {MouseEvent} */ event) => {
          if (event.timeStamp - this.dragEndedAt > 50) this.turn(index);
        },
      },
      grips,
    );
  };

  /** @override */
  render() {
    const { match } = this.props;
    const { rules, fleet, seat } = match;
    const { drag, keyed } = this.state;
    const held = drag?.index ?? keyed;
    const shaded =
      rules.touch || held < 0 ? [] : around(rules, fleet.filter((_, index) => index !== held).flat());
    const ships = fleet.map((cells, key) => {
      const ship = { cells, key, seat: seat ?? 0, look: /** @type {const} */ ("afloat") };
      if (drag?.index !== key) return ship;
      return { ...ship, cells: drag.cells, state: fits(match, key, drag.cells) ? "lifted" : "blocked" };
    });
    return [
      framed(
        rules,
        sea({ ...rules, ships, shaded, marks: [] }),
        el(".handles", { role: "group", "aria-label": t("Your fleet") }, fleet.map(this.handle)),
      ),
      el("p.keys", { id: "placing-keys" }, t("Tab picks a ship, the arrows move it, and Enter turns it.")),
    ];
  }
}

/** @param {Match} match */
export const placingBoard = (match) => h(Placing, { match });
