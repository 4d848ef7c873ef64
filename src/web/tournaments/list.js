import { queries } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { t, tc } from "../text/translate.js";
import { el, link } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { answered } from "../views/tables.js";
import { stagePill, startTime, summary } from "./words.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} fields */
function row(fields) {
  const { tournament: id, code, title, start, entered, organiser } = fields;
  return el(
    "li",
    { key: id },
    el(
      ".entry",
      null,
      link("", addressOf("tournament", { id, code }), el("bdi.name", null, title)),
      el("span.muted", null, summary(fields)),
      start && fields.state === "open" && el("span", null, startTime(start)),
    ),
    el(
      "span.row",
      null,
      organiser === state.me?.name && el("span.pill", null, t("You organise it")),
      entered && el("span.pill", null, t("You are in")),
      code && el("span.pill", null, tc("said of a tournament", "Private")),
      stagePill(fields),
    ),
  );
}

export const listPage = () =>
  el(
    ".sheet",
    null,
    el(
      ".row.spread",
      null,
      el("h1", null, t("Tournaments")),
      link(".button.primary", "/tournaments/new", [icon("bracket"), t("Organise one")]),
    ),
    el(
      ".card",
      null,
      answered(
        queries.tournaments(),
        t("No tournament yet. Organise one for a club night or a class."),
        (rows) => el("ul.list.tournaments", null, rows.map(row)),
      ),
    ),
  );
