import { levels, modes } from "../state/modes.js";
import { playAnyone, playComputer, playFriends, playSolo } from "../state/play.js";
import { queries, rowsOf } from "../state/records.js";
import { prefer, showDialog, state } from "../state/store.js";
import { t, term } from "../text/translate.js";
import { sea } from "./board.js";
import { dialog } from "./dialog.js";
import { button, card, choice, el, link } from "./dom.js";
import { icon } from "./icons.js";
import { matchList } from "./matches.js";
import { highScoreTable } from "./rankings.js";
import { modeScene, ruleList, scene } from "./rules.js";

const battle = scene(
  6,
  8,
  [
    ["B2+B3+B4+B5+B6", 0],
    ["C8+D8+E8+F8", 0],
    ["D1+E1", 0],
    ["E3+E4+E5", 1, "sunk"],
  ],
  { water: "A4 C3 D6 F2 A8 F6", hit: "E3 E4 E5 B5 D8" },
);

/** @param {string} mode */
function ways(mode) {
  if (mode === "solo") return el(".ways", null, button("", [icon("aim"), t("playSolo")], playSolo));
  return el(
    ".ways",
    null,
    button("", [icon("link"), t("wayFriend")], () => playFriends(mode)),
    button("", [icon("globe"), t("wayAnyone")], () => playAnyone(mode)),
    button("", [icon("computer"), t("wayComputer")], () => playComputer(mode)),
  );
}

/** @param {string} mode */
function options(mode) {
  const { prefs } = state;
  /** @type {(counts: number[]) => [string, string][]} */
  const counts = (values) => values.map((count) => [`${count}`, `${count}`]);
  /** @type {[string, string][]} */
  const clocks = [
    ["15", "15 s"],
    ["30", "30 s"],
    ["60", "1 min"],
    ["300", "5 min"],
    ["3600", "1 h"],
  ];
  return [
    mode === "minefield" &&
      choice(t("players"), counts([2, 3, 4]), prefs.minefieldSeats, (minefieldSeats) =>
        prefer({ minefieldSeats }),
      ),
    choice(t("clockWithFriends"), clocks, prefs.clock, (clock) => prefer({ clock })),
    choice(
      t("computerLevel"),
      levels.map((level) => [level, term("level", level)]),
      prefs.level,
      (level) => prefer({ level }),
    ),
    mode === "melee" &&
      choice(t("playersWithComputer"), counts([2, 3, 4, 6, 10]), prefs.meleeSeats, (meleeSeats) =>
        prefer({ meleeSeats }),
      ),
  ];
}

/** @param {string} mode */
function modeCard(mode) {
  const name = term("mode", mode);
  return el(
    "section.card.mode",
    { "aria-label": name },
    modeScene(mode),
    el(".row.spread", null, el("h2", null, name), el("span.muted.small", null, term("seats", mode))),
    el("p.muted", null, term("pitch", mode)),
    ways(mode),
    button(".text", t(mode === "solo" ? "rules" : "rulesAndOptions"), () => showDialog(mode)),
    dialog(mode, name, () => [ruleList(mode), mode !== "solo" && options(mode), ways(mode)]),
  );
}

export function homePage() {
  const matches = state.me ? rowsOf(queries.matches()).filter(({ match }) => match !== state.table) : [];
  const hasScores = rowsOf("highscores").length > 0;
  return [
    el(
      "section.hero",
      null,
      el(
        ".stack",
        null,
        el("h1", null, t("heroTitle")),
        el("p", null, t("heroText")),
        el(
          ".row",
          null,
          button(".primary.large", [icon("aim"), t("playNow")], () => playComputer("duel", "as dealt")),
          button(".large", [icon("link"), t("challengeFriend")], () => playFriends("duel")),
        ),
      ),
      el(".scene", null, sea(battle, { aims: ["C5"] })),
    ),
    el(".modes", null, modes.map(modeCard)),
    el(
      ".columns",
      null,
      matches.length > 0 &&
        card("", t("liveMatches"), matchList(matches), link(".more", "/matches", t("seeAll"))),
      hasScores && card("", t("soloHighScores"), highScoreTable()),
    ),
    el("p.promise", null, icon("fair"), t("promise")),
  ];
}
