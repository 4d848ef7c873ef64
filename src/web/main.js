// Wires the protocol, the state and the views together.
import { hearOfFriend, lookAtFriends } from "./state/people.js";
import { listing, lookAround } from "./state/records.js";
import { openReplay, rewind } from "./state/replay.js";
import { followRoutes } from "./state/routes.js";
import { ensureSignedIn, startSession } from "./state/session.js";
import { asRefusal, changed, notify, onChange, state } from "./state/store.js";
import { attendTable, hearMatchEvent, loseTouch, takeUpSeat } from "./state/table.js";
import { loadLanguage, t } from "./text/translate.js";
import { drawPage } from "./views/page.js";
import { sound } from "./views/sound.js";

/** @import { Line } from "./protocol/lines.js" */

const refreshMs = 5_000;
const announcementMs = 60_000;

/** @param {Line} event */
function hear(event) {
  const { kind, fields } = event;
  if (kind === "invite") state.invitations.set(fields.match, fields);
  else if (kind === "friend" || kind === "presence") hearOfFriend(event);
  else if (kind === "notice") notify(t("From the server: {text}", fields), { ms: announcementMs });
  else if (fields.match) hearMatchEvent(event);
  sound(event);
  changed();
}

/** Fetches what the address needs: on arriving there, and again whenever the connection returns. */
function attend() {
  if (state.link !== "online") return;
  state.obstacle = null;
  void attendTable();
  if (state.route.page === "replay") void openReplay();
  if (state.route.page === "matches") ensureSignedIn().then(lookAround, asRefusal);
  else lookAround();
  void lookAtFriends();
}

await loadLanguage(state.prefs.language);
onChange(drawPage);
followRoutes(() => {
  Object.assign(listing, { offset: 0, by: "" });
  rewind();
  attend();
});
startSession({ event: hear, signedIn: takeUpSeat, online: attend, offline: loseTouch });
setInterval(() => {
  const live = ["home", "matches"].includes(state.route.page);
  if (live && state.link === "online" && !document.hidden) lookAround();
}, refreshMs);
