// Checks an ended match: that nothing moved, that it kept to its rules, and that its story never changed.
import { fleets, list } from "../protocol/lines.js";
import { sha256 } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex } from "../vendor/noble-hashes/utils.js";
import { onBoard } from "./cells.js";
import { rulesOf } from "./modes.js";
import { Foul, Referee } from "./referee.js";
import { hasRoom, identify } from "./ships.js";

/** @import { Fields, Line } from "../protocol/lines.js" */
/** @import { Rules } from "./modes.js" */
/**
 * @typedef {object} Verdict
 * @property {import("./referee.js").Fault | ""} fault empty if the match was fair
 * @property {string} cell of the false answer
 * @property {number} answers how many were checked
 * @property {string} commit
 * @property {boolean} witnessed the page saw the hash before the end
 */

/** @type {Record<string, string[]>} the events of play, and the fields that a server must never tell in two ways */
export const sworn = {
  started: ["commit", "mode", "rows", "cols", "fleet", "touch", "shots", "again"],
  fleet: ["seat", "ships"],
  turn: ["seat", "shots"],
  round: ["round", "points"],
  shot: ["seat", "cell", "result", "target", "ship", "points"],
  damage: ["seat", "cell"],
  passed: ["seat"],
  out: ["seat", "reason", "points", "wrecks"],
  over: ["result", "places", "points", "salt", "fleets", "bombs"],
};

/** What an event swears to. That of `started` begins with the hash. @param {Line} event */
export const testimony = ({ kind, fields }) => sworn[kind].map((key) => fields[key]).join(" ");

/** Not `crypto.subtle`, which a page served over plain HTTP does not have. @param {string} text */
const hashOf = (text) => bytesToHex(sha256(new TextEncoder().encode(text)));

/**
 * @param {Rules} rules
 * @param {number} seats
 * @param {Fields} over
 */
function isLegal(rules, seats, over) {
  const [layout, bombs] = [fleets(over.fleets), list(over.bombs)];
  const seas = rules.boardEach || rules.inRounds ? layout : [layout.flat()];
  const wanted = `${[...rules.fleet].sort()}`;
  return (
    layout.length === seats &&
    seats >= rules.minSeats &&
    seats <= rules.maxSeats &&
    layout.every((fleet) => `${fleet.map((ship) => identify(ship)?.kind).sort()}` === wanted) &&
    seas.every((sea) => sea.every((ship, index) => hasRoom(rules, ship, sea.slice(0, index)))) &&
    bombs.length === rules.bombs &&
    bombs.every(
      (cell, index) =>
        onBoard(rules, cell) && bombs.indexOf(cell) === index && !layout.flat(2).includes(cell),
    )
  );
}

/**
 * Whether the record leaves out, changes or reorders anything that was heard.
 * @param {Line[]} record
 * @param {Line[]} heard which goes back to `started` wherever the page caught up
 */
function wasRetold(record, heard) {
  const recorded = record.map((event) => `${event.kind} ${testimony(event)}`);
  let next = 0;
  return heard.some((event) => {
    next = recorded.indexOf(`${event.kind} ${testimony(event)}`, event.kind === "started" ? 0 : next) + 1;
    return next === 0;
  });
}

/**
 * @param {Line[]} replay of the ended match
 * @param {Line[]} heard the events of play that the page was told while it ran
 * @param {string} [witnessed] the testimony of `started`, if this browser saw it before the end
 * @returns {Verdict}
 */
export function checkFairPlay(replay, heard, witnessed = "") {
  const record = replay.filter(({ kind }) => kind in sworn);
  const [started, ...events] = record;
  const commit = witnessed.split(" ")[0] || started.fields.commit;
  const answers = events.filter(({ kind }) => kind === "shot").length;
  /** @type {(fault: Verdict["fault"], cell?: string) => Verdict} */
  const verdict = (fault, cell = "") => ({ fault, cell, answers, commit, witnessed: Boolean(witnessed) });

  const over = events.find(({ kind }) => kind === "over");
  if (!over || over !== events.at(-1)) return verdict("story");
  if (hashOf(`${over.fields.salt}|${over.fields.fleets}|${over.fields.bombs ?? ""}`) !== commit)
    return verdict("hash");
  if (!testimony(started).startsWith(witnessed)) return verdict("story");

  const rules = rulesOf(started.fields);
  if (!isLegal(rules, list(started.fields.players).length, over.fields)) return verdict("layout");
  try {
    new Referee(rules, events, over.fields).check();
  } catch (foul) {
    if (!(foul instanceof Foul)) throw foul;
    return verdict(foul.fault, foul.cell);
  }

  return verdict(wasRetold(record, heard) ? "story" : "");
}
