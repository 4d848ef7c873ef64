// The values of a custom duel. The server says whether they can be played, and deals the fleet of the preview.
import { Refusal } from "../protocol/connection.js";
import { list, ships } from "../protocol/lines.js";
import { range } from "../state/cells.js";
import { verdictOn } from "../state/house_rules.js";
import { duels, valuesIn } from "../state/modes.js";
import { shipOf } from "../state/ships.js";
import { state } from "../state/store.js";
import { t, tn } from "../text/translate.js";
import { sea } from "./board.js";
import { button, el, radios, toggle } from "./dom.js";
import { icon } from "./icons.js";
import { shipIcon } from "./ship_art.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Rules } from "../state/modes.js" */
/** @typedef {(change: Fields) => void} Edit */

/** It stands until the next comes, so that nothing flickers. @type {Rules | Refusal | undefined} */
let lastVerdict;

/** @param {Rules} rules */
const latestVerdict = (rules) =>
  (lastVerdict = verdictOn(rules) ?? (state.link === "online" ? lastVerdict : undefined));

/** @param {Rules} rules */
export function verdictLine(rules) {
  const verdict = latestVerdict(rules);
  const refused = verdict instanceof Refusal;
  const text = refused ? verdict.message : verdict ? t("The fleet fits.") : t("Waiting for the server…");
  return el(
    refused ? "p.verdict.refusal" : "p.verdict.note",
    { role: "status", class: { good: verdict && !refused } },
    verdict && icon(refused ? "warning" : "check"),
    text,
  );
}

/** @param {Rules} rules */
function preview(rules) {
  const verdict = latestVerdict(rules);
  const dealt = verdict instanceof Refusal ? undefined : verdict;
  const fleet = ships(dealt?.fields.sample).map((cells) => ({
    cells,
    seat: 0,
    look: /** @type {const} */ ("afloat"),
  }));
  const { rows, cols } = dealt ?? rules;
  return el(
    ".preview",
    { role: "img", "aria-label": t("A fleet on this board") },
    el(
      ".scene",
      { style: { width: `${100 * Math.min(1, cols / rows)}%` } },
      sea({ rows, cols, ships: fleet, marks: [] }),
    ),
  );
}

/** @type {(rules: Rules, edit: Edit, side: "rows" | "cols", label: string) => ReturnType<typeof el>} */
const slider = ({ fields }, edit, side, label) =>
  el(
    "label.field",
    null,
    el("span.row.spread", null, label, el("span", { "aria-hidden": true }, fields[side])),
    el("input", {
      type: "range",
      min: fields.min_side,
      max: fields.max_side,
      value: fields[side],
      onInput: (/** @type {InputEvent} */ { target }) =>
        edit({ [side]: /** @type {HTMLInputElement} */ (target).value }),
    }),
  );

/** @type {(rules: Rules, edit: Edit, kind: string) => ReturnType<typeof el>} */
function shipCounter({ fleet, fields }, edit, kind) {
  const count = fleet.filter((other) => other === kind).length;
  const ships = Number(kind)
    ? tn("Ships of {count} cell", "Ships of {count} cells", kind)
    : t("Ships shaped like a {letter}", { letter: kind });
  /** @type {(sign: string, label: string, kinds: string[]) => ReturnType<typeof el>} */
  const step = (sign, label, kinds) => {
    const allowed =
      kinds.length !== fleet.length && kinds.length > 0 && kinds.length <= Number(fields.max_ships);
    const sorted = kinds.sort((a, b) => shipOf(b).length - shipOf(a).length);
    return button(".square", sign, () => allowed && edit({ fleet: sorted.join() }), {
      "aria-label": label,
      "aria-disabled": !allowed,
      "data-taps": "many",
    });
  };
  return el(
    ".stepper",
    { role: "group", "aria-label": ships, title: ships },
    el("span.kind", { "aria-hidden": true }, shipIcon(kind, 0), kind),
    step(
      "−",
      t("One fewer"),
      fleet.filter((_, index) => index !== fleet.indexOf(kind)),
    ),
    el("output", { class: { muted: !count } }, count),
    step("+", t("One more"), [...fleet, kind]),
  );
}

/**
 * @param {Rules} rules
 * @param {(values: Fields) => void} save
 */
export function editor(rules, save) {
  const { fields, fleet, touch, again } = rules;
  /** @type {Edit} */
  const edit = (change) => save(valuesIn({ ...fields, ...change }));
  /** @param {string} most */
  const upTo = (most) => range(Number(most)).map((index) => `${index + 1}`);
  /** @type {[string, string][]} */
  const salvos = upTo(fields.max_shots).map((shots) => [shots, shots]);
  return el(
    ".stack.editor",
    null,
    el(
      ".sizing",
      null,
      preview(rules),
      slider(rules, edit, "rows", t("Rows")),
      slider(rules, edit, "cols", t("Columns")),
    ),
    el(
      "strong.row.spread.small",
      null,
      t("Ships"),
      el("span.count", null, `${fleet.length} / ${fields.max_ships}`),
    ),
    el(
      ".steppers",
      null,
      [...upTo(fields.max_length), ...list(fields.shapes)].map((kind) => shipCounter(rules, edit, kind)),
    ),
    toggle(t("Ships may touch"), touch, (on) => edit({ touch: on ? "yes" : "no" })),
    // Only a single shot can keep the turn, so each of these two gives way to the other.
    el(
      ".choice",
      null,
      radios(t("Shots a turn"), [...salvos, ["ships", t("One a ship")]], fields.shots, (shots) =>
        edit({ shots, again: "no" }),
      ),
    ),
    toggle(t("A hit fires again"), again, (on) => edit(on ? { again: "yes", shots: "1" } : { again: "no" })),
    el(
      ".row",
      { role: "group", "aria-label": t("Start from") },
      el("span.muted.small.caption", null, t("Start from")),
      duels().map((named) => !named.custom && button(".chip", named.title, () => edit(named.fields))),
    ),
  );
}
