// The programs that take challenges.
import { challengeProgram } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { state } from "../state/store.js";
import { t, tc } from "../text/translate.js";
import { button, card, el, loading, nothing, playerLink } from "../views/dom.js";
import { queries } from "./queries.js";

/** @import { Fields } from "../protocol/lines.js" */

/**
 * @param {Fields} offer
 * @param {string} mode
 */
export function challengeButton({ name, free }, mode) {
  if (name === state.me?.name) return null;
  if (free !== "yes") return el("span.pill", null, t("In a match"));
  return button(".primary", tc("button", "Challenge"), () => challengeProgram(name, mode), {
    "aria-label": `${tc("button", "Challenge")}: ${name}`,
  });
}

/** @param {string} mode */
export function offersCard(mode) {
  // By name: the list is refreshed as ratings move, and a button must stay under the finger.
  const rows = rowsOf(queries.offers(mode))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((offer) =>
      el(
        "li",
        { key: offer.name },
        el(
          ".entry",
          null,
          playerLink(offer.name),
          el("span.muted", null, offer.rating ? `${offer.rating} ±${offer.margin}` : t("No rating yet")),
        ),
        el("span.end", null, challengeButton(offer, mode)),
      ),
    );
  const none = state.answers.has(queries.offers(mode))
    ? nothing(t("No program takes challenges just now."))
    : loading();
  return card(".offers", t("Play against a program"), rows.length ? el("ul.list", null, rows) : none);
}
