import { t } from "../text/translate.js";
import { Component, h } from "../vendor/preact/preact.module.js";
import { el } from "./dom.js";

/** @typedef {{ ends: number, span: number }} Countdown */

const tickMs = 250;
const urgentSeconds = 10;
/** With more than this left, a clock is only a distraction. */
const longestShownSeconds = 600;

/** @extends {Component<Countdown>} */
class Clock extends Component {
  timer = 0;

  /** @override */
  componentDidMount() {
    this.timer = setInterval(() => this.forceUpdate(), tickMs);
  }

  /** @override */
  componentWillUnmount() {
    clearInterval(this.timer);
  }

  /** @override */
  render() {
    const left = Math.max(0, this.props.ends - performance.now());
    const seconds = Math.ceil(left / 1000);
    if (seconds > longestShownSeconds) return null;
    return el(
      ".clock",
      { role: "timer", "aria-label": t("Time left"), class: { urgent: seconds <= urgentSeconds } },
      el(
        "svg",
        { viewBox: "0 0 20 20", "aria-hidden": true },
        el("circle.track", { cx: 10, cy: 10, r: 8 }),
        el("circle", {
          cx: 10,
          cy: 10,
          r: 8,
          pathLength: 1,
          "stroke-dasharray": `${left / this.props.span} 1`,
        }),
      ),
      `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    );
  }
}

/** @param {Countdown | null} countdown */
export const clock = (countdown) => countdown && h(Clock, countdown);
