// What each game is, in a picture and in a few lines.
import { Refusal } from "../protocol/connection.js";
import { ships } from "../protocol/lines.js";
import { around } from "../state/cells.js";
import { verdictOn } from "../state/house_rules.js";
import { isBent, movedTo, shipOf } from "../state/ships.js";
import { showDialog } from "../state/store.js";
import { t, tn } from "../text/translate.js";
import { sea } from "./board.js";
import { dialog } from "./dialog.js";
import { button, card, el, loading } from "./dom.js";
import { icon } from "./icons.js";
import { shipIcon } from "./ship_art.js";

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

/** A duel's picture follows from its values: a ship under fire, a wreck, and the next order. @param {Rules} rules */
function duelScene({ fleet, touch, shots, again }) {
  const shapes = fleet.map(shipOf);
  const flagship = shapes.find(isBent) ?? shipOf(`${Math.min(shapes[0]?.length ?? 4, 4)}`);
  const size = Math.min(shapes.at(-1)?.length ?? 2, 2);
  const wreck = movedTo(shipOf(`${size}`), { row: 2, col: 6 - size });
  const hit = [...flagship.slice(0, again ? 2 : 1), ...wreck].join(" ");
  const picture = scene(
    3,
    6,
    [
      [flagship.join("+"), 0],
      [wreck.join("+"), 1, "sunk"],
    ],
    { hit, water: "A5" },
  );
  const salvo = ["A6", "C2", "A4", "C3", "B2", "B4", "C1"].filter((cell) => !flagship.includes(cell));
  const aims = again ? flagship.slice(2, 3) : shots > 1 ? salvo.slice(0, shots) : [];
  return { picture: { ...picture, shaded: touch ? [] : around(picture, wreck) }, aims };
}

/** @param {Rules} rules */
export function modeScene(rules, editable = false) {
  const { picture, aims } = scenes[rules.mode] ?? duelScene(rules);
  return el(".scene", null, sea(picture, { aims }), editable && icon("pen"));
}

/** A duel's values, in a few words each. @param {Rules} rules */
export const facts = ({ rows, cols, fleet, touch, shots, shotPerShip, again }) => [
  `${rows}×${cols}`,
  tn("{count} ship", "{count} ships", fleet.length),
  touch ? t("May touch") : t("No touching"),
  again
    ? t("A hit fires again")
    : shotPerShip
      ? t("A shot for each ship")
      : tn("{count} shot a turn", "{count} shots a turn", shots),
];

/** With the values, where the name says nothing of them. @param {Rules} rules */
export const fullTitle = (rules) =>
  rules.custom ? `${rules.title} (${facts(rules).join(" · ")})` : rules.title;

/** @param {Rules} rules */
export const factList = (rules) =>
  el(
    "ul.row.facts",
    { "aria-label": t("Rules") },
    facts(rules).map((fact) => el("li.pill", null, fact)),
  );

/** @param {Rules} rules */
export function ruleList(rules) {
  const worded = verdictOn(rules);
  if (!worded) return loading();
  if (worded instanceof Refusal) return el("p.refusal", null, icon("warning"), worded.message);
  const kinds = [...new Set(rules.fleet)].map((kind) =>
    el("span", null, shipIcon(kind, 0), `×${rules.fleet.filter((other) => other === kind).length}`),
  );
  return [
    rules.house && el(".tally", { "aria-hidden": true }, kinds),
    el(
      "ul.rules",
      null,
      worded.paragraphs.map((text) => el("li", null, text)),
    ),
  ];
}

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
