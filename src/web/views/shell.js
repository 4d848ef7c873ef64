// What surrounds every page: the bar at the top, the settings, and the notices.
import { hasAccount } from "../state/people.js";
import { decline, join } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { addressOf, profileAddress, shownMatch } from "../state/routes.js";
import { speak } from "../state/session.js";
import { dismiss, prefer, showDialog, state } from "../state/store.js";
import { ownMatch } from "../state/table.js";
import { explain, t, term } from "../text/translate.js";
import { dialog } from "./dialog.js";
import { button, choice, el, iconButton, link, playerName, toggle } from "./dom.js";
import { icon } from "./icons.js";
import { giveUpDialog } from "./obstacles.js";
import { trySound } from "./sound.js";

/** @import { Notice } from "../state/store.js" */
/** @import { IconName } from "./icons.js" */

function settings() {
  const { language, theme, sound } = state.prefs;
  return [
    choice(
      t("language"),
      [
        ["en", "English"],
        ["pt", "Português"],
      ],
      language,
      speak,
    ),
    choice(
      t("theme"),
      ["auto", "light", "dark"].map((name) => [name, term("theme", name)]),
      theme,
      (name) => prefer({ theme: name }),
    ),
    toggle(t("sound"), sound, (on) => {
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
      { "aria-label": t("mainMenu") },
      tab("home", "aim", t("play")),
      tab("matches", "eye", t("watch")),
      tab("rankings", "trophy", t("rankings")),
      tab("friends", "friends", t("friends"), requests),
    ),
    iconButton("settings", t("settings"), () => showDialog("settings")),
    me && hasAccount()
      ? link(".button.me", profileAddress(me.name), [icon("person"), playerName(me.name)])
      : link(".button.me", "/account", [icon("person"), t("signIn")]),
    dialog("settings", t("settings"), settings),
    giveUpDialog(),
  );
}

/** @param {string} headline of the player's match */
export function matchBanner(headline) {
  const match = ownMatch();
  if (!match || shownMatch() === match.id || state.pending.has("play")) return null;
  return link(".banner", addressOf("match", match), [
    el("span", null, el("strong", null, term("mode", match.mode)), ` · ${headline}`),
    el("strong.onward", null, t("backToMatch"), icon("next")),
  ]);
}

/** @param {Notice} notice */
const noticeToast = (notice) =>
  el(
    ".toast",
    { key: notice, class: { echo: notice.echo }, "aria-hidden": notice.echo },
    el(
      "p",
      null,
      notice.refusal ? explain(notice.refusal) : notice.phrase && t(notice.phrase, notice.values),
    ),
    notice.link && link(".button", notice.link, t("see")),
    !notice.echo && iconButton("close", t("close"), () => dismiss(notice)),
  );

export function toasts() {
  const invitations = [...state.invitations.values()].map(({ match, from, mode }) =>
    el(
      ".toast.invitation",
      { key: match },
      el("p", null, t("invitesYou", { name: from, mode: term("mode", mode) })),
      button(".primary", t("accept"), () => join(match)),
      button(".quiet", t("decline"), () => decline(match)),
    ),
  );
  const why = ["shutdown", "full"].includes(state.farewell) ? state.farewell : "lost";
  return el(
    ".toasts",
    { role: "status", "aria-atomic": false },
    state.link === "offline" &&
      el(".toast.offline", null, el("span.beacon"), el("p", null, term("offline", why))),
    invitations,
    state.notices.map(noticeToast),
  );
}
