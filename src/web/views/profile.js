import { Refusal } from "../protocol/connection.js";
import { list, numbers } from "../protocol/lines.js";
import { rulesOf } from "../state/modes.js";
import { friendship, hasAccount, isBlocked } from "../state/people.js";
import { queries } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { day, displayName, explain, ordinal, percent, t, tc, term, tn } from "../text/translate.js";
import { reportButton } from "./club.js";
import { card, el, figure, levels, link, loading, playerName } from "./dom.js";
import { relateButton } from "./friends.js";
import { icon } from "./icons.js";
import { moderatorTools } from "./moderation.js";
import { deadEnd } from "./obstacles.js";
import { programCards } from "./programs.js";
import { answered, table } from "./tables.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} standing */
const standingCard = ({ mode, rank, rating, wins, played, points }) =>
  card(
    "",
    [rulesOf({ mode }).title, rank && el("span.count", null, `#${rank}`)],
    el(
      ".figures",
      null,
      rating ? figure(rating, t("Rating")) : figure(points, t("Points")),
      figure(wins, tc("heading", "Wins")),
      figure(played, tc("heading", "Played")),
    ),
  );

/** @param {Fields[]} rows */
const versusCard = (rows) =>
  rows.length > 0 &&
  card(
    "",
    t("Against the computer"),
    table(
      rows,
      [
        [
          t("Game"),
          ".wide",
          ({ mode, level }) => [
            rulesOf({ mode }).title,
            " ",
            el("span.tagline", null, term(level, levels())),
          ],
        ],
        [tc("heading", "Wins"), ".number", ({ wins }) => el("strong", null, wins)],
        [tc("heading", "Played"), ".number", ({ played }) => played],
        ["%", ".number", ({ wins, played }) => percent(Number(wins) / Number(played))],
      ],
      () => false,
    ),
  );

/**
 * @param {string} name
 * @param {Fields} row
 */
function historyRow(name, { match: id, mode, players, places, points, result, at }) {
  const seat = list(players).indexOf(name);
  const place = numbers(places)[seat];
  const others = list(players).filter((_, other) => other !== seat);
  const { title, solitary } = rulesOf({ mode });
  const finished = result === "finished";
  const summary = solitary
    ? tn("{count} shot", "{count} shots", points)
    : t("against {names}", { names: others.map(displayName).join(", ") });
  return el(
    "li",
    { key: id },
    el(
      "span.medal",
      { class: { first: finished && place === 1 } },
      !finished ? "–" : solitary ? icon("check") : ordinal(place),
    ),
    el(
      ".entry",
      null,
      el("strong", null, title, !finished && el("span.pill", null, t("Abandoned"))),
      el("span.muted.name", null, `${day(at)} · ${summary}`),
    ),
    el(
      "span.end",
      null,
      link(
        ".button",
        addressOf("replay", { id }),
        [icon("play"), el("span.optional", null, tc("button or title", "Replay"))],
        {
          "aria-label": tc("button or title", "Replay"),
        },
      ),
    ),
  );
}

/** @param {string} name */
function relations(name) {
  if (name === state.me?.name) return link(".button", "/account", [icon("settings"), t("Account")]);
  if (!hasAccount()) return null;
  if (isBlocked(name)) return relateButton("", "unblock", name, t("Unblock"));
  const standing = friendship(name);
  return [
    standing === "none" || standing === "asking"
      ? relateButton(".primary", "friend add", name, standing === "none" ? t("Add friend") : t("Accept"))
      : el("span.pill.good", null, standing === "asked" ? t("Request sent") : t("Friends")),
    relateButton(".quiet", "block", name, tc("button", "Block")),
  ];
}

/**
 * @param {string} asked the name as it was asked for
 * @param {string} name as it is registered
 */
export const historyCard = (asked, name = asked) =>
  card(
    "",
    t("History"),
    answered(queries.history(asked), t("No matches yet."), (rows) =>
      el(
        "ul.list",
        null,
        rows.map((row) => historyRow(name, row)),
      ),
    ),
  );

export function profilePage() {
  const answer = state.answers.get(queries.profile(state.route.id));
  if (!answer) return loading();
  if (answer instanceof Refusal) return deadEnd(t("No such player"), explain(answer));
  const { name, since, best } = answer.fields;
  /** @param {string} wanted */
  const rows = (wanted) => answer.rows.filter(({ kind }) => kind === wanted).map(({ fields }) => fields);
  return el(
    ".sheet",
    null,
    el(
      "header.profile",
      null,
      el("span.avatar", { "aria-hidden": true }, [...name][0].toUpperCase()),
      el(
        ".entry",
        null,
        el("h1", null, playerName(name)),
        el("p.muted", null, t("At sea since {day}", { day: day(since) })),
      ),
      el(
        ".row",
        null,
        relations(name),
        state.me && name !== state.me.name && reportButton(".quiet", tc("a player", "Report"), [name]),
      ),
    ),
    moderatorTools()?.playerCard(name, { asked: state.route.id }),
    el(
      ".columns",
      null,
      rows("standing").map(standingCard),
      best &&
        card("", rulesOf({ mode: "solo" }).title, el(".figures", null, figure(best, t("Fewest shots")))),
    ),
    programCards(answer),
    versusCard(rows("versus")),
    historyCard(state.route.id, name),
  );
}
