// What surrounds every page: the bar at the top, the settings, and the notices.
import { languages } from "../catalogue/languages.js";
import { rulesOf } from "../state/modes.js";
import { hasAccount } from "../state/people.js";
import { decline, join } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { addressOf, profileAddress, shownMatch } from "../state/routes.js";
import { speak } from "../state/session.js";
import { attempt, dismiss, prefer, showDialog, state } from "../state/store.js";
import { ownMatch } from "../state/table.js";
import { language, t, tc } from "../text/translate.js";
import { dialog } from "./dialog.js";
import { button, choice, el, iconButton, link, playerName, toggle } from "./dom.js";
import { icon } from "./icons.js";
import { giveUpDialog } from "./obstacles.js";
import { trySound } from "./sound.js";

/** @import { Notice } from "../state/store.js" */
/** @import { IconName } from "./icons.js" */

function settings() {
  const { theme, sound } = state.prefs;
  const themes = { auto: t("Automatic"), light: t("Light"), dark: t("Dark") };
  return [
    choice(t("Language"), Object.entries(languages), language, (tag) =>
      attempt(`speak ${tag}`, () => speak(tag)),
    ),
    choice(t("Theme"), Object.entries(themes), theme, (name) => prefer({ theme: name })),
    toggle(t("Sound effects"), sound, (on) => {
      prefer({ sound: on });
      trySound();
    }),
  ];
}

export function topBar() {
  const requests = rowsOf("friends").filter((friend) => friend.state === "asking").length;
  /** @type {(page: string, name: IconName, label: string, count?: number) => ReturnType<typeof el>} */
  const tab = (page, name, label, count = 0) =>
    link(
      "",
      page === "home" ? "/" : `/${page}`,
      [icon(name), el("span", null, label), count > 0 && el("span.dot", null, count)],
      { "aria-current": state.route.page === page ? "page" : undefined },
    );
  const { me } = state;
  return el(
    "header.top",
    null,
    link(".brand", "/", [el("img", { src: "/icon.svg", alt: "", width: 32, height: 32 }), "Naval"]),
    el(
      "nav",
      { "aria-label": t("Main menu") },
      tab("home", "aim", tc("menu", "Play")),
      tab("matches", "eye", t("Watch")),
      tab("rankings", "trophy", t("Rankings")),
      tab("friends", "friends", t("Friends"), requests),
    ),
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
  const match = ownMatch();
  if (!match || shownMatch() === match.id || state.pending.has("play")) return null;
  return link(".banner", addressOf("match", match), [
    el("span", null, el("strong", null, match.rules.title), ` · ${headline}`),
    el("strong.onward", null, t("Back to your match"), icon("next")),
  ]);
}

/** @param {Notice} notice */
const noticeToast = (notice) =>
  el(
    ".toast",
    { key: notice, class: { echo: notice.echo }, "aria-hidden": notice.echo },
    el("p", null, notice.text),
    notice.link && link(".button", notice.link, t("See")),
    !notice.echo && iconButton("close", tc("button", "Close"), () => dismiss(notice)),
  );

export function toasts() {
  const invitations = [...state.invitations.values()].map(({ match, from, mode }) =>
    el(
      ".toast.invitation",
      { key: match },
      el("p", null, t("{name} invites you to play {mode}.", { name: from, mode: rulesOf({ mode }).title })),
      button(".primary", t("Accept"), () => join(match)),
      button(".quiet", t("Decline"), () => decline(match)),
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
    state.notices.map(noticeToast),
  );
}
