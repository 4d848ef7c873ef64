import { isShutOut } from "../state/club.js";
import { expectsGames } from "../state/games.js";
import { ownRules } from "../state/house_rules.js";
import { isSlow } from "../state/match.js";
import { games } from "../state/modes.js";
import { playAnyone, playComputer, playFriends, playSolo, seatsFor } from "../state/play.js";
import { queries, rowsOf } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { prefer, showDialog, state } from "../state/store.js";
import { t, tc, tn } from "../text/translate.js";
import { sea } from "./board.js";
import { dialog } from "./dialog.js";
import { button, card, choice, el, levels, link, loading } from "./dom.js";
import { ownGames } from "./games.js";
import { chooserButton, chooserDialog } from "./house_rules.js";
import { icon } from "./icons.js";
import { matchList } from "./matches.js";
import { clockChoice, paceBar, paceChoice } from "./pace.js";
import { highScoreTable } from "./rankings.js";
import { facts, modeScene, ruleList, scene } from "./rules.js";

/** @import { Rules } from "../state/modes.js" */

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

/** @param {Rules} rules */
function ways({ mode, solitary, custom }) {
  if (solitary) return el(".ways", null, button("", [icon("aim"), t("Play solo")], playSolo));
  return el(
    ".ways",
    null,
    button("", [icon("link"), tc("play against", "Friend")], () => playFriends(mode)),
    !custom && button("", [icon("globe"), tc("play against", "Anyone")], () => playAnyone(mode)),
    button("", [icon("computer"), tc("play against", "Computer")], () => playComputer(mode)),
  );
}

/** @param {Rules} rules */
function options({ mode, minSeats, maxSeats, startsOnOrder }) {
  const { prefs } = state;
  const counts = [...new Set([minSeats, 3, 4, 6, maxSeats])].filter(
    (count) => count >= minSeats && count <= maxSeats,
  );
  return [
    counts.length > 1 &&
      choice(
        startsOnOrder ? t("Players, against the computer") : t("Players"),
        counts.map((count) => [`${count}`, `${count}`]),
        `${seatsFor(mode)}`,
        (count) => prefer({ seats: { ...prefs.seats, [mode]: Number(count) } }),
      ),
    paceChoice(),
    clockChoice(),
    choice(t("The computer's level"), Object.entries(levels()), prefs.level, (level) => prefer({ level })),
  ];
}

/** @param {Rules} game */
function modeCard(game) {
  const { mode, title, minSeats, maxSeats, solitary, boardEach } = game;
  const rules = boardEach ? ownRules() : game;
  const players =
    minSeats === maxSeats
      ? tn("{count} player", "{count} players", maxSeats)
      : tn("{fewest}–{count} player", "{fewest}–{count} players", maxSeats, { fewest: minSeats });
  return el(
    "section.card.mode",
    { key: mode, "aria-label": title },
    modeScene(rules),
    el(".row.spread", null, el("h2", null, title), el("span.muted.small", null, players)),
    el("p.muted", null, rules.custom ? facts(rules).join(" · ") : rules.brief),
    boardEach && [
      chooserButton(rules),
      chooserDialog({ ...state.prefs, mode: rules.mode }, prefer, ways(rules)),
    ],
    ways(rules),
    button(".text", solitary ? t("Rules") : t("Rules and options"), () => showDialog(`mode ${mode}`)),
    dialog(`mode ${mode}`, rules.title, () => [ruleList(rules), !solitary && options(rules), ways(rules)]),
  );
}

/** Before its start, in a bye and between rounds, no match leads to one. */
const slowTournaments = () =>
  rowsOf(queries.tournaments())
    .filter((fields) => fields.entered && !fields.reason && isSlow(fields))
    .map(({ tournament: id, code, title }) =>
      link(".banner", addressOf("tournament", { id, code }), [
        el("strong.name", null, el("bdi", null, title)),
        el("strong.onward", null, t("Back to the tournament"), icon("next")),
      ]),
    );

const toPlayers = () => [
  el(
    "p",
    null,
    state.site.guests === "no"
      ? t("Battleship with the club's members or the computer.")
      : t("Battleship with friends, strangers or the computer. No account, and nothing to install."),
  ),
  el(
    ".row",
    null,
    button(".primary.large", [icon("aim"), t("Play now")], () => playComputer(ownRules().mode, "as dealt")),
    button(".large", [icon("link"), t("Challenge a friend")], () => playFriends(ownRules().mode)),
  ),
];

const toVisitors = () => [
  el("p", null, t("Only members can play here."), " ", t("Anyone can watch matches and read the rankings.")),
  el(".row", null, link(".button.primary.large", "/account", [icon("person"), t("Sign in to play")])),
];

export function homePage() {
  // The player's own matches come first, and would push the rest from under a finger.
  if (!state.games && state.link !== "offline" && expectsGames()) return loading();
  const own = [state.table, ...(state.games ?? []).map(({ id }) => id)];
  const matches = state.me ? rowsOf(queries.matches()).filter(({ match }) => !own.includes(match)) : [];
  const hasScores = rowsOf("highscores").length > 0;
  const hero = el(
    "section.hero",
    null,
    el(
      ".stack",
      null,
      el("h1", null, t("Send a link.\nSink a fleet.")),
      isShutOut() ? toVisitors() : toPlayers(),
      state.prefs.mode && ownRules().house && chooserButton(ownRules()),
    ),
    el(".scene", null, sea(battle, { aims: ["C5"] })),
  );
  // On a first visit, nothing is drawn where the cards will push it away.
  if (!games().length) return [hero, loading()];
  return [
    ownGames(),
    hero,
    slowTournaments(),
    paceBar(),
    el(".modes", null, games().map(modeCard)),
    el(
      ".columns",
      null,
      matches.length > 0 &&
        card("", t("Live matches"), matchList(matches), link(".more", "/matches", t("See all"))),
      hasScores && card("", t("Solo high scores"), highScoreTable()),
    ),
    el(
      "p.promise",
      null,
      icon("fair"),
      t("Nobody can see or move a hidden ship, and your browser checks every match at its end."),
    ),
  ];
}
