// Each shot's chance of hitting, against the best chance that there was.
import { percent, t, tc } from "../text/translate.js";
import { el } from "./dom.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @typedef {{ move: Fields, number: number, hit: boolean }} Point `number` counts all the match's shots from 1 */

const [width, height, left, top] = [300, 76, 30, 7];

/**
 * @param {Point[]} points one player's
 * @param {number} shotsShown
 * @param {(shots: number) => void} seek
 */
export function chanceChart(points, shotsShown, seek) {
  const pitch = (width - left) / points.length;
  /** @param {string | number} chance */
  const y = (chance) => top + (1 - Number(chance)) * height;
  const best = points
    .map(({ move }, index) => `V${y(move.best_chance)}H${left + (index + 1) * pitch}`)
    .join("");
  const current = points.filter(({ number }) => number <= shotsShown).length - 1;
  const bars = points.map(({ move, number, hit }, index) => {
    const x = left + index * pitch;
    const gap = Math.min(pitch / 6, 2);
    return el(
      "g",
      { onClick: () => seek(number) },
      el("rect.column", {
        x,
        y: 0,
        width: pitch,
        height: top + height + 8,
        class: { current: index === current },
      }),
      el("rect.taken", {
        x: x + gap,
        y: y(move.chance),
        width: pitch - 2 * gap,
        height: y(0) - y(move.chance),
      }),
      hit && el("circle.struck", { cx: x + pitch / 2, cy: y(0) + 5, r: Math.min(2.5, pitch / 2) }),
    );
  });
  return el(
    "svg.chart",
    {
      viewBox: `0 0 ${width} ${top + height + 10}`,
      role: "img",
      "aria-label": t(
        "A chart of each shot's chance against the best. Step through the moves to hear each one.",
      ),
    },
    [0, 0.5, 1].map((chance) => [
      el("path.rule", { d: `M${left} ${y(chance)}H${width}` }),
      el("text", { x: left - 4, y: y(chance) + 3 }, percent(chance)),
    ]),
    el("path.best", { d: `M${left} ${y(0)}${best}V${y(0)}` }),
    bars,
  );
}

export const chartLegend = () =>
  el(
    "p.legend",
    null,
    el("span.taken", null, t("chance taken")),
    el("span.best", null, t("best chance")),
    el("span.struck", null, tc("on a cell", "hit")),
  );
