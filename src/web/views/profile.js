import { Refusal } from "../protocol/connection.js";
import { list, numbers } from "../protocol/lines.js";
import { friendship, hasAccount, isBlocked } from "../state/people.js";
import { queries } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { day, displayName, explain, ordinal, t, term } from "../text/translate.js";
import { card, el, figure, link, loading, playerName } from "./dom.js";
import { relateButton } from "./friends.js";
import { icon } from "./icons.js";
import { deadEnd } from "./obstacles.js";
import { answered } from "./tables.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} standing */
const standingCard = ({ mode, rank, rating, wins, played, points }) =>
  card(
    "",
    [term("mode", mode), rank && el("span.count", null, `#${rank}`)],
    el(
      ".figures",
      null,
      rating ? figure(rating, t("by.rating")) : figure(points, t("by.points")),
      figure(wins, t("by.wins")),
      figure(played, t("by.played")),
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
  const finished = result === "finished";
  const summary =
    mode === "solo"
      ? t("shotCount", { count: points })
      : t("against", { names: others.map(displayName).join(", ") });
  return el(
    "li",
    { key: id },
    el(
      "span.medal",
      { class: { first: finished && place === 1 } },
      !finished ? "–" : mode === "solo" ? icon("check") : ordinal(place),
    ),
    el(
      ".entry",
      null,
      el("strong", null, term("mode", mode), !finished && el("span.pill", null, t("aborted"))),
      el("span.muted.name", null, `${day(at)} · ${summary}`),
    ),
    el(
      "span.end",
      null,
      link(".button", addressOf("replay", { id }), [icon("play"), el("span.optional", null, t("replay"))], {
        "aria-label": t("replay"),
      }),
    ),
  );
}

/** @param {string} name */
function relations(name) {
  if (name === state.me?.name) return link(".button", "/account", [icon("settings"), t("account")]);
  if (!hasAccount()) return null;
  if (isBlocked(name)) return relateButton("", "unblock", name, t("unblock"));
  const standing = friendship(name);
  return [
    standing === "none" || standing === "asking"
      ? relateButton(".primary", "friend add", name, t(standing === "none" ? "addFriend" : "accept"))
      : el("span.pill.good", null, term("friendship", standing)),
    relateButton(".quiet", "block", name, t("block")),
  ];
}

/**
 * @param {string} asked the name as it was asked for
 * @param {string} name as it is registered
 */
export const historyCard = (asked, name = asked) =>
  card(
    "",
    t("history"),
    answered(queries.history(asked), t("noHistory"), (rows) =>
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
  if (answer instanceof Refusal) return deadEnd(t("noSuchPlayer"), explain(answer));
  const { name, since, best } = answer.fields;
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
        el("p.muted", null, t("since", { day: day(since) })),
      ),
      el(".row", null, relations(name)),
    ),
    el(
      ".columns",
      null,
      answer.rows.map(({ fields }) => standingCard(fields)),
      best && card("", t("mode.solo"), el(".figures", null, figure(best, t("fewestShots")))),
    ),
    historyCard(state.route.id, name),
  );
}
