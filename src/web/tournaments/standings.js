// The table, a page at a time, and the podium.
import { range } from "../state/cells.js";
import { changed, showDialog } from "../state/store.js";
import { decimal, displayName, t, tc, tn } from "../text/translate.js";
import { card, el, nothing, playerName, tagline } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { pager, table } from "../views/tables.js";
import { mark } from "./results.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Fields } from "../protocol/lines.js" */
/** @import { Report } from "./report.js" */

/** A class fits on one page. */
const pageLength = 30;
const roundsMarked = 11;
const namesOnAStep = 4;

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} wanted
 * @param {(page: number) => void} turnTo
 * @returns {[Item[], Content]} one page of them, and the way to the others
 */
export function paged(items, wanted, turnTo) {
  const last = Math.max(0, Math.ceil(items.length / pageLength) - 1);
  const page = Math.min(wanted, last);
  const turn = (/** @type {number} */ step) => {
    turnTo(page + step);
    changed();
  };
  return [
    items.slice(page * pageLength, (page + 1) * pageLength),
    pager(page > 0, page < last, turn, el("span.muted.small", null, `${page + 1} / ${last + 1}`)),
  ];
}

/** Without case or accents. @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Labels are not for a room to read. @param {Report} report */
const showsPrivate = ({ organising, notes }) => organising && !notes.projected;

/**
 * @param {Report} report
 * @param {Fields} entrant
 */
export function presence({ open, finished, slow }, { state, bot }) {
  if (state === "withdrawn") return el("span.pill", null, tc("said of a player", "Withdrawn"));
  if (finished || bot) return null;
  if (state === "forfeited") return el("span.pill.warn", null, tc("said of a player", "Forfeiting"));
  if (slow) return null;
  if (state === "away") return el("span.pill.warn", null, tc("said of a player", "Away"));
  return open && el("span.pill.good", null, tc("said of a player", "Here"));
}

/**
 * @param {Report} report
 * @param {Fields} entrant
 */
function who(report, entrant) {
  const { name, label, refusals, timeouts } = entrant;
  const rounds = range(report.round + 1)
    .filter((round) =>
      report.fields.format === "knockout" ? report.pairingOf(name, round) : report.rounds.has(round),
    )
    .slice(-roundsMarked);
  const faults = [
    refusals !== "0" && tn("{count} refusal", "{count} refusals", refusals),
    timeouts !== "0" && tn("{count} timeout", "{count} timeouts", timeouts),
  ].filter(Boolean);
  const remarks = [showsPrivate(report) && label, ...(showsPrivate(report) || entrant.own ? faults : [])];
  // A classic client stops competing while it plays.
  const seated = entrant.state === "away" && report.pairingOf(name, report.round)?.match;
  return el(
    ".who",
    null,
    el(
      ".row",
      null,
      el("button.opener", { type: "button", onClick: () => showDialog(`entrant ${name}`) }, playerName(name)),
      tagline(name),
      !seated && presence(report, entrant),
      !report.notes.projected && remarks.map((text) => text && el("bdi.name.tagline", null, text)),
    ),
    el(
      ".marks",
      null,
      rounds.map((round) => mark(report, report.pairingOf(name, round), name)),
    ),
  );
}

/** @param {Report} report */
function searchField({ notes }) {
  const onInput = (/** @type {InputEvent} */ event) => {
    Object.assign(notes, { search: /** @type {HTMLInputElement} */ (event.target).value, page: 0 });
    changed();
  };
  const label = t("Find an entrant");
  return el("input", {
    type: "search",
    value: notes.search,
    placeholder: label,
    "aria-label": label,
    onInput,
  });
}

/** @param {Report} report */
export function standingsCard(report) {
  const { entrants, own, notes, round } = report;
  const sought = folded(notes.search);
  const found = [...entrants.values()].filter(
    ({ name, label = "" }) => !sought || folded(`${displayName(name)} ${label}`).includes(sought),
  );
  const [rows, turning] = paged(found, notes.page, (page) => (notes.page = page));
  if (own && !sought && !rows.includes(own)) rows.push(own);
  /** @param {Fields} entrant */
  const rank = ({ rank, score }) => el(`span.rank${Number(score) ? `.rank-${rank}` : ""}`, null, rank);
  /** @type {Parameters<typeof table>[1]} */
  const columns = [
    ["#", ".narrow", rank],
    [t("Name"), ".wide", (entrant) => who(report, entrant)],
    [tc("in a tournament", "Score"), ".number", ({ score }) => el("strong", null, decimal(score))],
    [tc("heading", "Wins"), ".number.optional", ({ wins }) => wins],
    [t("Opponents"), ".number.optional", ({ opponents }) => decimal(opponents)],
  ];
  return card(
    ".ladder",
    [round ? t("Standings") : t("Entrants"), el("span.count", null, entrants.size)],
    (entrants.size > pageLength || sought) && searchField(report),
    rows.length
      ? table(rows, round ? columns : [columns[1]], (entrant) => entrant === own)
      : nothing(sought ? t("No entrant has that name.") : t("Nobody has joined yet.")),
    turning,
    round > 0 &&
      el("p.muted.small", null, t("Ties go by games won, and then by the sum of the opponents' scores.")),
  );
}

/** @param {Report} report */
export function podium({ entrants, fields }) {
  if (fields.state !== "over") return null;
  const steps = [1, 2, 3].map((rank) => {
    const equals = [...entrants.values()].filter((entrant) => Number(entrant.rank) === rank);
    const more = equals.length - namesOnAStep;
    return (
      equals.length > 0 &&
      el(
        `li.step-${rank}`,
        null,
        rank === 1 && icon("trophy"),
        equals.slice(0, namesOnAStep).map(({ name }) => playerName(name)),
        more > 0 && el("span.muted", null, `+${more}`),
        el(
          `.plinth.rank-${rank}`,
          null,
          el("strong", null, rank),
          t("Score: {score}", { score: decimal(equals[0].score) }),
        ),
      )
    );
  });
  return el("ol.podium", { "aria-label": t("Podium") }, steps);
}
