// What a member sees of the club: whom to write to, a measure, and the way to report somebody.
import { closeMeasure, report, unreadMeasures } from "../state/club.js";
import { showDialog, state } from "../state/store.js";
import { fullName, restraint, t, tc } from "../text/translate.js";
import { closeDialog, dialog } from "./dialog.js";
import { button, el, field, form, iconButton, link, playerName, submit } from "./dom.js";
import { icon } from "./icons.js";
import { lazyPart } from "./parts.js";

/** @import { Attributes } from "./dom.js" */

/** @type {ReturnType<typeof lazyPart<typeof import("../privacy/index.js")>>} */
const privacy = lazyPart("privacy");

export const privacyTitle = () => t("What is kept about you");
export const privacyPage = () => privacy.page(privacyTitle(), ({ page }) => page());
export const privacyLink = () => link(".more", "/privacy", privacyTitle());
export const dataCard = () => state.me && privacy.wanted()?.dataCard();

/** The operator writes it freely, so it is a link only if the whole of it is an address. */
export function contactLine() {
  const { contact } = state.site;
  if (!contact) return null;
  const href = /^https?:\/\/\S+$/.test(contact)
    ? contact
    : /^[^\s@:]+@[^\s@]+$/.test(contact) && `mailto:${contact}`;
  const [before, after] = t("Contact: {contact}", { contact: "\0" }).split("\0");
  return el("p.name", null, before, href ? el("a", { href }, contact) : el("bdi", null, contact), after);
}

/** They wait out a ban, whose page they would cover and contradict. */
export const measureToasts = () =>
  (state.ban ? [] : unreadMeasures()).map(([key, notice]) =>
    el(
      ".toast.measure",
      { key },
      // The server's own words for a mute have its end in UTC.
      el("p", null, notice.measure === "mute" ? restraint("muted", notice) : notice.text),
      iconButton("close", tc("button", "Close"), () => closeMeasure(key)),
    ),
  );

/** @type {Attributes} */
export const reasonInput = { name: "reason", maxLength: 300, pattern: ".*\\S.*", autocomplete: "off" };

/**
 * @param {string} classes
 * @param {string} label
 * @param {string[]} names of those who may be meant
 */
export function reportButton(classes, label, names) {
  /** @param {string} name */
  const option = (name) =>
    el(
      "label.toggle",
      { key: name },
      el("input", { type: "radio", name: "player", value: name, required: true }),
      playerName(name),
    );
  const several = names.length > 1;
  const title = several ? label : t("Report {name}", { name: fullName(names[0]) });
  return [
    button(classes, [icon("warning"), label], () => showDialog("report")),
    dialog("report", title, () =>
      form(
        "report",
        ({ player = names[0], reason }) => report(player, reason).then(closeDialog),
        several &&
          el(".choice", null, el("fieldset", null, el("legend", null, t("Who?")), names.map(option))),
        field(
          t("What happened?"),
          { ...reasonInput, autofocus: !several },
          t("The moderators get this, and the chat in which you heard the player. The player is not told."),
        ),
        submit(".primary", t("Send the report")),
      ),
    ),
  ];
}
