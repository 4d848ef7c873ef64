import { onBoard, range, wordsOf } from "../state/cells.js";
import { fireOrder, markCell, writeOrder } from "../state/firing.js";
import { shipOf } from "../state/ships.js";
import { prefer, state } from "../state/store.js";
import { picture, survey } from "../state/survey.js";
import { percent, t, tc, term, tn } from "../text/translate.js";
import { resignButton } from "./battle.js";
import { board } from "./board.js";
import { card, el, figure, refusalOf, toggle, verbatim } from "./dom.js";
import { icon } from "./icons.js";
import { outcome, resultCard } from "./result.js";
import { rulesButton } from "./rules.js";
import { shipIcon } from "./ship_art.js";
import { nameAt, statusBar, ticker } from "./status.js";

/** @import { Match } from "../state/match.js" */
/** @import { Survey } from "../state/survey.js" */

/** @param {Survey} seen */
export function progressCard(seen) {
  const shots = seen.events.filter(({ kind }) => kind === "shot");
  const hits = shots.filter(({ fields }) => fields.result === "hit").length;
  const fleetCells = seen.rules.fleet.flatMap(shipOf).length;
  return el(
    "section.card.progress",
    { "aria-label": t("Progress") },
    el(
      ".figures",
      null,
      figure(`${shots.length}`, t("Shots")),
      figure(shots.length ? percent(hits / shots.length) : "–", t("Accuracy")),
      figure(percent((fleetCells - hits) / fleetCells), tc("heading", "Afloat")),
    ),
    el(
      ".meter",
      {
        role: "progressbar",
        "aria-label": t("Cells of the fleet hit"),
        "aria-valuenow": hits,
        "aria-valuemax": fleetCells,
      },
      range(fleetCells).map((cell) => el("span", { class: { hit: cell < hits } })),
    ),
  );
}

/** @param {string[]} fleet */
function fleetCard(fleet) {
  const names = {
    T: t("carrier"),
    4: t("frigate"),
    3: t("torpedo boat"),
    2: t("destroyer"),
    1: t("submarine"),
  };
  const kinds = [...new Set(fleet)].map((kind) =>
    el(
      "li",
      null,
      shipIcon(kind, 0),
      el("span", null, `${fleet.filter((other) => other === kind).length} × ${term(kind, names)}`),
    ),
  );
  return card(".hidden-fleet", t("The hidden fleet"), el("ul", null, kinds));
}

/** @param {Match} match */
function orderForm(match) {
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    void fireOrder(match);
  };
  return el(
    "form.stack.orders",
    { onSubmit },
    el(
      ".row.joined",
      null,
      el("input.order", {
        ...verbatim,
        value: match.notes.order,
        maxLength: 40,
        placeholder: "A1 j10 B3",
        enterkeyhint: "send",
        "aria-label": t("Cells to fire at"),
        onInput: (/** @type {InputEvent} */ event) =>
          writeOrder(match, /** @type {HTMLInputElement} */ (event.target).value),
      }),
      el(
        "button.button.primary.large",
        { type: "submit", "aria-disabled": !match.notes.order.trim() },
        icon("aim"),
        tc("button", "Fire"),
      ),
    ),
    refusalOf("order"),
  );
}

/**
 * @param {Match} match
 * @param {Survey} seen
 */
export function soloHeadline(match, seen) {
  if (seen.over) return outcome(match, seen.over);
  if (match.seat === null) return nameAt(match, 0);
  if (!match.notes.report)
    return state.prefs.rapidFire
      ? t("Pick a cell")
      : tn("Mark {count} cell", "Mark up to {count} cells", seen.rules.shots);
  const { hits, water, ignored } = match.notes.report;
  const parts = [
    tn("{count} hit", "{count} hits", hits),
    tn("{count} in the water", "{count} in the water", water),
  ];
  return [...parts, ...(Number(ignored) ? [tn("{count} ignored", "{count} ignored", ignored)] : [])].join(
    ", ",
  );
}

/** @param {Match} match */
export function soloPage(match) {
  const seen = survey(match.events);
  const view = picture(seen, null);
  const playing = match.seat !== null && !seen.over;
  const aims = [...match.flying, ...wordsOf(match.notes.order)].filter((word) => onBoard(view, word));
  const aiming = playing && {
    aims: [...new Set(aims)],
    marking: !state.prefs.rapidFire,
    canPick: (/** @type {string} */ cell) =>
      !match.flying.includes(cell) && !view.marks.some((mark) => mark.cell === cell),
    onPick: (/** @type {string} */ cell) => markCell(match, cell),
  };
  return el(
    ".table.battle.solo.single",
    { class: { over: seen.over } },
    statusBar(match, { headline: soloHeadline(match, seen), detail: el(".unseen", null, ticker(match, 3)) }),
    el(
      ".stage",
      null,
      el(
        "section.theatre",
        null,
        board({ picture: view, label: t("The sea"), ...aiming }),
        playing && orderForm(match),
      ),
    ),
    el(
      ".side",
      null,
      seen.over && resultCard(match, seen),
      progressCard(seen),
      playing && toggle(t("Fire at each tap"), state.prefs.rapidFire, (rapidFire) => prefer({ rapidFire })),
      !seen.over && fleetCard(seen.rules.fleet),
      el(".row.spread", null, rulesButton(seen.rules), playing && resignButton(match)),
    ),
  );
}
