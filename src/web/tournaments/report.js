// A tournament as the server last showed it.
import { list, numbers, request } from "../protocol/lines.js";
import { isSlow } from "../state/match.js";
import { rulesIn } from "../state/modes.js";
import { noted } from "../state/notes.js";
import { addressOf } from "../state/routes.js";
import { ask } from "../state/session.js";
import { state } from "../state/store.js";

/** @import { Refusal, Reply } from "../protocol/connection.js" */
/** @import { Fields } from "../protocol/lines.js" */
/** @typedef {ReturnType<typeof pairingOf>} Pairing */

/** @param {string | undefined} ms */
const deadline = (ms) => (ms ? performance.now() + Number(ms) : 0);

/** @param {Fields} fields */
const pairingOf = (fields) => ({
  round: Number(fields.round),
  table: Number(fields.table),
  players: list(fields.players),
  wins: numbers(fields.wins),
  points: numbers(fields.points),
  forfeited: list(fields.forfeited),
  state: fields.state,
  game: fields.game,
  match: fields.match ?? "",
  ends: deadline(fields.ms),
});

export class Report {
  code = "";
  /** @type {Fields} empty until the server has answered */
  fields = {};
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {Map<string, Fields>} by name, the best first */
  entrants = new Map();
  /** @type {Fields | undefined} */
  own;
  /** @type {Map<number, Pairing[]>} */
  rounds = new Map();
  /** @type {Map<number, Map<string, Pairing>>} by round and name */
  #places = new Map();
  startsAt = 0;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    /** How the tournament's page is being looked at. */
    this.notes = noted(
      { page: 0, tables: 0, round: 0, search: "", projected: false },
      { page: "tournament", id },
    );
  }

  get address() {
    return addressOf("tournament", this);
  }

  get rules() {
    return rulesIn(this.fields);
  }

  get round() {
    return Number(this.fields.round ?? 0);
  }

  get open() {
    return this.fields.state === "open";
  }

  get finished() {
    return Boolean(this.fields.reason);
  }

  get slow() {
    return isSlow(this.fields);
  }

  get organising() {
    return this.fields.organiser === state.me?.name;
  }

  get entered() {
    return Boolean(this.own) && this.own?.state !== "withdrawn";
  }

  get admitsReader() {
    return this.fields.join === "yes" && !this.entered && !this.own?.removed;
  }

  /** The latest round's. */
  get pairings() {
    return this.rounds.get(this.round) ?? [];
  }

  get ownPairing() {
    return this.own && this.pairingOf(this.own.name, this.round);
  }

  get knockedOut() {
    const { own, ownPairing: pairing } = this;
    if (!own || this.fields.format !== "knockout" || !this.pairings.length) return false;
    return !pairing || (this.survivorOf(pairing) ?? own.name) !== own.name;
  }

  /** @type {(name: string, round: number) => Pairing | undefined} */
  pairingOf = (name, round) => this.#places.get(round)?.get(name);

  /** In a knockout, where the score is the rounds survived. @param {Pairing} pairing */
  survivorOf({ round, players, state }) {
    if (state !== "over") return undefined;
    return players.find(
      (name) => Number(this.entrants.get(name)?.score) >= round || this.pairingOf(name, round + 1),
    );
  }

  /** @param {...(string | number)} words */
  request(...words) {
    return request("tournament", ...words, this.id, this.code && `code=${this.code}`);
  }

  /** @param {number} [round] all that fit, if none is given */
  fetch(round) {
    return ask(request(this.request("show"), round ? `round=${round}` : null), (reply) => this.#take(reply));
  }

  /** Earlier rounds do not change, so they are fetched once. */
  async refresh() {
    const known = this.round;
    await this.fetch(known);
    if (known && this.round > known) await this.fetch(this.round === known + 1 ? this.round : 0);
  }

  /** @param {Reply} reply */
  #take({ fields, rows }) {
    Object.assign(this, { fields, code: fields.code ?? "", refusal: null, startsAt: deadline(fields.ms) });
    const entrants = rows.filter(({ kind }) => kind === "entrant").map((row) => row.fields);
    this.entrants = new Map(entrants.map((entrant) => [entrant.name, entrant]));
    this.own = entrants.find(({ own }) => own);
    const pairings = rows.filter(({ kind }) => kind === "pairing").map((row) => pairingOf(row.fields));
    for (const number of new Set(pairings.map(({ round }) => round))) {
      const tables = pairings.filter(({ round }) => round === number);
      this.rounds.set(number, tables);
      this.#places.set(
        number,
        new Map(tables.flatMap((table) => table.players.map((name) => [name, table]))),
      );
    }
  }
}

/** @type {Map<string, Report>} */
const reports = new Map();
/** @type {string | undefined} */
let reader;

/** @param {string} id */
export function reportOn(id) {
  // What one player was shown, such as labels, is not for the next.
  if (reader !== state.me?.name) reports.clear();
  reader = state.me?.name;
  const report = reports.get(id) ?? new Report(id);
  reports.set(id, report);
  return report;
}
