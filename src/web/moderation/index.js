// What the rest of the page asks of this part: see views/moderation.js.
import "../main.js"; // so that the scripts share all of it: see build.py
import { state } from "../state/store.js";
import { t, tn } from "../text/translate.js";
import { el, link } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { orderDialog } from "./orders.js";
import { look, openReports } from "./queries.js";

export { scoreButton, tournamentButton } from "./orders.js";
export { page } from "./page.js";
export { playerCard } from "./player.js";
export { look };

/** For the bar at the top: the way to the moderators' page, with the number of open reports. */
export function topButton() {
  const open = openReports();
  const label = open
    ? tn("Moderation: {count} open report", "Moderation: {count} open reports", open)
    : t("Moderation");
  return [
    link(
      ".button.quiet.square.moderating",
      "/moderation",
      [icon("fair"), open > 0 && el("span.dot", null, open)],
      {
        "aria-label": label,
        title: label,
        "aria-current": state.route.page === "moderation" ? "page" : undefined,
      },
    ),
    orderDialog(),
  ];
}
