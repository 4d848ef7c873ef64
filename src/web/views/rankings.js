import { duels, games, modes } from "../state/modes.js";
import { listing, queries, rankedMode, relist, season, seasonOptions } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { day, guestName, t, tc } from "../text/translate.js";
import { choice, el, field, link, loading, playerLink } from "./dom.js";
import { icon } from "./icons.js";
import { moderatorTools } from "./moderation.js";
import { lostPage } from "./obstacles.js";
import { programsLink } from "./programs.js";
import { signatureButton, signatureDialogs } from "./signature.js";
import { answered, table } from "./tables.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Rules } from "../state/modes.js" */

/** @param {Fields} row */
export const rank = ({ rank: place }) => el(`span.rank.rank-${place}`, null, place);

/** @param {string} [ownMatch] the game to pick out */
export function highScoreTable(ownMatch) {
  /** @param {Fields} row */
  const replay = (row) =>
    link(".button.quiet.square", addressOf("replay", { id: row.match }), icon("play"), {
      "aria-label": t("Replay the game of {name}", row),
      title: tc("button or title", "Replay"),
    });
  /** A signature is anybody's text, and not an account's name: it gets no link. @param {Fields} row */
  const signature = (row) =>
    el(
      ".signature",
      null,
      el("bdi.name", null, guestName(row.name)),
      signatureButton(row),
      moderatorTools()?.scoreButton(row),
    );
  return answered("highscores", t("No high score yet. The table is yours for the taking."), (rows) => [
    table(
      rows,
      [
        ["#", ".narrow", rank],
        [t("Name"), ".wide", signature],
        [t("Date"), ".optional", ({ at }) => day(at)],
        [t("Shots"), ".number", ({ shots }) => el("strong", null, shots)],
        [tc("button or title", "Replay"), ".narrow.action", replay],
      ],
      ({ match }) => match === ownMatch,
    ),
    signatureDialogs(),
  ]);
}

/** @param {Partial<typeof season>} values */
function chooseSeason(values) {
  Object.assign(season, values);
  relist({ offset: 0 });
}

export function periodChoice() {
  /** @type {(key: "since" | "until", label: string) => ReturnType<typeof el>} */
  const date = (key, label) =>
    field(label, {
      type: "date",
      required: false,
      max: "9999-12-31",
      defaultValue: season[key],
      onChange: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
        chooseSeason({ [key]: target.value }),
    });
  return [
    choice(
      t("Period"),
      [
        ["all", t("All time")],
        ["week", t("Week")],
        ["month", t("Month")],
        ["dates", t("Dates")],
      ],
      season.period,
      (period) => chooseSeason({ period }),
    ),
    season.period === "dates" &&
      el(".row.fill", null, date("since", t("First day")), date("until", t("Last day"))),
    season.period !== "all" &&
      el(
        "small.muted",
        null,
        t("Only what was won in this period. Days are in UTC, and weeks start on Monday."),
      ),
  ];
}

/** @param {Rules} rules */
function standings({ mode, rated }) {
  /** @type {Record<string, string>} */
  const labels = {
    rating: t("Rating"),
    wins: tc("heading", "Wins"),
    points: t("Points"),
    played: tc("heading", "Played"),
  };
  const orders = rated ? ["rating", "wins", "points"] : ["wins", "points"];
  const inSeason = seasonOptions().length > 0;
  const order = listing.by || (inSeason ? "wins" : orders[0]);
  /** @type {(row: Fields, key: string) => string} */
  const figure = (row, key) =>
    key === "rating" && row.change ? row.change.replace(/^(?=[1-9])/, "+") : (row[key] ?? "–");
  const nobody =
    order === "rating"
      ? t("Nobody has a rating yet. A match is rated when accounts meet through “Anyone”.")
      : t("Nobody here yet. Matches between people count, for those with an account.");
  /** @type {(key: string) => Parameters<typeof table>[1][0]} */
  const column = (key) => [
    labels[key],
    key === order || key === "wins" ? ".number" : ".number.optional",
    (row) => el(key === order ? "strong" : "span", null, figure(row, key)),
  ];
  return [
    periodChoice(),
    choice(
      t("Order by"),
      orders.map((key) => [key, labels[key]]),
      order,
      (by) => relist({ by, offset: 0 }),
    ),
    answered(queries.top(mode), inSeason ? t("No match counts in this period.") : nobody, (rows) =>
      table(
        rows,
        [
          ["#", ".narrow", rank],
          [t("Name"), ".wide", ({ name }) => playerLink(name)],
          ...[...orders, "played"].map(column),
        ],
        ({ name }) => name === state.me?.name,
      ),
    ),
  ];
}

/** The mode whose tables the address asks for, if it has any. */
export const shownRules = () => modes().find(({ mode, custom }) => mode === rankedMode() && !custom);

/**
 * @param {string} page that has an address for each mode
 * @param {Rules} shown
 */
export function modeTabs(page, shown) {
  /** @type {(label: string, among: Rules[], isShown: (rules: Rules) => boolean) => ReturnType<typeof el>} */
  const tabs = (label, among, isShown) =>
    el(
      "nav.tabs",
      { "aria-label": label },
      among.map((rules) =>
        link("", `/${page}/${rules.mode}`, rules.title, {
          "aria-current": isShown(rules) ? "page" : undefined,
        }),
      ),
    );
  const isShown = (/** @type {Rules} */ { mode }) => mode === shown.mode;
  return [
    tabs(t("Games"), games(), (game) => isShown(game) || (game.boardEach && shown.boardEach)),
    shown.boardEach &&
      tabs(
        t("Rules"),
        duels().filter(({ custom }) => !custom),
        isShown,
      ),
  ];
}

export function rankingsPage() {
  const shown = shownRules();
  if (!shown) return state.link === "online" ? lostPage() : loading();
  return el(
    ".sheet",
    null,
    el(".row.spread", null, el("h1", null, t("Rankings")), programsLink(shown.mode)),
    modeTabs("rankings", shown),
    el(".card", null, shown.solitary ? highScoreTable() : standings(shown)),
  );
}
