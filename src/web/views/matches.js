// Matches that are open or under way.
import { list } from "../protocol/lines.js";
import { join } from "../state/play.js";
import { queries } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { displayName, t, term } from "../text/translate.js";
import { button, el, link } from "./dom.js";
import { icon } from "./icons.js";
import { answered } from "./tables.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} row */
function matchRow({ match: id, mode, state: phase, seats, players }) {
  const names = list(players).filter(Boolean);
  const own = names.includes(state.me?.name ?? "");
  const open = phase === "open" && names.length < Number(seats);
  return el(
    "li",
    { key: id },
    el(
      ".entry",
      null,
      el(
        "strong",
        null,
        term("mode", mode),
        el(
          "span.pill",
          { class: { good: open } },
          open ? `${names.length} / ${seats}` : term("state", phase),
        ),
      ),
      el("span.muted.name", null, names.map(displayName).join(", ")),
    ),
    el(
      "span.end",
      null,
      own && link(".button", addressOf("match", { id }), t("backToMatch")),
      !own && open && button(".primary", t("join"), () => join(id)),
      !own && !open && link(".button", addressOf("watch", { id }), [icon("eye"), t("watch")]),
    ),
  );
}

/** @param {Fields[]} rows */
export const matchList = (rows) => el("ul.list", null, rows.map(matchRow));

export const matchesPage = () =>
  el(
    ".sheet",
    null,
    el("h1", null, t("liveMatches")),
    el(".card", null, answered(queries.matches(), t("noMatches"), matchList)),
  );
