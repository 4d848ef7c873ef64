// Lists that come from the server: while they load, when they are refused, and page by page.
import { Refusal } from "../protocol/connection.js";
import { listing, pageSize, relist } from "../state/records.js";
import { state } from "../state/store.js";
import { explain, t } from "../text/translate.js";
import { button, el, loading, nothing } from "./dom.js";
import { icon } from "./icons.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Fields } from "../protocol/lines.js" */

/**
 * @param {string} query
 * @param {string} whenEmpty
 * @param {(rows: Fields[]) => Content} show
 */
export function answered(query, whenEmpty, show) {
  const answer = state.answers.get(query);
  if (!answer) return loading();
  if (answer instanceof Refusal) return nothing(explain(answer));
  const { offset } = listing;
  // One more than a page is asked for, which tells whether there is a next.
  const more = answer.rows.length > pageSize;
  const rows = answer.rows.slice(0, pageSize).map(({ fields }) => fields);
  return [
    rows.length ? show(rows) : nothing(whenEmpty),
    pager(offset > 0, more, (step) => relist({ offset: offset + step * pageSize })),
  ];
}

/**
 * @param {boolean} earlier whether there is such a page
 * @param {boolean} later
 * @param {(step: number) => unknown} turn
 * @param {Content} [between]
 */
export const pager = (earlier, later, turn, between) =>
  (earlier || later) &&
  el(
    ".row.spread",
    null,
    button(".quiet", [icon("previous"), t("Previous")], () => turn(-1), { disabled: !earlier }),
    between,
    button(".quiet", [t("Next"), icon("next")], () => turn(1), { disabled: !later }),
  );

/**
 * @param {Fields[]} rows
 * @param {[heading: string, classes: string, cell: (row: Fields) => Content][]} columns
 * @param {(row: Fields) => boolean} isOwn
 */
export function table(rows, columns, isOwn) {
  const headings = columns.map(([heading, classes]) =>
    el(`th${classes}`, { scope: "col" }, el("span", null, heading)),
  );
  const lines = rows.map((row) =>
    el(
      "tr",
      { class: { own: isOwn(row) } },
      columns.map(([, classes, cell]) => el(`td${classes}`, null, cell(row))),
    ),
  );
  return el("table", null, el("thead", null, el("tr", null, headings)), el("tbody", null, lines));
}
