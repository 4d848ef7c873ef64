// The moderators' page: reports, what is in force, and the log.
import { Refusal } from "../protocol/connection.js";
import { oneWord } from "../state/people.js";
import { relist } from "../state/records.js";
import { state } from "../state/store.js";
import { fullName, guestName, t, tc } from "../text/translate.js";
import { button, el, field, form, link, submit, verbatim } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { answered } from "../views/tables.js";
import { actList } from "./acts.js";
import { orderButton } from "./orders.js";
import { liftButton, playerCard } from "./player.js";
import { lists, openReports, sought } from "./queries.js";
import { reportList, reportPage } from "./reports.js";

/** @param {import("../protocol/lines.js").Fields[]} acts */
const log = (acts) => actList(acts, liftButton);

const tabs = () => ({
  "": { label: t("Reports"), empty: t("No report is waiting."), show: reportList },
  closed: { label: tc("reports", "Closed"), empty: t("No report has been closed."), show: reportList },
  "in-force": { label: t("In force"), empty: t("Nobody is muted or banned."), show: log },
  log: { label: tc("of moderators' acts", "Log"), empty: t("Nothing has been done yet."), show: log },
});

/** @param {string} player */
function seek(player) {
  sought.player = player;
  relist({ offset: 0 });
}

/** A guest's name is shown translated, and may be typed so. @param {string} typed */
function nameOf(typed) {
  const guest = `guest-${/\d+/.exec(typed)?.[0]}`;
  return guestName(guest).toLowerCase() === typed.trim().toLowerCase() ? guest : oneWord(typed);
}

/** It also reaches those who have no profile, as a guest has not. */
function playerSearch() {
  const { player } = sought;
  if (!player)
    return form(
      "seek",
      async ({ name }) => seek(nameOf(name)),
      el(
        ".row.joined",
        null,
        field(t("Look up a player"), { ...verbatim, name: "name", maxLength: 64 }),
        submit("", t("Look up")),
      ),
    );
  const answer = state.answers.get(lists.log());
  return [
    el(
      ".row.spread",
      null,
      el("h2.name", null, el("bdi", null, fullName(player))),
      button(".quiet", [icon("close"), t("Show everyone")], () => seek("")),
    ),
    answer && !(answer instanceof Refusal) && playerCard(player, { withRecord: false }),
  ];
}

export function page() {
  const { id } = state.route;
  if (!(id in lists)) return reportPage(id);
  const { empty, show } = tabs()[/** @type {keyof ReturnType<typeof tabs>} */ (id)];
  return el(
    ".sheet",
    null,
    el("h1", null, t("Moderation")),
    el(
      "nav.tabs.desk",
      { "aria-label": t("Moderation") },
      Object.entries(tabs()).map(([key, { label }]) =>
        link(
          "",
          `/moderation/${key}`,
          [label, !key && openReports() > 0 && el("span.dot", null, openReports())],
          {
            "aria-current": key === id ? "page" : undefined,
          },
        ),
      ),
    ),
    id === "log" && playerSearch(),
    el(".card", null, answered(lists[id](), empty, show)),
    el(
      ".row",
      null,
      orderButton({ verb: "remove-score" }, ".text"),
      orderButton({ verb: "cancel-tournament" }, ".text"),
    ),
  );
}
