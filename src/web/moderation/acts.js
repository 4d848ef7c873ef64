// What has been done, in words.
import { endOf, fullName, instant, t, tc, term } from "../text/translate.js";
import { el, link, playerLink } from "../views/dom.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} fields */
export function actText({ act, until }) {
  const what = term(act, {
    dismiss: t("Report dismissed"),
    mute: tc("a measure", "Muted"),
    unmute: t("Mute lifted"),
    ban: tc("a measure", "Banned"),
    unban: t("Ban lifted"),
    rename: t("Name changed"),
    "reset-standing": t("Standing reset"),
    "remove-score": t("Score removed"),
    "cancel-tournament": t("Tournament cancelled"),
    promote: t("Made a moderator"),
    demote: t("No longer a moderator"),
    "reset-password": t("Password reset"),
    "mark-program": t("Marked as a program"),
    erase: t("Data erased"),
    abort: t("Match aborted"),
    prune: t("Old matches deleted"),
    "import-players": t("Accounts imported"),
  });
  return until ? t("{measure} until {time}", { measure: what, time: endOf(until) }) : what;
}

/** @param {Fields} fields */
function detailOf({ act, detail }) {
  if (act === "remove-score") return link("", `/replay/${detail}`, t("match {match}", { match: detail }));
  if (act === "abort") return t("match {match}", { match: detail });
  if (act === "prune") return instant(detail);
  if (act === "cancel-tournament")
    return link("", `/tournament/${detail}`, t("tournament {number}", { number: detail }));
  return el("bdi", null, act === "rename" ? t("was {name}", { name: detail }) : detail);
}

/** @param {string} reason */
export const quoted = (reason) => reason && el("q", null, el("bdi", null, reason));

/**
 * @param {Fields[]} acts
 * @param {(act: Fields) => Content} action
 * @param {"named" | "unnamed"} [players]
 */
export function actList(acts, action, players = "named") {
  /** @param {Fields} fields */
  function row(fields) {
    const { id, at, by, name, detail, reason, report } = fields;
    return el(
      "li",
      { key: id },
      el(
        ".entry",
        null,
        el(
          "strong",
          null,
          players === "named" && name && [playerLink(name), ": "],
          actText(fields),
          fields.in_force === "yes" && el("span.pill.warn", null, t("In force")),
        ),
        quoted(reason),
        el(
          "span.muted",
          null,
          `${instant(at)} · ${by ? tc("done", "by {name}", { name: fullName(by) }) : t("by the operator")}`,
          detail && [" · ", detailOf(fields)],
          report && [" · ", link("", `/moderation/${report}`, t("Report {number}", { number: report }))],
        ),
      ),
      el("span.end", null, action(fields)),
    );
  }
  return el("ul.list.docket", null, acts.map(row));
}
