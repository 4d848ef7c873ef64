// The reports: their list, and one with the chat that it keeps.
import { Refusal } from "../protocol/connection.js";
import { state } from "../state/store.js";
import { explain, fullName, instant, moment, t, tc, tn } from "../text/translate.js";
import { card, el, link, loading, nothing, playerLink, playerName } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { deadEnd } from "../views/obstacles.js";
import { actText, quoted } from "./acts.js";
import { playerCard } from "./player.js";
import { queries } from "./queries.js";

/** @import { Fields } from "../protocol/lines.js" */

/** @param {Fields} report */
const origin = ({ at, from }) =>
  [instant(at), from && t("from {name}", { name: fullName(from) })].filter(Boolean).join(" · ");

/** @param {Fields} report */
const outcomePill = ({ outcome }) => outcome && el("span.pill", null, actText({ act: outcome }));

/** @param {Fields} fields */
function reportRow(fields) {
  const { report, name, reason, lines } = fields;
  const chat = tn("{count} line of chat", "{count} lines of chat", lines);
  return el(
    "li",
    { key: report },
    link(".face", `/moderation/${report}`, [
      el(
        ".entry",
        null,
        el("strong", null, playerName(name), outcomePill(fields)),
        quoted(reason),
        el("span.muted", null, `${origin(fields)} · ${chat}`),
      ),
      icon("next"),
    ]),
  );
}

/** @param {Fields[]} reports */
export const reportList = (reports) => el("ul.list.docket", null, reports.map(reportRow));

/**
 * @param {Fields[]} lines
 * @param {Fields} report
 */
function evidence(lines, { name: accused, withheld }) {
  /** @param {Fields} line */
  const row = ({ name, text, at }) =>
    el(
      "li",
      { class: { accused: name === accused } },
      el(
        "span.muted.small",
        null,
        playerName(name),
        " · ",
        el("time", { dateTime: at }, moment(Date.parse(at))),
      ),
      el("bdi", null, text),
    );
  const matches = [...new Set(lines.map(({ match }) => match))];
  return card(
    ".evidence",
    t("The chat that the reporter heard"),
    matches.map((match) => [
      el("h3", null, t("match {match}", { match })),
      el("ol", null, lines.filter((line) => line.match === match).map(row)),
    ]),
    withheld
      ? el(
          "p.note",
          null,
          tn(
            "{count} line is withheld until your own match ends.",
            "{count} lines are withheld until your own match ends.",
            withheld,
          ),
        )
      : !lines.length && nothing(t("There was no chat to keep.")),
  );
}

/** @param {string} id */
export function reportPage(id) {
  const answer = state.answers.get(queries.report(id));
  const title = t("Report {number}", { number: id });
  const back = link(".button", "/moderation", [icon("previous"), t("Reports")]);
  if (!answer) return loading();
  if (answer instanceof Refusal) return deadEnd(title, explain(answer), back);
  const { fields, rows } = answer;
  const open = fields.state === "open";
  return el(
    ".sheet",
    null,
    el(".row.spread", null, el("h1", null, title), back),
    card(
      ".docket",
      [playerLink(fields.name), outcomePill(fields) ?? el("span.pill.warn", null, tc("a report", "Open"))],
      quoted(fields.reason),
      el("p.muted.small", null, origin(fields)),
    ),
    evidence(
      rows.map((row) => row.fields),
      fields,
    ),
    playerCard(fields.name, { report: open ? id : undefined }),
  );
}
