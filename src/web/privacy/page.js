// docs/privacy.md in short, with this server's own figures.
import { state } from "../state/store.js";
import { t, tn } from "../text/translate.js";
import { contactLine, privacyTitle } from "../views/club.js";
import { card, el, loading } from "../views/dom.js";
import { dataCard } from "./download.js";

/** @param {string} count */
const days = (count) => ({ days: tn("{count} day", "{count} days", count) });

/** @param {import("../protocol/lines.js").Fields} site */
const kept = (site) => [
  [t("Your name"), t("Anyone sees it, and when you first came. It is kept until you leave.")],
  [t("Your password and sign-ins"), t("Only as hashes. A sign-in lapses after 30 days unused.")],
  [
    t("Matches, scores, ratings and tournaments"),
    t("Anyone sees them, but a private match's moves need its link. They are kept for good."),
  ],
  [t("Friends, blocks and invitations"), t("Kept until they end. Nobody else sees your blocks.")],
  [
    t("Chat"),
    t("Those who could hear it see it. It is kept for {days} after the match.", days(site.chat_days)),
  ],
  [
    t("Reports"),
    t(
      "Moderators see them, with the chat that the reporter heard. They are kept for {days}.",
      days(site.report_days),
    ),
  ],
  [
    t("Measures, such as a mute"),
    t("You and the moderators see them. They are kept for {days}, or while in force.", days(site.log_days)),
  ],
  [t("Where to send notifications"), t("Only if you turn them on, until you turn them off or sign out.")],
  [t("Your network address"), t("Not in the database, unless it is banned. The server's log can have it.")],
];

export function page() {
  if (!state.site.chat_days) return loading();
  return el(
    ".sheet",
    null,
    el("h1", null, privacyTitle()),
    el(
      "p.muted",
      null,
      t(
        "No email or real name is asked for, and there is no advertising or tracking. The operator can read the database, and decides how long backups and logs are kept.",
      ),
    ),
    el(
      ".card.kept",
      null,
      el(
        "dl",
        null,
        kept(state.site).map(([what, how]) => [el("dt", null, what), el("dd", null, how)]),
      ),
    ),
    el(
      ".columns",
      null,
      card(
        "",
        t("Leaving"),
        el(
          "p.muted",
          null,
          t(
            "Deleting your account removes your name, friends, standings and chat. Your matches stay, without your name. To have reports and every mention of your name erased too, ask the operator.",
          ),
        ),
        contactLine(),
      ),
      state.me && dataCard(),
    ),
  );
}
