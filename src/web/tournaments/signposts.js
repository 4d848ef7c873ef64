// What other pages show of a tournament: the way back from its matches, and a banner for its entrants.
import { addressOf, shownMatch, wayBack } from "../state/routes.js";
import { state } from "../state/store.js";
import { t } from "../text/translate.js";
import { clock } from "../views/clock.js";
import { button, el, link } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { competingIn, depart, departure, stay } from "./competing.js";
import { reportOn } from "./report.js";
import { situation } from "./taking_part.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
export function matchCard(match) {
  const { fields, pairings } = reportOn(match.tournament);
  const game = pairings.find((pairing) => pairing.match === match.id)?.game;
  const leaving = departure?.from === shownMatch() && departure;
  const next = leaving && leaving.to;
  const over = match.phase === "over";
  return el(
    ".card.signpost",
    { class: { done: over && match.seat !== null } },
    el(
      ".row.spread.joined",
      null,
      el(
        ".entry",
        null,
        el("bdi.name", null, fields.title ?? t("Tournaments")),
        el(
          "span.muted",
          { role: "status" },
          game && t("Round {round} of {rounds}", fields),
          game && fields.games !== "1" && ` · ${t("Game {game} of {games}", { ...fields, game })}`,
          leaving && (next ? t("Your next match is ready.") : t("Back to the tournament in a moment.")),
        ),
      ),
      leaving && clock(leaving),
    ),
    el(
      ".row.fill",
      null,
      next
        ? button(".primary", [t("Next match"), icon("next")], depart)
        : link(over ? ".button.primary" : ".button", wayBack(match), [
            icon("bracket"),
            t("Back to the tournament"),
          ]),
      leaving && !next && button(".quiet", t("Stay here"), stay),
    ),
  );
}

/** Over a board, only for what cannot wait. */
export function banner() {
  const { page, id } = state.route;
  const shown = page === "tournament" ? id : state.matches.get(id)?.tournament;
  return Object.keys(competingIn()).map((each) => {
    const report = reportOn(each);
    if (each === shown || !report.entered) return null;
    const { headline, urgent } = situation(report);
    if (shownMatch() && !urgent) return null;
    return link(".banner", addressOf("tournament", report), [
      el("span.name", null, el("strong", null, el("bdi", null, report.fields.title)), ` · ${headline}`),
      el("strong.onward", null, t("Back to the tournament"), icon("next")),
    ]);
  });
}
