// The end of a match: who won, whether it was fair, and what next.
import { numbers } from "../protocol/lines.js";
import { range } from "../state/cells.js";
import { rematchOf } from "../state/games.js";
import { isComputer } from "../state/names.js";
import { isShunned } from "../state/pests.js";
import { playSolo, rematch } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { addressOf } from "../state/routes.js";
import { state } from "../state/store.js";
import { listed, ordinal, signed, t, tc, term, tn } from "../text/translate.js";
import { button, el, link, playerLink, seatBadge, tagline } from "./dom.js";
import { icon } from "./icons.js";
import { highScoreTable } from "./rankings.js";
import { isSigned, signable, signatureForm } from "./signature.js";
import { nameAt } from "./status.js";
import { ratingNote } from "./terms.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Survey } from "../state/survey.js" */

/** @param {Fields} over */
const winnersOf = (over) => numbers(over.places).flatMap((place, seat) => (place === 1 ? [seat] : []));

/**
 * @param {Match} match
 * @param {Fields} over
 * @param {number | null} [viewer] the seat that is congratulated rather than named
 */
export function outcome(match, over, viewer = match.seat) {
  if (over.result !== "finished") return t("Abandoned");
  if (match.rules.solitary)
    return tn("Fleet sunk in {count} shot", "Fleet sunk in {count} shots", over.points);
  const winners = winnersOf(over);
  const names = listed(winners.map((seat) => nameAt(match, seat)));
  if (winners.length > 1) return t("{names} share first place", { names });
  return winners[0] === viewer ? t("Victory!") : t("{names} wins", { names });
}

/** @param {Match} match */
export function fairPlay({ verdict }) {
  if (!verdict) return el("p.seal", null, icon("fair"), t("Checking fair play…"));
  const { fault, cell, answers, commit, witnessed } = verdict;
  const faults = {
    hash: t("The layout shown at the end does not have the hash that was published at the start."),
    layout: t("The layout shown at the end is not one that the rules allow."),
    fleet: t("A fleet shown at the end is not the one that was dealt."),
    turn: t("The record has a move that was out of turn, or against the rules."),
    answer: t("What the server said about {cell} does not agree with the layout.", { cell }),
    score: t("The points, the places or who went out do not follow from the shots."),
    story: t("The server's record differs from what it said during the match."),
  };
  const [title, explanation] = fault
    ? [t("This match was not fair"), faults[fault]]
    : witnessed
      ? [
          t("Fair play verified"),
          tn(
            "Your browser checked that the layout has the hash it saw before the end, and that the one shot was answered truthfully.",
            "Your browser checked that the layout has the hash it saw before the end, and that all {count} shots were answered truthfully.",
            answers,
          ),
        ]
      : [
          t("The record checks out"),
          t(
            "The layout agrees with every answer and with the hash on record. This browser did not see that hash while the match was on.",
          ),
        ];
  return el(
    `details.seal.${fault ? "broken" : "intact"}`,
    { open: Boolean(fault) },
    el("summary", null, icon(fault ? "unfair" : "fair"), title),
    el("p", { role: fault ? "alert" : undefined }, explanation),
    el("code", null, `SHA-256 ${commit}`),
  );
}

/** @param {string} reason */
export const outPill = (reason) =>
  el(
    "span.pill",
    null,
    term(reason, {
      sunk: tc("said of a player", "Sunk"),
      resigned: tc("said of a player", "Resigned"),
      timeout: tc("said of a player", "Timed out"),
    }),
  );

/** @param {number} points */
export const score = (points) =>
  el(
    "strong.points",
    null,
    el("span", { "aria-hidden": true }, points),
    el("span.unseen", null, tn("{count} point", "{count} points", points)),
  );

/**
 * What became of a player, where that decides their place.
 * @param {Survey} seen
 * @param {number} seat
 */
function fate({ events, out, rules }, seat) {
  if (out[seat] && out[seat] !== "sunk") return outPill(out[seat]);
  if (!rules.ranking) return null;
  if (!out[seat]) return el("span.pill.good", null, tc("said of a player", "Afloat"));
  const exit = events.findIndex(({ kind, fields }) => kind === "out" && Number(fields.seat) === seat);
  const round = events.slice(0, exit).filter(({ kind }) => kind === "round").length;
  return round > 0 && el("span.pill", null, t("Sunk in round {round}", { round }));
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
function podium(match, seen) {
  const places = numbers(seen.over?.places);
  const rows = range(match.seats)
    .sort((a, b) => places[a] - places[b] || a - b)
    .map((seat) =>
      el(
        "li",
        { class: { current: places[seat] === 1 } },
        places.length > 0 && el("span.place", null, ordinal(places[seat])),
        seatBadge(seat),
        playerLink(match.players[seat] ?? ""),
        tagline(match.players[seat] ?? ""),
        el("span.end", null, fate(seen, seat), score(seen.points[seat])),
      ),
    );
  return el("ol.seats", null, rows);
}

/**
 * @param {Match} match
 * @param {Fields | null} over
 */
function standing({ rating, tournament }, over) {
  if (tournament) return null;
  if (over?.counted === "no" && over.result === "finished") {
    const why =
      over.reason === "unplayed"
        ? t("Not counted: fewer than two players fired.")
        : t("Not counted for rankings or high scores.");
    return el("p.note", null, why);
  }
  if (!rating) return null;
  const change = signed(rating.change);
  return el("p.accolade", null, t("Your rating is now {rating} ({change}).", { ...rating, change }));
}

/** @param {Match} match */
function highScore(match) {
  const own = signable().find((score) => score.match === match.id);
  const ranked = match.seat !== null && rowsOf("highscores").find((score) => score.match === match.id);
  const entry = ranked || match.highscore;
  return [
    entry && el("p.accolade", null, t("A high score: number {rank} in the table.", entry)),
    own && !isSigned(own) && signatureForm(own),
  ];
}

/** @param {Match} match */
function againButton(match) {
  const { seat } = match;
  const { solitary } = match.rules;
  /** @type {(label: string, action: () => unknown) => ReturnType<typeof button>} */
  const again = (label, action) => button(".primary", [icon("again"), label], action);
  if (solitary) return again(seat === null ? t("Play solo") : t("Play again"), playSolo);
  const begun = rematchOf(match);
  if (begun)
    return link(".button.primary", addressOf("match", begun), [icon("again"), t("Go to the rematch")]);
  const people = match.seated.filter((name) => name !== state.me?.name && !isComputer(name));
  if (people.length > 0 && people.every(isShunned)) return null;
  const offered = [...state.invitations.values()].some((each) => each.rematch === match.id);
  return again(offered ? t("Accept rematch") : t("Rematch"), () => rematch(match));
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function resultCard(match, seen) {
  const solo = match.rules.solitary;
  const played = match.seat !== null;
  const won = played && seen.over !== null && winnersOf(seen.over).includes(Number(match.seat));
  const title = won
    ? solo
      ? t("Well done")
      : t("The sea is yours")
    : played && !solo
      ? t("Well fought")
      : t("The match is over");
  return el(
    "section.card.result",
    { class: { won } },
    el(".laurel", null, icon(won ? "trophy" : "flag"), el("h2", null, title)),
    !solo && podium(match, seen),
    seen.over?.places && match.rules.ranking && el("p.muted.small", null, match.rules.ranking),
    standing(match, seen.over),
    played && seen.over?.counted !== "no" && ratingNote(match),
    highScore(match),
    solo && highScoreTable(match.id),
    fairPlay(match),
    el(
      ".row.fill",
      null,
      (solo || played) && !match.tournament && againButton(match),
      link(".button", addressOf("replay", match), [icon("play"), tc("button or title", "Replay")]),
    ),
    played && state.me?.guest && link(".more", "/account", t("Create an account, and keep this game")),
  );
}
