// Draws the page at the current address.
import { isShutOut, siteName } from "../state/club.js";
import { shownMatch } from "../state/routes.js";
import { state } from "../state/store.js";
import { survey } from "../state/survey.js";
import { ownMatch } from "../state/table.js";
import { language, t, tc } from "../text/translate.js";
import { render } from "../vendor/preact/preact.module.js";
import { accountPage, adoptionOffer, membersPage } from "./account.js";
import { battleHeadline, battlePage, isOwnTurn } from "./battle.js";
import { privacyPage, privacyTitle } from "./club.js";
import { el, loading, resumeTyping } from "./dom.js";
import { friendsPage } from "./friends.js";
import { dueCount, invitationButtons, invitationText, slowInvitations } from "./games.js";
import { homePage } from "./home.js";
import { lobbyHeadline, lobbyPage } from "./lobby.js";
import { matchesPage } from "./matches.js";
import { moderationPage } from "./moderation.js";
import { deadEnd, lostPage, obstaclePage, stoppedPage } from "./obstacles.js";
import { perMove } from "./pace.js";
import { profilePage } from "./profile.js";
import { programsPage } from "./programs.js";
import { rankingsPage } from "./rankings.js";
import { replayPage, stepByKey } from "./replay.js";
import { matchBanner, toasts, topBar } from "./shell.js";
import { soloHeadline, soloPage } from "./solo.js";
import { tournamentPage, tournaments } from "./tournaments.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Match } from "../state/match.js" */

const root = /** @type {HTMLElement} */ (document.querySelector("#app"));

/** Tells one screen from the next, so that each starts afresh and takes the focus. */
let lastScreen = "";
let lastPhase = "";

/** The visitor has come for a seat, which only a member can have. */
function isAtTheGate() {
  const match = state.route.page === "match" && state.matches.get(state.route.id);
  return Boolean(match && match.waiting && match.seat === null) && isShutOut();
}

function tablePage() {
  const match = state.matches.get(state.route.id);
  if (match?.phase === "closed")
    return deadEnd(t("This match cannot be opened"), t("It was closed before it started."));
  if (match?.events.length) return match.rules.solitary ? soloPage(match) : battlePage(match);
  if (match?.peeking) return loading();
  if (isAtTheGate()) return membersPage(t("Sign in, and you go straight to the match."));
  if (match?.waiting && match.rules.mode) return lobbyPage(match);
  // An invitation from somebody who is not a friend gives no view of the room.
  const invitation = slowInvitations().find((each) => each.match === state.route.id);
  return invitation
    ? deadEnd(invitationText(invitation), perMove(invitation), invitationButtons(invitation))
    : loading();
}

function recordPage() {
  const match = state.matches.get(state.route.id);
  return match?.record ? replayPage(match, match.record) : loading();
}

/** @type {Record<string, { view: () => Content, title?: () => string }>} */
const pages = {
  home: { view: () => [adoptionOffer(), homePage()] },
  match: { view: tablePage },
  watch: { view: tablePage },
  replay: { view: recordPage, title: () => tc("button or title", "Replay") },
  matches: { view: matchesPage, title: () => t("Live matches") },
  rankings: { view: rankingsPage, title: () => t("Rankings") },
  programs: { view: programsPage, title: () => t("Programs") },
  player: { view: profilePage, title: () => state.route.id },
  tournaments: { view: tournamentPage, title: () => t("Tournaments") },
  tournament: { view: tournamentPage, title: () => tournaments?.title() ?? "" },
  friends: { view: friendsPage, title: () => t("Friends") },
  account: { view: accountPage, title: () => t("Account") },
  privacy: { view: privacyPage, title: privacyTitle },
  moderation: { view: moderationPage, title: () => t("Moderation") },
  lost: { view: lostPage, title: () => t("Nothing but water") },
};

/** @param {Match | null | undefined} match */
function headlineOf(match) {
  if (!match?.events.length) return match?.waiting ? lobbyHeadline(match) : "";
  return (match.rules.solitary ? soloHeadline : battleHeadline)(match, survey(match.events));
}

function title() {
  const own = ownMatch();
  if (state.link === "stopped") return "";
  if (own?.events.length && isOwnTurn(own, survey(own.events))) return `● ${t("Your turn")}`;
  if (state.invitations.size > slowInvitations().length) return `● ${t("Invitation")}`;
  if (isAtTheGate()) return t("Members only");
  const shown = state.matches.get(shownMatch());
  // A hidden tab does not follow a slow match.
  if (shown?.slow && shown.id !== state.table) return shown.rules.title;
  return pages[state.route.page].title?.() ?? headlineOf(shown);
}

export function drawPage() {
  const { page, id } = state.route;
  const stopped = state.link === "stopped";
  const started = Boolean(state.matches.get(shownMatch())?.events.length);
  const screen =
    page === "rankings" || page === "programs"
      ? page
      : `${page} ${id} ${started} ${stopped} ${isAtTheGate()}`;
  const content = stopped
    ? stoppedPage()
    : state.obstacle
      ? obstaclePage(state.obstacle)
      : pages[page].view();

  document.documentElement.lang = language;
  document.documentElement.dataset.theme = state.prefs.theme;
  const due = stopped ? 0 : dueCount();
  document.title = (due ? `(${due}) ` : "") + [title(), siteName()].filter(Boolean).join(" · ");
  root.classList.toggle("at-table", ["match", "watch", "replay"].includes(page));
  const focused = document.activeElement;
  render(
    [
      topBar(),
      el(
        "main",
        { key: screen, tabIndex: -1 },
        matchBanner(headlineOf(ownMatch())) ?? tournaments?.banner(),
        content,
      ),
      toasts(),
    ],
    root,
  );
  if (lastScreen && screen !== lastScreen) root.querySelector("main")?.focus({ preventScroll: true });
  resumeTyping(focused);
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
