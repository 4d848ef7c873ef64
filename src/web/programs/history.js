// How a program's rating has gone, with the band in which its true strength should lie.
import { rowsOf } from "../state/records.js";
import { state } from "../state/store.js";
import { day, t, tn } from "../text/translate.js";
import { el, loading, nothing } from "../views/dom.js";
import { queries } from "./queries.js";

/** @import { Fields } from "../protocol/lines.js" */

const [width, height, left, top] = [320, 110, 30, 6];

/** A rating is cautious by three standard deviations, a margin is two, and the scale is that of settled ones. */
const settledMargin = 44;

/** @param {Fields} row */
export function band({ rating, margin = `${settledMargin}` }) {
  const middle = Number(rating) + 1.5 * (Number(margin) - settledMargin);
  return [middle - Number(margin), middle + Number(margin)];
}

/** @param {Fields[]} points */
function chart(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  // The wild start would flatten the rest, so it may run off the chart.
  const later = points.filter(({ played }) => Number(played) * 10 >= Number(last.played));
  const values = later.flatMap((point) => [Number(point.rating), ...band(point)]);
  const step =
    [25, 50, 100, 250, 500].find((each) => Math.max(...values) - Math.min(...values) <= 4 * each) ?? 1000;
  const [low, high] = [
    Math.floor(Math.min(...values) / step) * step,
    Math.ceil(Math.max(...values) / step) * step,
  ];
  /** @param {Fields} point */
  const x = ({ played }) =>
    left +
    ((width - left - 4) * (Number(played) - Number(first.played))) /
      (Number(last.played) - Number(first.played));
  /** @param {number} value */
  const y = (value) => top + (height * (high - Math.max(low, Math.min(value, high)))) / (high - low);
  /** @type {(some: Fields[], value: (point: Fields) => number) => string} */
  const line = (some, value) => some.map((point) => `${x(point)},${y(value(point))}`).join(" ");
  const rules = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
  const label = t("The rating went from {first} to {last}.", { first: first.rating, last: last.rating });
  return el(
    "svg.chart.history",
    { viewBox: `0 0 ${width} ${top + height + 16}`, role: "img", "aria-label": label },
    rules.map((value) => [
      el("path.rule", { d: `M${left} ${y(value)}H${width}` }),
      el("text", { x: left - 4, y: y(value) + 3 }, value),
    ]),
    el("polygon.band", {
      points: `${line(points, (point) => band(point)[1])} ${line([...points].reverse(), (point) => band(point)[0])}`,
    }),
    el("polyline.course", { points: line(points, ({ rating }) => Number(rating)) }),
    el("text.start", { x: left, y: top + height + 13 }, day(first.at)),
    el(
      "text",
      { x: width, y: top + height + 13 },
      `${tn("{count} match", "{count} matches", last.played)} · ${day(last.at)}`,
    ),
  );
}

/**
 * @param {string} name
 * @param {string} mode
 */
export function ratingHistory(name, mode) {
  const query = queries.ratings(name, mode);
  if (!state.answers.has(query)) return loading();
  const points = rowsOf(query);
  if (points.length < 2) return nothing(t("Its history begins with its next rated matches."));
  return [
    chart(points),
    el("p.legend", null, el("span.taken", null, t("Rating")), el("span.best", null, t("Likely strength"))),
  ];
}
