// What only the organiser can do.
import { request } from "../protocol/lines.js";
import { ask } from "../state/session.js";
import { attempt, showDialog } from "../state/store.js";
import { displayName, t, tc, tn } from "../text/translate.js";
import { closeDialog, confirmation, dialog } from "../views/dialog.js";
import { button, card, el, levels } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { clockText } from "../views/pace.js";
import { enter } from "./competing.js";
import { downloadTable } from "./csv.js";
import { draftAgain } from "./draft.js";
import { update } from "./following.js";

/** @import { Report } from "./report.js" */

/**
 * @param {Report} report
 * @param {"start" | "pause" | "resume" | "cancel" | "bot" | "remove"} verb
 * @param {string} [subject]
 */
const order = (report, verb, subject) =>
  attempt(`tournament ${verb}`, async () => {
    await ask(request("tournament", verb, report.id, subject));
    await update(report);
  });

/** @param {Report} report */
function startButton(report) {
  const { fields, entrants, slow } = report;
  const absent = slow ? 0 : [...entrants.values()].filter(({ state }) => state === "away").length;
  const start = () => order(report, "start");
  const enough = Number(fields.entrants) >= 2;
  const label = t("Start now");
  const text = tn(
    "{count} entrant is not here, and forfeits after {time} unless they come.",
    "{count} entrants are not here, and forfeit after {time} unless they come.",
    absent,
    { time: clockText(fields.wait) },
  );
  return [
    button(".primary.large", [icon("play"), label], absent ? () => showDialog("start") : start, {
      disabled: !enough,
    }),
    !enough && el("p.muted.small", null, t("A tournament needs at least two entrants.")),
    confirmation("start", { title: label, text, label, keep: t("Wait for them") }, start),
  ];
}

/** @param {Report} report */
function downloadButton(report) {
  /** @type {(label: string, decimalComma: boolean) => ReturnType<typeof button>} */
  const way = (label, decimalComma) =>
    button(decimalComma === (1.5).toLocaleString().includes(",") ? ".primary" : "", label, () => {
      closeDialog();
      downloadTable(report, decimalComma);
    });
  return [
    button("", t("Download CSV"), () => showDialog("csv")),
    dialog("csv", t("Download CSV"), () => [
      el(
        "p.muted",
        null,
        t("How does your spreadsheet write one and a half? In Portuguese and Spanish it is usually 1,5."),
      ),
      el(".row.fill", null, way("1,5", true), way("1.5", false)),
    ]),
  ];
}

/** @param {Report} report */
export function organiserCard(report) {
  const { fields, open, finished } = report;
  const cancel = t("Cancel the tournament");
  return card(
    "",
    t("You organise it"),
    open && startButton(report),
    fields.join === "yes" &&
      el(
        ".row",
        { role: "group", "aria-label": t("Add a computer") },
        el("span.muted.small.caption", null, t("Add a computer")),
        Object.entries(levels()).map(([level, label]) =>
          button(".chip", label, () => order(report, "bot", level)),
        ),
      ),
    el(
      ".row.fill",
      null,
      fields.state === "playing" && button("", [icon("pause"), t("Pause")], () => order(report, "pause")),
      fields.state === "paused" &&
        button(".primary", [icon("play"), tc("button", "Resume")], () => order(report, "resume")),
      finished && button(".primary", [icon("again"), t("Run it again")], () => draftAgain(report)),
      report.admitsReader &&
        button("", [icon("person"), t("Play in it too")], () => attempt("join", () => enter(report, ""))),
      report.entrants.size > 0 && downloadButton(report),
      !finished && button(".quiet", cancel, () => showDialog("cancel")),
    ),
    confirmation(
      "cancel",
      { title: cancel, text: t("The games under way are abandoned. This cannot be undone."), label: cancel },
      () => order(report, "cancel"),
    ),
  );
}

/**
 * @param {Report} report
 * @param {string} name
 */
export const removal = (report, name) =>
  confirmation(
    `remove ${name}`,
    {
      title: t("Remove {name}", { name: displayName(name) }),
      text: t("They forfeit their remaining games, and cannot join again."),
      label: tc("an entrant", "Remove"),
      keep: t("Leave them in"),
    },
    () => order(report, "remove", name),
  );
