// The games, as the server describes them. Its last answer is remembered, so that they are drawn at once.
import { list } from "../protocol/lines.js";
import { recallObject, remember } from "./storage.js";

/** @import { Reply } from "../protocol/connection.js" */
/** @import { Fields } from "../protocol/lines.js" */
/** @typedef {ReturnType<typeof rulesOf>} Rules */

/** The game that is offered first, and played by whoever chooses none. */
export const featured = "duel";

/** The values in which one duel differs from another. */
const values = ["rows", "cols", "fleet", "touch", "shots", "again"];
const largestSalvo = 5;

/** @type {Record<string, Fields>} */
let described = recallObject("modes");

/** @param {Reply} reply to `modes` */
export function learnModes({ rows }) {
  described = Object.fromEntries(rows.map(({ fields }) => [fields.mode, fields]));
  remember("modes", JSON.stringify(described));
}

/** @param {Fields} own a `mode`, and whatever the server has said of one match of it */
export function rulesOf(own) {
  const fields = { ...described[own.mode], ...own };
  return {
    mode: fields.mode,
    title: fields.title ?? fields.mode,
    brief: fields.brief,
    paragraphs: fields.rules?.split(" | ") ?? [],
    ranking: fields.ranking,
    rows: Number(fields.rows),
    cols: Number(fields.cols),
    fleet: list(fields.fleet),
    touch: fields.touch === "yes",
    bombs: Number(fields.bombs ?? 0),
    shots: fields.shots === "ships" ? largestSalvo : Number(fields.shots),
    shotPerShip: fields.shots === "ships",
    again: fields.again === "yes",
    minSeats: Number(fields.min_seats),
    maxSeats: Number(fields.max_seats),
    seats: Number(fields.seats),
    solitary: fields.max_seats === "1",
    inRounds: fields.pace === "rounds",
    startsOnOrder: fields.opening === "order",
    boardEach: fields.boards === "each",
    placing: fields.placing === "yes",
    rated: fields.rated === "yes",
    coach: fields.coach === "yes",
    /** A duel, but not the one that everybody knows. */
    house: fields.boards === "each" && fields.mode !== featured,
    /** Its players choose its values. */
    custom: fields.custom === "yes",
    fields,
  };
}

/** @param {Fields} fields */
export const valuesIn = (fields) =>
  Object.fromEntries(values.flatMap((key) => (key in fields ? [[key, fields[key]]] : [])));

/** @param {Fields} fields of a row about something else, such as an invitation or a tournament */
export function rulesIn(fields) {
  const [rows, cols] = fields.size?.split("x") ?? [];
  return rulesOf({ mode: fields.mode, ...valuesIn(fields), ...(rows && { rows, cols }) });
}

/** The options by which a request asks for these rules. @param {Rules} rules */
export const optionsOf = ({ custom, fields: { rows, cols, fleet, touch, shots, again } }) =>
  custom ? `size=${rows}x${cols} fleet=${fleet} touch=${touch} shots=${shots} again=${again}` : "";

export const modes = () =>
  Object.values(described)
    .map(rulesOf)
    .sort((a, b) => Number(b.mode === featured) - Number(a.mode === featured));

/** The duel's choices of rules. */
export const duels = () => modes().filter(({ boardEach }) => boardEach);

/** The modes, with one duel standing for all. */
export const games = () => modes().filter(({ mode, boardEach }) => !boardEach || mode === duels()[0].mode);
