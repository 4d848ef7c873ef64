// What each game is, in a picture and in a few lines.
import { ships } from "../protocol/lines.js";
import { showDialog } from "../state/store.js";
import { t } from "../text/translate.js";
import { sea } from "./board.js";
import { dialog } from "./dialog.js";
import { button, card, el } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Rules } from "../state/modes.js" */
/** @import { Mark, Picture, Ship } from "../state/survey.js" */

/**
 * @param {number} rows
 * @param {number} cols
 * @param {[cells: string, seat: number, look?: Ship["look"]][]} fleet
 * @param {Partial<Record<Mark["kind"], string>>} marks cells, each perhaps with the seats hit: `B2:1:3`
 * @returns {Picture}
 */
export function scene(rows, cols, fleet, marks) {
  return {
    rows,
    cols,
    ships: fleet.map(([cells, seat, look = "afloat"]) => ({ cells: ships(cells)[0], seat, look })),
    marks: Object.entries(marks).flatMap(([kind, cells]) =>
      cells.split(" ").map((text) => {
        const [cell, ...seats] = text.split(":");
        return { cell, kind: /** @type {Mark["kind"]} */ (kind), seats: seats.map(Number), index: -1 };
      }),
    ),
  };
}

/** @type {Record<string, { picture: Picture, aims?: string[] }>} */
const scenes = {
  duel: {
    picture: scene(
      3,
      6,
      [
        ["A1+A2+A3+A4", 0],
        ["C4+C5+C6", 1],
      ],
      { hit: "A2 C5", water: "B2 B6 C1" },
    ),
  },
  solo: {
    picture: scene(3, 6, [["A1+B1+C1+B2+B3", 0]], { hit: "B2", water: "A3 C6" }),
    aims: ["A5", "B6", "C4"],
  },
  minefield: {
    picture: scene(
      3,
      6,
      [
        ["A1+A2", 0],
        ["B6+C6", 2],
        ["C2", 1],
      ],
      { bomb: "B3", mine: "A5 C4", water: "B1" },
    ),
  },
  melee: {
    picture: scene(
      3,
      6,
      [
        ["A1+B1", 0],
        ["C3+C4", 3],
        ["A5+A6", 4],
      ],
      { hit: "A3:1:2 B5:5 C3:3", water: "C6 C1" },
    ),
  },
};

/** A game with no picture of its own has the duel's. @param {Rules} rules */
export function modeScene({ mode }) {
  const { picture, aims } = scenes[mode] ?? scenes.duel;
  return el(".scene", null, sea(picture, { aims }));
}

/** @param {Rules} rules */
export const ruleList = ({ paragraphs }) =>
  el(
    "ul.rules",
    null,
    paragraphs.map((text) => el("li", null, text)),
  );

/**
 * What stands in for a board where there is none to show.
 * @param {string} title
 * @param {Rules} rules
 */
export const briefing = (title, rules) => card(".briefing", title, modeScene(rules), ruleList(rules));

/** @param {Rules} rules */
export const rulesButton = (rules) => [
  button(".quiet", [icon("help"), t("Rules")], () => showDialog("rules")),
  dialog("rules", rules.title, () => [modeScene(rules), ruleList(rules)]),
];
