import { cellAt, inside, placeOf, range, wordsOf } from "../state/cells.js";
import { soloShipSizes } from "../state/modes.js";
import { fireOrder, markCell, writeOrder } from "../state/play.js";
import { prefer, state } from "../state/store.js";
import { picture, survey } from "../state/survey.js";
import { t } from "../text/translate.js";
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

const fleetCells = soloShipSizes.reduce((sum, size) => sum + size);

/** @param {Survey} seen */
export function progressCard(seen) {
  const shots = seen.events.filter(({ kind }) => kind === "shot");
  const hits = shots.filter(({ fields }) => fields.result === "hit").length;
  const afloat = `${Math.round((100 * (fleetCells - hits)) / fleetCells)}%`;
  return el(
    "section.card.progress",
    { "aria-label": t("progress") },
    el(
      ".figures",
      null,
      figure(`${shots.length}`, t("shots")),
      figure(shots.length ? `${Math.round((100 * hits) / shots.length)}%` : "–", t("accuracy")),
      figure(afloat, t("afloat")),
    ),
    el(
      ".meter",
      {
        role: "progressbar",
        "aria-label": t("cellsHit"),
        "aria-valuenow": hits,
        "aria-valuemax": fleetCells,
      },
      range(fleetCells).map((cell) => el("span", { class: { hit: cell < hits } })),
    ),
  );
}

function fleetCard() {
  const kinds = [...new Set(soloShipSizes)].map((size) =>
    el(
      "li",
      null,
      shipIcon(
        size === 5 ? ["A1", "B1", "C1", "B2", "B3"] : range(size).map((col) => cellAt({ row: 0, col })),
        0,
      ),
      el(
        "span",
        null,
        `${soloShipSizes.filter((other) => other === size).length} × `,
        t(`soloShip.${/** @type {1} */ (size)}`),
      ),
    ),
  );
  return card(".hidden-fleet", t("hiddenFleet"), el("ul", null, kinds));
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
        value: match.order,
        maxLength: 40,
        placeholder: "A1 j10 B3",
        enterkeyhint: "send",
        "aria-label": t("cellsToFire"),
        onInput: (/** @type {InputEvent} */ event) =>
          writeOrder(match, /** @type {HTMLInputElement} */ (event.target).value),
      }),
      el(
        "button.button.primary.large",
        { type: "submit", "aria-disabled": !match.order.trim() },
        icon("aim"),
        t("fire"),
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
  if (!match.report) return t(state.prefs.rapidFire ? "pickCell" : "markCells");
  const { hits, water, ignored } = match.report;
  const parts = [t("hitCount", { count: hits }), t("waterCount", { count: water })];
  return [...parts, ...(Number(ignored) ? [t("ignoredCount", { count: ignored })] : [])].join(", ");
}

/** @param {Match} match */
export function soloPage(match) {
  const seen = survey(match.events);
  const view = picture(seen, null);
  const playing = match.seat !== null && !seen.over;
  const aims = wordsOf(match.order).filter(
    (word) => /^[A-Z][1-9]\d?$/.test(word) && inside(view, placeOf(word)),
  );
  const aiming = playing && {
    aims: [...new Set(aims)],
    canPick: (/** @type {string} */ cell) => !view.marks.some((mark) => mark.cell === cell),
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
        board({ picture: view, label: t("theSea"), ...aiming }),
        playing && orderForm(match),
      ),
    ),
    el(
      ".side",
      null,
      seen.over && resultCard(match, seen),
      progressCard(seen),
      playing && toggle(t("rapidFire"), state.prefs.rapidFire, (rapidFire) => prefer({ rapidFire })),
      !seen.over && fleetCard(),
      el(".row.spread", null, rulesButton("solo"), playing && resignButton(match)),
    ),
  );
}
