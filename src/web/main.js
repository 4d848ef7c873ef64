// Wires the protocol, the state and the views together.
import { hearOfMeasure, lookAtSite } from "./state/club.js";
import { lookAtGames } from "./state/games.js";
import { hearOfFriend, lookAtFriends } from "./state/people.js";
import { isShunned } from "./state/pests.js";
import { hearInvitation, loseInvitation } from "./state/play.js";
import { renewPush } from "./state/push.js";
import { lookAround } from "./state/records.js";
import { openReplay, pause } from "./state/replay.js";
import { followRoutes, shownMatch } from "./state/routes.js";
import { ensureSignedIn, startSession } from "./state/session.js";
import { asRefusal, changed, notify, onChange, state } from "./state/store.js";
import {
  attendTable,
  checkAim,
  checkClock,
  hearMatchEvent,
  hearOfLastMatch,
  keepLiveThroughReload,
  loseTouch,
} from "./state/table.js";
import { loadLanguage, t } from "./text/translate.js";
import { keepingFocus } from "./views/focus.js";
import { lookAtModeration } from "./views/moderation.js";
import { drawPage } from "./views/page.js";
import { lookAtPrograms } from "./views/programs.js";
import { sound } from "./views/sound.js";
import { guardTaps } from "./views/taps.js";
import { attendTournaments, tournaments } from "./views/tournaments.js";

/** @import { Line } from "./protocol/lines.js" */

const refreshMs = 5_000;
const idleRefreshMs = 30_000;
const announcementMs = 60_000;

let gamesRefreshedAt = 0;

/** @param {Line} event */
function hear(event) {
  const { kind, fields } = event;
  if (kind === "invite" && isShunned(fields.from)) return;
  if (kind === "invite") hearInvitation(fields);
  else if (kind === "uninvited") loseInvitation(fields.match);
  else if (kind === "due" || kind === "ended") void lookAtGames();
  else if (kind === "friend" || kind === "presence") hearOfFriend(event);
  else if (kind === "notice" && fields.measure) hearOfMeasure(fields);
  else if (kind === "notice") notify(t("From the server: {text}", fields), { ms: announcementMs });
  else if (fields.match) hearMatchEvent(event);
  if (kind === "reported" || fields.measure) lookAtModeration();
  tournaments?.hear(event);
  sound(event);
  changed();
}

/** Fetches what the address needs: on arriving there, and again whenever the connection returns. */
async function attend() {
  if (state.link !== "online") return;
  state.obstacle = null;
  const attending = attendTable();
  if (state.route.page === "replay") void openReplay();
  if (state.route.page === "matches") ensureSignedIn().then(lookAround, asRefusal);
  else lookAround();
  if (["account", "privacy"].includes(state.route.page)) void lookAtSite();
  attendTournaments();
  void lookAtFriends();
  lookAtPrograms();
  lookAtModeration();
  void lookAtGames();
  await attending;
}

/** Nothing announces what the player does on another device, so the page asks now and then. */
function refresh() {
  const match = state.matches.get(shownMatch());
  if (state.link === "online" && !document.hidden) {
    if (["home", "matches", "tournaments"].includes(state.route.page)) lookAround();
    lookAtPrograms();
    if (state.route.page === "moderation") lookAtModeration();
    if (match) checkAim(match).catch(asRefusal);
    // A mute ends by itself.
    if (state.me?.mute) changed();
  }
  const idle = document.hidden || match?.phase === "playing";
  if (!idle || performance.now() - gamesRefreshedAt >= idleRefreshMs) {
    gamesRefreshedAt = performance.now();
    void lookAtGames();
  }
}

await Promise.all([loadLanguage(state.prefs.language), window.early.styled]);
document.querySelector("#loading")?.remove();
onChange(() => keepingFocus(drawPage));
guardTaps();
keepLiveThroughReload();
followRoutes(() => {
  pause();
  void attend();
});
startSession({
  event: hear,
  signedIn(fields) {
    hearOfLastMatch(fields);
    void renewPush();
    if (state.link !== "online") return;
    attendTournaments();
    lookAtModeration();
  },
  online: attend,
  offline() {
    loseTouch();
    tournaments?.loseTouch();
  },
});
setInterval(refresh, refreshMs);
addEventListener("focus", lookAtGames);
document.addEventListener("visibilitychange", () => {
  if (state.link === "online" && !state.obstacle) void attendTable().then(checkClock);
  void lookAtGames();
});
