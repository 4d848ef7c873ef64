// Matches that are open or under way.
import { list } from "../protocol/lines.js";
import { rulesIn } from "../state/modes.js";
import { join } from "../state/play.js";
import { queries } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { displayName, t, tc, term } from "../text/translate.js";
import { button, el, link } from "./dom.js";
import { icon } from "./icons.js";
import { fullTitle } from "./rules.js";
import { answered } from "./tables.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} row */
function matchRow(row) {
  const { match: id, state: phase, seats, players, join: joinable, private: closed } = row;
  const names = list(players).filter(Boolean);
  const own = names.includes(state.me?.name ?? "");
  const open = phase === "open" && names.length < Number(seats);
  const phases = {
    open: tc("said of a match", "Full"),
    starting: tc("said of a match", "Starting"),
    playing: t("Under way"),
    over: tc("said of a match", "Over"),
  };
  return el(
    "li",
    { key: id },
    el(
      ".entry",
      null,
      el(
        "strong",
        null,
        fullTitle(rulesIn(row)),
        el("span.pill", { class: { good: open } }, open ? `${names.length} / ${seats}` : term(phase, phases)),
        closed && el("span.pill", null, tc("said of a match", "Private")),
      ),
      el("span.muted.name", null, names.map(displayName).join(", ")),
    ),
    el(
      "span.end",
      null,
      own && link(".button", addressOf("match", { id }), t("Back to your match")),
      !own && joinable === "yes" && button(".primary", t("Join"), () => join(id)),
      !own && joinable !== "yes" && link(".button", addressOf("watch", { id }), [icon("eye"), t("Watch")]),
    ),
  );
}

/** @param {Fields[]} rows */
export const matchList = (rows) => el("ul.list", null, rows.map(matchRow));

export const matchesPage = () =>
  el(
    ".sheet",
    null,
    el("h1", null, t("Live matches")),
    el(
      ".card",
      null,
      answered(queries.matches(), t("The sea is calm: nobody is playing in public just now."), matchList),
    ),
  );
