// The games, as the server describes them. Its last answer is remembered, so that they are drawn at once.
import { list } from "../protocol/lines.js";
import { recallObject, remember } from "./storage.js";

/** @import { Reply } from "../protocol/connection.js" */
/** @import { Fields } from "../protocol/lines.js" */
/** @typedef {ReturnType<typeof rulesOf>} Rules */

/** The game that is offered first, and played by whoever chooses none. */
export const featured = "duel";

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
    shots: Number(fields.shots),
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
  };
}

export const modes = () =>
  Object.values(described)
    .map(rulesOf)
    .sort((a, b) => Number(b.mode === featured) - Number(a.mode === featured));
