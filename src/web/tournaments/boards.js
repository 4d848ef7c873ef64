// The matches under way, as small boards.
import { range } from "../state/cells.js";
import { addressOf } from "../state/routes.js";
import { picture, survey } from "../state/survey.js";
import { t, tc } from "../text/translate.js";
import { sea } from "../views/board.js";
import { card, el, link, playerName, seatBadge } from "../views/dom.js";
import { featuredPairings, glimpses } from "./following.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Picture } from "../state/survey.js" */
/** @import { Pairing, Report } from "./report.js" */

/** A glimpse never changes, so it is drawn once. @type {WeakMap<Match, Content>} */
const drawn = new WeakMap();

/** @param {Picture} view */
const waters = (view) => el(".scene", null, sea(view));

/** @param {Match} match */
function drawing(match) {
  const seen = survey(match.events);
  const { boardEach, inRounds } = seen.rules;
  const seats = range(match.seats).map((seat) =>
    el(
      "span.contender",
      { class: { ahead: seen.turn === seat, out: seen.out[seat] } },
      seatBadge(seat),
      playerName(match.players[seat] ?? ""),
      el("span.end", null, seen.points[seat]),
    ),
  );
  if (boardEach)
    return el(
      ".seas",
      null,
      seats.map((line, seat) => el("", null, waters(picture(seen, seat, null)), line)),
    );
  return [
    inRounds
      ? el("span.progress", null, t("The bombs are secret until the end"))
      : waters(picture(seen, null, null)),
    seats,
  ];
}

/**
 * @param {Report} report
 * @param {Pairing} pairing
 */
function smallBoard({ code, rules, fields, own }, { match: id, table, players, game, state }) {
  const match = glimpses.get(id);
  if (match && !drawn.has(match)) drawn.set(match, drawing(match));
  const calm = waters({ ...rules, ships: [], marks: [] });
  const names = players.map((name) => el("span.contender", null, playerName(name)));
  const before = rules.boardEach
    ? el(
        ".seas",
        null,
        names.map((name) => el("", null, calm, name)),
      )
    : [!rules.inRounds && calm, names];
  const caption = [
    t("Table {table}", { table }),
    fields.games !== "1" && t("Game {game} of {games}", { ...fields, game }),
    state === "starting" && tc("said of a match", "Starting"),
  ];
  return el(
    "li",
    { key: table },
    link(".pairing", addressOf(own && players.includes(own.name) ? "match" : "watch", { id, code }), [
      el("span.progress", null, caption.filter(Boolean).join(" · ")),
      match ? drawn.get(match) : before,
    ]),
  );
}

/** @param {Report} report */
export function boardsCard(report) {
  const shown = featuredPairings(report);
  return (
    shown.length > 0 &&
    card(
      "",
      [t("Under way"), el("span.count", null, report.pairings.filter(({ match }) => match).length)],
      el(
        "ul.pairings.boards",
        { class: { paired: report.rules.boardEach } },
        shown.map((pairing) => smallBoard(report, pairing)),
      ),
    )
  );
}
