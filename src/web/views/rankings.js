import { modes } from "../state/modes.js";
import { listing, queries, relist } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { day, t, term } from "../text/translate.js";
import { choice, el, link, playerLink } from "./dom.js";
import { icon } from "./icons.js";
import { answered, table } from "./tables.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} row */
const rank = ({ rank: place }) => el(`span.rank.rank-${place}`, null, place);

/** @param {string} [ownMatch] the game to pick out */
export function highScoreTable(ownMatch) {
  /** @param {Fields} row */
  const replay = (row) =>
    link(".button.quiet.square", addressOf("replay", { id: row.match }), icon("play"), {
      "aria-label": t("replayOf", row),
      title: t("replay"),
    });
  return answered("highscores", t("noHighScores"), (rows) =>
    table(
      rows,
      [
        ["#", ".narrow", rank],
        // A signature is anybody's text, and not an account's name: it gets no link.
        [t("name"), ".wide", ({ name }) => el("bdi.name", null, name)],
        [t("date"), ".optional", ({ at }) => day(at)],
        [t("shots"), ".number", ({ shots }) => el("strong", null, shots)],
        [t("replay"), ".narrow.action", replay],
      ],
      ({ match }) => match === ownMatch,
    ),
  );
}

/** @param {string} mode */
function standings(mode) {
  const orders = mode === "melee" ? ["wins", "points"] : ["rating", "wins", "points"];
  const order = listing.by || orders[0];
  /** @type {(key: string) => Parameters<typeof table>[1][0]} */
  const column = (key) => [
    term("by", key),
    key === order || key === "wins" ? ".number" : ".number.optional",
    (row) => el(key === order ? "strong" : "span", null, row[key] ?? "–"),
  ];
  return [
    choice(
      t("orderBy"),
      orders.map((key) => [key, term("by", key)]),
      order,
      (by) => relist({ by, offset: 0 }),
    ),
    answered(queries.top(mode), t(order === "rating" ? "noRatings" : "noStandings"), (rows) =>
      table(
        rows,
        [
          ["#", ".narrow", rank],
          [t("name"), ".wide", ({ name }) => playerLink(name)],
          ...[...orders, "played"].map(column),
        ],
        ({ name }) => name === state.me?.name,
      ),
    ),
  ];
}

export function rankingsPage() {
  const shown = state.route.id || "duel";
  const tabs = modes.map((mode) =>
    link("", `/rankings/${mode}`, term("mode", mode), {
      "aria-current": mode === shown ? "page" : undefined,
    }),
  );
  return el(
    ".sheet",
    null,
    el("h1", null, t("rankings")),
    el("nav.tabs", { "aria-label": t("games") }, tabs),
    el(".card", null, shown === "solo" ? highScoreTable() : standings(shown)),
  );
}
