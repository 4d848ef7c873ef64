// Draws the page at the current address.
import { shownMatch } from "../state/routes.js";
import { state } from "../state/store.js";
import { survey } from "../state/survey.js";
import { ownMatch } from "../state/table.js";
import { t } from "../text/translate.js";
import { render } from "../vendor/preact/preact.module.js";
import { accountPage } from "./account.js";
import { battleHeadline, battlePage, isOwnTurn } from "./battle.js";
import { el, loading } from "./dom.js";
import { friendsPage } from "./friends.js";
import { homePage } from "./home.js";
import { lobbyHeadline, lobbyPage } from "./lobby.js";
import { matchesPage } from "./matches.js";
import { deadEnd, obstaclePage, stoppedPage } from "./obstacles.js";
import { profilePage } from "./profile.js";
import { rankingsPage } from "./rankings.js";
import { replayPage, stepByKey } from "./replay.js";
import { matchBanner, toasts, topBar } from "./shell.js";
import { soloHeadline, soloPage } from "./solo.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Match } from "../state/match.js" */

const root = /** @type {HTMLElement} */ (document.querySelector("#app"));

/** Tells one screen from the next, so that each starts afresh and takes the focus. */
let lastScreen = "";
let lastPhase = "";

function tablePage() {
  const match = state.matches.get(state.route.id);
  if (match?.phase === "closed") return deadEnd(t("cannotOpen"), t("matchClosed"));
  if (match?.events.length) return match.mode === "solo" ? soloPage(match) : battlePage(match);
  return match?.waiting && match.mode ? lobbyPage(match) : loading();
}

function recordPage() {
  const match = state.matches.get(state.route.id);
  return match?.record ? replayPage(match, match.record) : loading();
}

/** @type {Record<string, { view: () => Content, title?: () => string }>} */
const pages = {
  home: { view: homePage },
  match: { view: tablePage },
  watch: { view: tablePage },
  replay: { view: recordPage, title: () => t("replay") },
  matches: { view: matchesPage, title: () => t("liveMatches") },
  rankings: { view: rankingsPage, title: () => t("rankings") },
  player: { view: profilePage, title: () => state.route.id },
  friends: { view: friendsPage, title: () => t("friends") },
  account: { view: accountPage, title: () => t("account") },
  lost: { view: () => deadEnd(t("lostTitle"), t("lostText")), title: () => t("lostTitle") },
};

/** @param {Match | null | undefined} match */
function headlineOf(match) {
  if (!match?.events.length) return match?.waiting ? lobbyHeadline(match) : "";
  return (match.mode === "solo" ? soloHeadline : battleHeadline)(match, survey(match.events));
}

function title() {
  const own = ownMatch();
  if (state.link === "stopped") return "";
  if (own?.events.length && isOwnTurn(own, survey(own.events))) return `● ${t("yourTurn")}`;
  if (state.invitations.size) return `● ${t("invitation")}`;
  return pages[state.route.page].title?.() ?? headlineOf(state.matches.get(shownMatch()));
}

export function drawPage() {
  const { page, id } = state.route;
  const stopped = state.link === "stopped";
  const started = Boolean(state.matches.get(shownMatch())?.events.length);
  const screen = page === "rankings" ? page : `${page} ${id} ${started} ${stopped}`;
  const content = stopped
    ? stoppedPage()
    : state.obstacle
      ? obstaclePage(state.obstacle)
      : pages[page].view();

  document.documentElement.lang = state.prefs.language;
  document.documentElement.dataset.theme = state.prefs.theme;
  document.title = [title(), "Naval"].filter(Boolean).join(" · ");
  root.classList.toggle("at-table", ["match", "watch", "replay"].includes(page));
  render(
    [
      topBar(),
      el("main", { key: screen, tabIndex: -1 }, matchBanner(headlineOf(ownMatch())), content),
      toasts(),
    ],
    root,
  );
  if (lastScreen && screen !== lastScreen) root.querySelector("main")?.focus({ preventScroll: true });
  // On a phone the board, and then the result, are at the top.
  const phase = state.matches.get(shownMatch())?.phase ?? "";
  if (started && phase !== lastPhase) scrollTo(0, 0);
  lastScreen = screen;
  lastPhase = phase;
}

addEventListener("keydown", (event) => {
  const match = state.route.page === "replay" && state.matches.get(state.route.id);
  if (match && match.record) stepByKey(match, event);
});
