// Checks that nothing moved and that every shot was answered truthfully, trusting only what the page heard.
import { fleets, list, numbers, ships } from "../protocol/lines.js";
import { sha256 } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex } from "../vendor/noble-hashes/utils.js";

/** @import { Fields, Line } from "../protocol/lines.js" */
/**
 * @typedef {object} Verdict
 * @property {"" | "hash" | "fleet" | "answer" | "story"} fault empty if the match was fair
 * @property {string} cell of the false answer
 * @property {number} answers how many were checked
 * @property {string} commit
 * @property {boolean} witnessed the page saw the hash before the end
 */

/** @type {Record<string, string[]>} the fields that a server must never tell in two ways */
const sworn = {
  started: ["commit", "mode"],
  fleet: ["seat", "ships"],
  shot: ["seat", "cell", "result", "target", "ship"],
  damage: ["seat", "cell"],
  over: ["salt", "fleets", "bombs"],
};

/** @param {Line} line */
const testimony = ({ kind, fields }) => [kind, ...sworn[kind].map((key) => fields[key])].join(" ");

/** @param {string[]} cells */
const shape = (cells) => [...cells].sort().join("+");

/** @param {string[][]} fleet */
const shapes = (fleet) => fleet.map(shape).sort().join();

/** Not `crypto.subtle`, which a page served over plain HTTP does not have. @param {string} text */
const hashOf = (text) => bytesToHex(sha256(new TextEncoder().encode(text)));

/**
 * The cell of the first answer that the revealed layout contradicts.
 * @param {Line[]} record
 * @param {Fields} over
 */
function falseAnswer(record, over) {
  const { mode } = record[0].fields;
  const layout = fleets(over.fleets);
  const whole = layout.map((fleet) => new Set(fleet.flat()));
  /** @type {Set<string>} melee's bombs fall together, so pieces go only as the round ends */
  const doomed = new Set();

  for (const { kind, fields } of record) {
    const { cell } = fields;
    const seat = Number(fields.seat);
    if (kind === "damage") {
      if (!doomed.delete(`${cell} ${seat}`)) return cell;
      whole[seat].delete(cell);
    }
    if (kind === "round" || kind === "over") for (const untold of doomed) return untold.split(" ")[0];
    if (kind === "out") {
      for (const afloat of fields.reason === "sunk" ? whole[seat] : []) return afloat;
      whole[seat].clear();
    }
    if (kind !== "shot") continue;

    const struck = whole.flatMap((cells, owner) =>
      cells.has(cell) && (owner !== seat || mode === "solo") ? [owner] : [],
    );
    let result = struck.length ? "hit" : list(over.bombs).includes(cell) ? "bomb" : "water";
    let sunk = "";
    for (const owner of struck) {
      if (mode === "melee") doomed.add(`${cell} ${owner}`);
      else whole[owner].delete(cell);
      const ship = layout[owner].find((cells) => cells.includes(cell)) ?? [];
      if (mode === "solo" || ship.some((part) => whole[owner].has(part))) continue;
      result = "sunk";
      sunk = shape(ship);
    }
    const rightTargets = mode === "solo" || numbers(fields.target).join() === struck.join();
    if (fields.result !== result || !rightTargets || shape(ships(fields.ship).flat()) !== sunk) return cell;
  }
  return "";
}

/**
 * @param {Line[]} record the replay of the ended match
 * @param {Line[]} heard what the page was told while it ran
 * @param {string | undefined} witnessed the hash that this browser saw before the end
 * @returns {Verdict}
 */
export function checkFairPlay(record, heard, witnessed) {
  const commit = witnessed ?? record[0].fields.commit;
  const answers = record.filter(({ kind }) => kind === "shot").length;
  /** @type {(fault: Verdict["fault"], cell?: string) => Verdict} */
  const verdict = (fault, cell = "") => ({ fault, cell, answers, commit, witnessed: Boolean(witnessed) });

  const over = record.find(({ kind }) => kind === "over")?.fields;
  if (!over) return verdict("story");
  if (hashOf(`${over.salt}|${over.fleets}|${over.bombs ?? ""}`) !== commit) return verdict("hash");

  const layout = fleets(over.fleets);
  /** @param {Line} line */
  const moved = ({ kind, fields }) =>
    kind === "fleet" && shapes(ships(fields.ships)) !== shapes(layout[Number(fields.seat)] ?? []);
  if (layout.length !== list(record[0].fields.players).length || record.some(moved)) return verdict("fleet");

  const cell = falseAnswer(record, over);
  if (cell) return verdict("answer", cell);

  const recorded = new Set(record.filter(({ kind }) => kind in sworn).map(testimony));
  const retold = heard.find((line) => line.kind in sworn && !recorded.has(testimony(line)));
  if (!retold) return verdict("");
  return retold.fields.cell ? verdict("answer", retold.fields.cell) : verdict("story");
}
