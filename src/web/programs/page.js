// The ladder of each game, and the programs' high scores.
import { seasonOptions } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { showDialog, state } from "../state/store.js";
import { day, displayName, signed, t, tc } from "../text/translate.js";
import { dialog } from "../views/dialog.js";
import { card, el, iconButton, link, loading, playerLink } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { moderatorTools } from "../views/moderation.js";
import { lostPage } from "../views/obstacles.js";
import { modeTabs, periodChoice, rank, shownRules } from "../views/rankings.js";
import { answered, table } from "../views/tables.js";
import { band, ratingHistory } from "./history.js";
import { offersCard } from "./offers.js";
import { hasLadder, look, opened, queries } from "./queries.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @typedef {Parameters<typeof table>[1]} Columns */

/** @param {Fields} row */
const named = ({ name }) => playerLink(name);
/** @param {Fields} row */
const isOwn = ({ name }) => name === state.me?.name;

/** Each row's likely strength on one scale, so that those that cannot be told apart overlap. @param {Fields[]} rows */
function spans(rows) {
  const ends = rows.flatMap(band);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  /** @param {number} value */
  const x = (value) => 3 + (94 * (value - low)) / (high - low);
  return (/** @type {Fields} */ row) => {
    const [from, to] = band(row).map(x);
    const middle = (from + to) / 2;
    return el(
      "svg.span",
      { viewBox: "0 0 100 10", "aria-hidden": true },
      !row.bot && el("path", { d: `M${from} 5H${to}` }),
      el("circle", { cx: middle, cy: 5, r: 2.2 }),
    );
  };
}

/** @param {Fields} row */
function historyButton({ name, bot }) {
  const open = () => {
    opened.program = name;
    look();
    showDialog("ratings");
  };
  return !bot && iconButton("trend", t("How the rating of {name} has gone", { name }), open);
}

/** @param {import("../state/modes.js").Rules} rules */
function standingsCard(rules) {
  /** @type {(rows: Fields[]) => Columns} */
  const ladderColumns = (rows) => [
    [
      t("Rating"),
      ".number",
      ({ rating, margin }) => [
        el("strong", null, rating),
        el("span.margin", null, margin ? `±${margin}` : t("fixed")),
      ],
    ],
    [t("Likely strength"), ".optional", spans(rows)],
    [tc("heading", "Wins"), ".number.optional", ({ wins }) => wins],
    [tc("heading", "Played"), ".number.optional", ({ played }) => played],
    [t("History"), ".narrow.action", historyButton],
  ];
  /** @type {Columns} */
  const plainColumns = [
    [tc("heading", "Wins"), ".number", ({ wins }) => el("strong", null, wins)],
    [tc("heading", "Played"), ".number", ({ played }) => played],
  ];
  const inSeason = seasonOptions().length > 0;
  if (inSeason && rules.rated)
    plainColumns.unshift([t("Rating"), ".number", ({ change }) => (change ? signed(change) : "–")]);
  const ladder = hasLadder(rules) && !inSeason;
  const nobody = inSeason ? t("No match counts in this period.") : t("No program has played this game yet.");
  return card(
    ".climbers",
    hasLadder(rules) ? t("The ladder") : t("Rankings"),
    periodChoice(),
    answered(queries.table(rules.mode), nobody, (rows) =>
      table(
        rows,
        [
          ["#", ".narrow", rank],
          [t("Name"), ".wide", named],
          ...(ladder ? ladderColumns(rows) : plainColumns),
        ],
        isOwn,
      ),
    ),
    ladder &&
      el(
        "p.muted.small",
        null,
        t(
          "Programs play each other and the three computer players, whose ratings are fixed. After ± is how unsure a rating is: it starts low, and rises as it becomes sure.",
        ),
      ),
    dialog("ratings", displayName(opened.program), () => ratingHistory(opened.program, rules.mode)),
  );
}

function highScoresCard() {
  /** @param {Fields} row */
  const replay = (row) =>
    link(".button.quiet.square", addressOf("replay", { id: row.match }), icon("play"), {
      "aria-label": t("Replay the game of {name}", row),
    });
  /** @type {Columns} */
  const columns = [
    ["#", ".narrow", rank],
    [t("Name"), ".wide", (row) => el(".signature", null, named(row), moderatorTools()?.scoreButton(row))],
    [t("Date"), ".optional", ({ at }) => day(at)],
    [t("Shots"), ".number", ({ shots }) => el("strong", null, shots)],
    [tc("button or title", "Replay"), ".narrow.action", replay],
  ];
  return card(
    "",
    t("High scores"),
    answered(queries.highScores, t("No program has played this game yet."), (rows) =>
      table(rows, columns, isOwn),
    ),
  );
}

export function page() {
  const shown = shownRules();
  if (!shown) return state.link === "online" ? lostPage() : loading();
  return el(
    ".sheet",
    null,
    el(
      ".row.spread",
      null,
      el("h1", null, t("Programs")),
      link(".button", `/rankings/${shown.mode}`, [icon("friends"), t("People")]),
    ),
    modeTabs("programs", shown),
    shown.solitary ? highScoresCard() : [offersCard(shown.mode), standingsCard(shown)],
    el(
      "p.muted.small",
      null,
      t("To enter a program of your own, have it sign in to an account and send these lines:"),
      " ",
      el("code", null, "program on"),
      ", ",
      el("code", null, `compete ladder${hasLadder(shown) ? ` ${shown.mode}` : ""}`),
    ),
  );
}
