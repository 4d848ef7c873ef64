// Who met whom: round by round, as a cross-table, or as a bracket.
import { range } from "../state/cells.js";
import { changed } from "../state/store.js";
import { displayName, t } from "../text/translate.js";
import { card, el, iconButton, loading, playerName } from "../views/dom.js";
import { update } from "./following.js";
import { mark, pairingBox, showPairing } from "./results.js";
import { paged } from "./standings.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Report } from "./report.js" */

/** Beyond these, nobody could read them, and the list of each round's tables does the job. */
const largestCrossTable = 32;
const bracketRounds = 5;

/** @type {(label: string, content: Content) => Content} */
const scrolling = (label, content) =>
  el(".scrolling", { tabIndex: 0, role: "group", "aria-label": label }, content);

/** @param {Report} report */
function crossTable(report) {
  const players = [...report.entrants.keys()];
  const rows = players.map((name, index) => {
    const played = [...report.rounds.keys()].flatMap((round) => report.pairingOf(name, round) ?? []);
    const cells = players.map((other) => {
      const pairing = other !== name && played.find((each) => each.players.includes(other));
      if (!pairing) return el("td", { class: { self: other === name } });
      // The keyboard reaches the same games from the list of a round's tables.
      const opening = { type: "button", tabIndex: -1, onClick: () => showPairing(report, pairing) };
      return el("td", null, el("button.opener", opening, mark(report, pairing, name)));
    });
    const heading = el("th", { scope: "row" }, el("span.muted", null, index + 1), " ", playerName(name));
    return el("tr", { class: { own: name === report.own?.name } }, heading, cells);
  });
  const headings = players.map((name, index) =>
    el("th", { scope: "col", title: displayName(name), abbr: displayName(name) }, index + 1),
  );
  const head = el("thead", null, el("tr", null, el("th", { scope: "col" }, t("Name")), headings));
  return card(
    "",
    t("Cross-table"),
    scrolling(t("Cross-table"), el("table.cross-table", null, head, el("tbody", null, rows))),
  );
}

/**
 * @param {Report} report
 * @param {number} first the earliest round that is shown
 */
function bracket(report, first) {
  const last = Number(report.fields.rounds);
  /** @type {(round: number, index: number) => Content} */
  const slot = (round, index) => {
    const pairing = report.rounds.get(round)?.[index];
    if (pairing) return pairingBox(report, pairing);
    const coming = [0, 1].map((side) => {
      const feeder = report.rounds.get(round - 1)?.[2 * index + side];
      const name = feeder && report.survivorOf(feeder);
      return el("span.contender", null, name ? playerName(name) : el("span.muted", null, "…"));
    });
    return el(".pairing", null, coming);
  };
  const columns = range(last + 1)
    .slice(first)
    .map((round) =>
      el(
        "section",
        null,
        el(
          "h3",
          null,
          [t("Final"), t("Semi-finals"), t("Quarter-finals")][last - round] ?? t("Round {round}", { round }),
        ),
        el(
          "ol",
          null,
          range(2 ** (last - round)).map((index) => el("li", null, slot(round, index))),
        ),
      ),
    );
  return card("", t("Bracket"), scrolling(t("Bracket"), el(".bracket", null, columns)));
}

/** @param {Report} report */
function tablesCard(report) {
  const { notes } = report;
  const round = Math.min(notes.round || report.round, report.round);
  const tables = report.rounds.get(round);
  /** @param {number} to */
  const turn = (to) => {
    // The latest is followed as it changes.
    Object.assign(notes, { round: to < report.round ? to : 0, tables: 0 });
    if (!report.rounds.has(to)) void update(report);
    changed();
  };
  const [shown, turning] = paged(tables ?? [], notes.tables, (page) => (notes.tables = page));
  return el(
    "section.card",
    null,
    el(
      ".row.spread",
      null,
      iconButton("previous", t("Previous round"), () => turn(round - 1), { disabled: round === 1 }),
      el("h2", null, t("Round {round}", { round })),
      iconButton("next", t("Next round"), () => turn(round + 1), { disabled: round === report.round }),
    ),
    tables
      ? el(
          "ol.pairings",
          null,
          shown.map((pairing) => el("li", { key: pairing.table }, pairingBox(report, pairing))),
        )
      : loading(),
    turning,
  );
}

/** @param {Report} report */
export function roundCards(report) {
  const { fields, entrants, round } = report;
  if (!round) return null;
  const first = Math.max(1, Number(fields.rounds) - bracketRounds + 1);
  const knockout = fields.format === "knockout";
  return [
    knockout && round >= first && bracket(report, first),
    fields.format === "round-robin" && entrants.size <= largestCrossTable && crossTable(report),
    !(knockout && first === 1) && tablesCard(report),
  ];
}
