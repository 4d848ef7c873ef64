// What the rest of the page asks of this part: see views/tournaments.js.
import "../main.js"; // so that the two scripts share all of it: see build.py
import { state } from "../state/store.js";
import { formPage } from "./form.js";
import { listPage } from "./list.js";
import { overviewPage } from "./overview.js";
import { reportOn } from "./report.js";

export { hear, loseTouch } from "./competing.js";
export { attend } from "./following.js";
export { banner, billing, matchCard } from "./signposts.js";

export function page() {
  const { page, id } = state.route;
  return page === "tournament" ? overviewPage(reportOn(id)) : id ? formPage() : listPage();
}

export const title = () => reportOn(state.route.id).fields.title;
