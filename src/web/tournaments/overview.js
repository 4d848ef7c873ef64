// A tournament's page.
import { fullAddress } from "../state/routes.js";
import { changed } from "../state/store.js";
import { displayName, explain, t, tc } from "../text/translate.js";
import { button, card, el, link, loading } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { moderatorTools } from "../views/moderation.js";
import { deadEnd } from "../views/obstacles.js";
import { rulesButton } from "../views/rules.js";
import { linkCard, loadQrCodes, qrCode } from "../views/share.js";
import { boardsCard } from "./boards.js";
import { detailDialog } from "./details.js";
import { organiserCard } from "./organising.js";
import { roundCards } from "./rounds.js";
import { podium, standingsCard } from "./standings.js";
import { entrantButtons, grantWish, joinCard, situationBar } from "./taking_part.js";
import { formatBrief, stagePill, summary } from "./words.js";

/** @import { Report } from "./report.js" */

let qrCodesWanted = false;

/** @param {Report} report */
function projectorButton({ notes }) {
  const flip = () => {
    notes.projected = !notes.projected;
    // A browser may refuse, and a phone may not know how. The page is then merely larger.
    if (notes.projected) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
    changed();
  };
  return notes.projected
    ? button(".quiet", [icon("close"), tc("button", "Close")], flip)
    : button(".quiet.optional", [icon("eye"), t("Big screen")], flip);
}

/** @param {Report} report */
function invitation(report) {
  const address = fullAddress(report.address);
  const joinable = report.fields.join === "yes";
  if (!report.notes.projected) {
    const hint = joinable ? t("Whoever opens it can join, or just watch.") : "";
    return linkCard(address, { label: t("The tournament's link"), title: report.fields.title, hint });
  }
  if (!joinable) return null;
  if (!qrCodesWanted) void loadQrCodes();
  qrCodesWanted = true;
  return card(".poster", t("Scan to join"), qrCode(address), el("p.name", null, address));
}

/** @param {Report} report */
function refusedPage({ refusal }) {
  if (!refusal) return loading();
  const text =
    refusal.code === "not-invited"
      ? t("It is private. Ask the organiser for its whole link.")
      : explain(refusal);
  return deadEnd(
    t("This tournament cannot be opened"),
    text,
    link(".button.primary", "/tournaments", t("Tournaments")),
  );
}

/** @param {Report} report */
function halves(report) {
  const controls = report.organising && !report.notes.projected && organiserCard(report);
  if (report.open) {
    const both = [[controls, invitation(report)], [standingsCard(report)]];
    return controls || report.notes.projected ? both : both.reverse();
  }
  const { projected } = report.notes;
  // Nobody scrolls a big screen, and the bracket is what the room looks for.
  if (projected && report.fields.format === "knockout")
    return [[boardsCard(report), standingsCard(report)], [roundCards(report)]];
  return [
    [controls, standingsCard(report)],
    [boardsCard(report), roundCards(report), !projected && invitation(report)],
  ];
}

/** @param {Report} report */
export function overviewPage(report) {
  const { fields, open } = report;
  if (!fields.title) return refusedPage(report);
  grantWish(report);
  const { projected } = report.notes;
  return el(
    ".tournament",
    { class: { projected, gathering: open }, style: { "--entrants": report.entrants.size } },
    el(
      "header.row.spread",
      null,
      el(
        ".entry",
        null,
        el("h1", null, el("bdi", null, fields.title)),
        el(
          "p.muted",
          null,
          summary(fields),
          " · ",
          t("Organised by {name}", { name: displayName(fields.organiser) }),
        ),
      ),
      el(
        ".row",
        null,
        report.code && el("span.pill", null, tc("said of a tournament", "Private")),
        stagePill(fields),
        projectorButton(report),
      ),
    ),
    situationBar(report),
    projected ? !open && invitation(report) : joinCard(report),
    podium(report),
    el(
      ".halves",
      null,
      halves(report).map((cards) => el(".stack", null, cards)),
    ),
    !projected &&
      el(
        ".row.spread",
        null,
        el("p.muted.small", null, formatBrief(fields.format)),
        el(
          ".row",
          null,
          rulesButton(report.rules),
          entrantButtons(report),
          !report.finished &&
            !report.organising &&
            moderatorTools()?.tournamentButton(report.id, fields.title),
        ),
      ),
    detailDialog(report),
  );
}
