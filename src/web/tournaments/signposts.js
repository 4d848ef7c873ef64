// What other pages show of a tournament: the way back from its matches, and a banner for its entrants.
import { addressOf, shownMatch, wayBack } from "../state/routes.js";
import { state } from "../state/store.js";
import { decimal, displayName, t } from "../text/translate.js";
import { clock } from "../views/clock.js";
import { button, el, link } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { competingIn, depart, departure, stay } from "./competing.js";
import { reportOn } from "./report.js";
import { situation } from "./taking_part.js";
import { ending, names } from "./words.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
const pairingAt = ({ id, tournament }) => reportOn(tournament).pairings.find(({ match }) => match === id);

/** For a player who has just been brought to a room. @param {Match} match */
export function billing(match) {
  const { fields, own } = reportOn(match.tournament);
  const others = match.seat !== null && pairingAt(match)?.players.filter((name) => name !== own?.name);
  if (!others) return "";
  const round = t("Round {round} of {rounds}", fields);
  return others.length > 1 ? round : `${round} · ${t("against {names}", { names: names(others) })}`;
}

/** Whoever goes from match to match does not pass by the table. @param {Match} match */
function progress(match) {
  const { fields, own, ownPairing, entrants, finished, knockedOut } = reportOn(match.tournament);
  const game = pairingAt(match)?.game;
  if (game) {
    const round = t("Round {round} of {rounds}", fields);
    return fields.games === "1" ? round : `${round} · ${t("Game {game} of {games}", { ...fields, game })}`;
  }
  if (finished) return ending(fields);
  if (!own || match.seat === null || match.phase !== "over") return "";
  if (knockedOut) return t("You are knocked out. Stay and watch the rest.");
  if (ownPairing && Number(ownPairing.game) > 1 && fields.format !== "heats") {
    const [first, second] = ownPairing.players.map(displayName);
    return `${t("Round {round} of {rounds}", fields)} · ${first} ${ownPairing.wins.join("\u00a0×\u00a0")} ${second}`;
  }
  const standing = { rank: own.rank, count: entrants.size, score: decimal(own.score) };
  return t("So far: number {rank} of {count}, score {score}", standing);
}

/** @param {Match} match */
export function matchCard(match) {
  const { fields } = reportOn(match.tournament);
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
        el("span", null, progress(match)),
        el(
          "span.muted",
          { role: "status" },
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
