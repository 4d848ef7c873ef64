// The dialogs of one entrant and of one pairing: games, replays, and what was refused.
import { list, numbers } from "../protocol/lines.js";
import { isAccount } from "../state/names.js";
import { rowsOf } from "../state/records.js";
import { addressOf, profileAddress } from "../state/routes.js";
import { showDialog, state } from "../state/store.js";
import { decimal, displayName, t, tc } from "../text/translate.js";
import { closeDialog, dialog } from "../views/dialog.js";
import { button, el, figure, link, loading, nothing, playerName } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { pager } from "../views/tables.js";
import { gamesListed, gamesQuery, openedPairing, refusalsQuery } from "./following.js";
import { removal } from "./organising.js";
import { mark, showPairing } from "./results.js";
import { presence } from "./standings.js";
import { names } from "./words.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Pairing, Report } from "./report.js" */

/** The next dialog then gives the focus back to what opened this one. @param {() => unknown} showNext */
const instead = (showNext) => () => {
  closeDialog();
  return showNext();
};

/**
 * @param {Report} report
 * @param {Fields} entrant
 */
function entrantSheet(report, entrant) {
  const { name, label } = entrant;
  const rounds = [...report.rounds.keys()].sort((a, b) => b - a);
  const rows = rounds.map((round) => {
    const pairing = report.pairingOf(name, round);
    const others = pairing?.players.filter((other) => other !== name) ?? [];
    return el(
      "li",
      null,
      mark(report, pairing, name),
      el(
        ".entry",
        null,
        el("strong.name", null, names(others)),
        el("span.muted", null, t("Round {round}", { round })),
      ),
      pairing &&
        others.length > 0 &&
        button(
          ".chip",
          tc("of a pairing", "Games"),
          instead(() => showPairing(report, pairing)),
        ),
    );
  });
  const removable = report.organising && !report.finished && entrant.state !== "withdrawn";
  return [
    el(
      ".row",
      null,
      label && !report.notes.projected && el("bdi.name", null, label),
      presence(report, entrant),
    ),
    report.round > 0 && [
      el(
        ".figures",
        null,
        figure(decimal(entrant.score), tc("in a tournament", "Score")),
        figure(entrant.wins, tc("heading", "Wins")),
        figure(entrant.played, tc("heading", "Played")),
      ),
      el(
        ".figures",
        null,
        figure(entrant.forfeits, t("Forfeits")),
        figure(entrant.refusals, t("Refusals")),
        figure(entrant.timeouts, t("Timeouts")),
      ),
    ],
    el("ol.list", null, rows),
    el(
      ".row.fill",
      null,
      isAccount(name) && link(".button", profileAddress(name), [icon("person"), t("Profile")]),
      removable &&
        button(
          ".danger",
          tc("an entrant", "Remove"),
          instead(() => showDialog(`remove ${name}`)),
        ),
    ),
  ];
}

/** @param {Fields} game */
function refusedLines(game) {
  const lines = rowsOf(refusalsQuery(game)).map(({ name, line, code, text }) =>
    el("li", null, playerName(name), " ", el("code", null, line ?? code), text && el("p.muted", null, text)),
  );
  const summary = el("summary", null, `${t("Refusals")} (${lines.length})`);
  return lines.length > 0 && el("details.refused", null, summary, el("ul", null, lines));
}

/** @param {Fields} game */
function gameOutcome(game) {
  const places = numbers(game.places);
  const winners = list(game.players).filter((_, seat) => places[seat] === 1);
  if (game.state === "playing") return t("Under way");
  if (game.void || !winners.length) return t("Abandoned");
  const values = { names: names(winners) };
  return winners.length > 1 ? t("{names} share first place", values) : t("{names} wins", values);
}

/**
 * @param {Report} report
 * @param {Pairing} pairing
 */
function pairingSheet(report, pairing) {
  const query = gamesQuery(report);
  const games = rowsOf(query);
  const page = Number(state.dialog.split(" ")[3]);
  const rows = games.slice(0, gamesListed).map((game) => {
    const match = { id: game.match, code: report.code };
    return el(
      "li",
      { key: game.match },
      el(
        ".entry",
        null,
        el("strong.name", null, gameOutcome(game)),
        el("span.muted", null, t("Game {game}", game)),
      ),
      game.state === "playing"
        ? link(".button", addressOf("watch", match), [icon("eye"), t("Watch")])
        : link(".button", addressOf("replay", match), [icon("play"), tc("button or title", "Replay")]),
      refusedLines(game),
    );
  });
  return [
    el("p.name", null, names(pairing.players)),
    pairing.forfeited.length > 0 &&
      el("p.note", null, t("Forfeited by {names}.", { names: names(pairing.forfeited) })),
    rows.length
      ? el("ol.list", null, rows)
      : state.answers.has(query)
        ? nothing(t("No game has started yet."))
        : loading(),
    pager(page > 0, games.length > gamesListed, (step) => showPairing(report, pairing, page + step)),
  ];
}

/** @param {Report} report */
export function detailDialog(report) {
  const [kind, name] = state.dialog.split(" ");
  const entrant = report.entrants.get(name);
  const pairing = openedPairing(report);
  if (kind === "remove") return el("", { key: kind }, removal(report, name));
  const shown = pairing
    ? dialog(
        state.dialog,
        t("Round {round}, table {table}", { round: pairing.round, table: pairing.table }),
        () => pairingSheet(report, pairing),
      )
    : kind === "entrant" &&
      entrant &&
      dialog(state.dialog, displayName(name), () => entrantSheet(report, entrant));
  // Each is a dialog of its own, which takes the focus afresh.
  return shown && el("", { key: kind }, shown);
}
