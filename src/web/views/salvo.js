// Under the board of a duel whose shots are marked first: how many are left to mark, and the button that fires.
import { isDense } from "../state/cells.js";
import { changed } from "../state/store.js";
import { t, tc, tn } from "../text/translate.js";
import { arrows } from "./board.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Salvo } from "../state/firing.js" */
/** @import { Rules } from "../state/modes.js" */

const cramped = matchMedia("(pointer: coarse), (max-width: 46rem), (max-height: 30rem)");
cramped.addEventListener("change", changed);

/** A tap may well land on the cell next to the one that was meant. @param {Rules} rules */
export const isFiddly = (rules) => isDense(rules) && cramped.matches;

/** @param {Rules} rules */
export const marksFirst = (rules) => rules.boardEach && (rules.shots > 1 || isFiddly(rules));

/** @param {Salvo | null} salvo */
function nudges(salvo) {
  const labels = {
    ArrowLeft: t("Move the mark left"),
    ArrowUp: t("Move the mark up"),
    ArrowDown: t("Move the mark down"),
    ArrowRight: t("Move the mark right"),
  };
  return Object.entries(labels).map(([key, label]) =>
    button(`.square.${key}`, icon("next"), () => salvo?.nudge(arrows[key]), {
      "aria-label": label,
      "aria-disabled": !salvo?.marked.length,
    }),
  );
}

/**
 * It keeps its place out of turn, so that nothing moves under a finger.
 * @param {Rules} rules
 * @param {Salvo | null} salvo null while the player cannot fire
 */
export const salvoBar = (rules, salvo) =>
  el(
    ".row.orders.salvo",
    { class: { fiddly: isFiddly(rules) } },
    el(
      "p",
      { role: "status" },
      salvo && [
        el("strong", null, salvo.marked.join(" ")),
        " ",
        el(
          "span",
          null,
          salvo.left
            ? tn("{count} cell left to mark", "{count} cells left to mark", salvo.left)
            : t("Ready to fire"),
        ),
      ],
    ),
    isFiddly(rules) && nudges(salvo),
    button(".primary", [icon("aim"), tc("button", "Fire")], () => salvo?.fire(), {
      "aria-disabled": salvo?.left !== 0,
      "data-taps": "one",
    }),
  );
