// What surrounds every page: the bar at the top, the settings, and the notices.
import { addresses, languages } from "built";
import { siteName } from "../state/club.js";
import { liveGame } from "../state/games.js";
import { isSlow } from "../state/match.js";
import { hasAccount } from "../state/people.js";
import { renewPush } from "../state/push.js";
import { rowsOf } from "../state/records.js";
import { addressOf, profileAddress, shownMatch } from "../state/routes.js";
import { speak } from "../state/session.js";
import { attempt, dismiss, prefer, showDialog, state } from "../state/store.js";
import { ownMatch } from "../state/table.js";
import { language, t, tc } from "../text/translate.js";
import { measureToasts } from "./club.js";
import { dialog } from "./dialog.js";
import { button, choice, el, iconButton, link, playerName, toggle } from "./dom.js";
import { dueCount, invitationButtons, invitationText } from "./games.js";
import { icon } from "./icons.js";
import { moderatorTools } from "./moderation.js";
import { pushSwitch } from "./notifications.js";
import { giveUpDialog } from "./obstacles.js";
import { trySound } from "./sound.js";

/** @import { Notice } from "../state/store.js" */
/** @import { IconName } from "./icons.js" */

function settings() {
  const { theme, sound } = state.prefs;
  const themes = { auto: t("Automatic"), light: t("Light"), dark: t("Dark") };
  return [
    choice(t("Language"), Object.entries(languages), language, (tag) =>
      attempt(`speak ${tag}`, () => speak(tag).then(() => void renewPush())),
    ),
    choice(t("Theme"), Object.entries(themes), theme, (name) => prefer({ theme: name })),
    toggle(t("Sound effects"), sound, (on) => {
      prefer({ sound: on });
      trySound();
    }),
    pushSwitch(),
  ];
}

export function topBar() {
  const requests = rowsOf("friends").filter((friend) => friend.state === "asking").length;
  const section = { tournament: "tournaments", programs: "rankings" }[state.route.page] ?? state.route.page;
  /** @type {(page: string, name: IconName, label: string, count?: number) => ReturnType<typeof el>} */
  const tab = (page, name, label, count = 0) =>
    link(
      "",
      page === "home" ? "/" : `/${page}`,
      [icon(name), el("span", null, label), count > 0 && el("span.dot", null, count)],
      { "aria-current": section === page ? "page" : undefined },
    );
  const { me } = state;
  return el(
    "header.top",
    null,
    link(".brand", "/", [
      el("img", { src: addresses["icon.svg"], alt: "", width: 32, height: 32 }),
      el("bdi", { class: { club: state.site.name } }, siteName()),
    ]),
    el(
      "nav",
      { "aria-label": t("Main menu") },
      tab("home", "aim", tc("menu", "Play"), dueCount()),
      tab("matches", "eye", t("Watch")),
      tab("tournaments", "bracket", t("Tournaments")),
      tab("rankings", "trophy", t("Rankings")),
      tab("friends", "friends", t("Friends"), requests),
    ),
    moderatorTools()?.topButton(),
    iconButton("settings", t("Settings"), () => showDialog("settings")),
    me && hasAccount()
      ? link(".button.me", profileAddress(me.name), [icon("person"), playerName(me.name)])
      : link(".button.me", "/account", [icon("person"), t("Sign in")]),
    dialog("settings", t("Settings"), settings),
    giveUpDialog(),
  );
}

/** @param {string} headline of the player's match */
export function matchBanner(headline) {
  // Another device's match is offered where no list shows it, and where no board would be pushed about.
  const { page } = state.route;
  const quiet = page !== "home" && (!shownMatch() || state.matches.get(shownMatch())?.phase === "over");
  const match = ownMatch() ?? (quiet && liveGame());
  if (!match || shownMatch() === match.id || state.pending.has("play")) return null;
  if (state.matches.get(match.id)?.upNext) return null;
  return link(".banner", addressOf("match", match), [
    el("span", null, el("strong", null, match.rules.title), ` · ${headline || t("Live")}`),
    el("strong.onward", null, t("Back to your match"), icon("next")),
  ]);
}

/** The chat has the line for a screen reader. @param {Notice} notice */
function echoToast(notice) {
  const onClick = () => {
    dismiss(notice);
    document.querySelector(".chat")?.scrollIntoView({ block: "nearest" });
  };
  return el(".toast.echo", { key: notice, "aria-hidden": true, onClick }, el("p", null, notice.text));
}

/** @param {Notice} notice */
function noticeToast(notice) {
  const { text, undo } = notice;
  if (notice.echo) return echoToast(notice);
  const takeBack = () => {
    dismiss(notice);
    return undo && attempt(`undo ${text}`, undo);
  };
  return el(
    ".toast",
    { key: notice },
    el("p", null, text),
    notice.link && link(".button", notice.link, t("See")),
    undo && button("", t("Undo"), takeBack),
    iconButton("close", tc("button", "Close"), () => dismiss(notice)),
  );
}

export function toasts() {
  const invitations = [...state.invitations.values()]
    .filter((each) => !isSlow(each))
    .map((invitation) =>
      el(
        ".toast.invitation",
        { key: invitation.match },
        el("p", null, invitationText(invitation)),
        invitationButtons(invitation),
      ),
    );
  const why =
    {
      shutdown: t("The server has stopped. Waiting for it to return…"),
      full: t("The server is full. Trying again…"),
    }[state.farewell] ?? t("Connection lost. Reconnecting…");
  return el(
    ".toasts",
    { role: "status", "aria-atomic": false },
    state.link === "offline" && el(".toast.offline", null, el("span.beacon"), el("p", null, why)),
    invitations,
    measureToasts(),
    state.notices.map(noticeToast),
  );
}
