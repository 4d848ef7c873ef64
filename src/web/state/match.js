// One match as this page has heard of it. Once it starts, it is its list of events: see survey.js.
import { list, ships } from "../protocol/lines.js";
import { sworn } from "./fair_play.js";
import { rulesOf } from "./modes.js";
import { noted } from "./notes.js";

/** @import { Reply } from "../protocol/connection.js" */
/** @import { Fields, Line } from "../protocol/lines.js" */
/** @import { Verdict } from "./fair_play.js" */
/** @typedef {Line & { at?: number }} MatchEvent `at` is when it came, if it came live */

const chatLinesKept = 200;
export const longestLiveClock = 3600;

/** @param {Fields} fields that give a match's `clock` */
export const isSlow = ({ clock }) => Number(clock) > longestLiveClock;

export class Match {
  code = "";
  /** The number of the tournament that it is part of, if any. */
  tournament = "";
  /** Its tournament will take the player there, once they have seen their last result. */
  upNext = false;
  /** @type {Fields} what the server has said of its mode and rules */
  terms = {};
  seats = 0;
  /** `open`, `starting`, `playing`, `over` or `closed`; empty until the server has said. */
  phase = "";
  /** @type {number | null} null for a watcher */
  seat = null;
  /** The player may free the others' seats. */
  host = false;
  /** The page has been at its table, and so has its chat. */
  attended = false;
  /** The page is only looking in, to learn whether to take a seat. */
  peeking = false;
  /** @type {string[] | null} the player's matches when this one was first seen to be over */
  gamesAtEnd = null;
  /** @type {(string | undefined)[]} by seat */
  players = [];
  /** @type {Set<number>} */
  ready = new Set();
  /** @type {Set<number>} */
  away = new Set();
  /** @type {Set<string>} */
  declined = new Set();
  /** @type {string[][]} the player's ships before the start */
  fleet = [];
  /** How many `place` requests await their answer. */
  placing = 0;
  /** @type {MatchEvent[]} */
  events = [];
  /** @type {Line[]} all that was told before the end, which catching up must not overwrite */
  heard = [];
  /** @type {Line[] | null} the whole story, once it is over */
  record = null;
  /** @type {Verdict | null} */
  verdict = null;
  /** @type {{ ends: number, span: number } | null} */
  clock = null;
  /** The order that was fired, until it lands. */
  aimed = "";
  /** In solo: the cells of the orders that await their answer. @type {string[]} */
  flying = [];
  /** The server knows that the player has seen the result. */
  acknowledged = false;
  /** @type {{ name: string, text: string, at: number, key: number }[]} */
  chat = [];
  /** @type {Fields | null} */
  highscore = null;
  /** @type {Fields | null} */
  rating = null;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    /** What only this tab knows of it, which a reload keeps. */
    this.notes = noted(
      {
        /** The request that found this public match. */
        search: "",
        invited: /** @type {string[]} */ ([]),
        seat: /** @type {import("./seat.js").SeatNote | null} */ (null),
        /** The order being put together, and in solo the answer to the last one. */
        order: "",
        report: /** @type {Fields | null} */ (null),
      },
      { id },
    );
  }

  get rules() {
    return rulesOf(this.terms);
  }

  get waiting() {
    return this.phase === "open" || this.phase === "starting";
  }

  get seated() {
    return this.players.filter((name) => name !== undefined);
  }

  get hasRoom() {
    return this.phase === "open" && this.seated.length < this.seats;
  }

  get slow() {
    return isSlow(this.terms);
  }

  /** The player has a seat, and is yet to play or still playing. */
  get inPlay() {
    const out = this.events.some(({ kind, fields }) => kind === "out" && Number(fields.seat) === this.seat);
    return this.seat !== null && (this.waiting || this.phase === "playing") && !out;
  }

  /** @param {Fields} fields of an `ok` that describes this match */
  describe(fields) {
    this.code = fields.code ?? this.code;
    this.tournament = fields.tournament ?? this.tournament;
    this.host = fields.host === "yes";
    if (!this.events.length) Object.assign(this.terms, fields);
    if (fields.seats) this.seats = Number(fields.seats);
    // A melee that starts on the last seat being taken has renumbered its seats since.
    if (fields.seat && !this.events.length) this.seat = Number(fields.seat);
    if (!this.events.length) this.phase = fields.state ?? (this.phase || "open");
  }

  /** @param {Reply} reply to `board` */
  takeBoard({ fields, rows }) {
    this.describe(fields);
    if (this.waiting) this.players = [];
    for (const row of rows) if (row.kind === "seat") this.players[Number(row.fields.seat)] = row.fields.name;
    this.aimed = fields.aimed ?? "";
    this.#startClock(fields.ms, Number(this.events[0]?.fields.clock ?? 0) * 1000);
  }

  /** @param {Reply} reply to `replay` */
  takeReplay({ fields, rows }) {
    this.code = fields.code ?? this.code;
    this.tournament = fields.tournament ?? this.tournament;
    const { clock } = this;
    this.events = [];
    for (const row of rows) this.#apply(row);
    if (this.phase === "over") this.record = rows;
    else this.heard.push(...this.events);
    this.clock = this.phase === "over" ? null : clock;
  }

  /** @param {Reply} reply to `chat` */
  takeChat({ rows }) {
    this.chat = rows.map(({ fields: { name, text, at } }, key) => ({ name, text, at: Date.parse(at), key }));
  }

  /** @param {Line} event */
  hear(event) {
    this.#apply({ ...event, at: performance.now() });
    if (this.events.length && event.kind in sworn) this.heard.push(event);
  }

  /** Drops what the server tells again on returning, and would not take back. */
  loseTouch() {
    this.away.clear();
    // Nobody can begin to watch a match that is over.
    if (this.seat === null && this.phase === "over") this.attended = false;
    this.clock = null;
  }

  /**
   * @param {string | undefined} ms
   * @param {number} [span] the length of a whole turn, when part of it has gone
   */
  #startClock(ms, span = 0) {
    this.clock = ms ? { ends: performance.now() + Number(ms), span: Math.max(span, Number(ms)) } : null;
  }

  /** @param {string} name */
  #forgetInvitation(name) {
    this.notes.invited = this.notes.invited.filter((other) => other !== name);
  }

  /** @param {MatchEvent} event */
  #apply(event) {
    const { kind, fields } = event;
    const seat = Number(fields.seat);
    if (kind === "started") this.#start(fields);
    if (kind in sworn && (kind === "started" || this.events.length)) this.events.push(event);
    switch (kind) {
      case "seated":
        this.players[seat] = fields.name;
        this.#forgetInvitation(fields.name);
        this.declined.delete(fields.name);
        // Whoever returns to a room is told of each seat afresh.
        this.ready.delete(seat);
        break;
      case "changed":
        this.#changeTerms(fields);
        break;
      case "renamed":
        for (const line of this.chat) if (line.name === this.players[seat]) line.name = fields.name;
        this.players[seat] = fields.name;
        break;
      case "left":
        this.players[seat] = undefined;
        this.ready.delete(seat);
        this.away.delete(seat);
        if (this.terms.rematch && fields.reason === "left") this.declined.add(fields.name);
        // A duel is open again; a melee that was told to start goes on counting down.
        if (!this.rules.startsOnOrder) Object.assign(this, { phase: "open", clock: null });
        break;
      case "declined":
        this.declined.add(fields.name);
        this.#forgetInvitation(fields.name);
        break;
      case "ready":
        this.ready.add(seat);
        break;
      case "away":
        this.away.add(seat);
        // A private match stops its countdown for a player who is away.
        if (this.waiting && !this.tournament) this.clock = null;
        break;
      case "back":
        this.away.delete(seat);
        break;
      case "starting":
        this.phase = "starting";
        this.#startClock(fields.ms);
        break;
      case "fleet":
        if (!this.placing) this.fleet = ships(fields.ships);
        break;
      case "turn":
      case "round":
        this.aimed = "";
        this.#startClock(fields.ms);
        break;
      case "over":
      case "closed":
        this.phase = kind;
        this.aimed = "";
        this.clock = null;
        break;
      case "said":
        this.chat.push({
          name: fields.name,
          text: fields.text,
          at: new Date().getTime(),
          key: (this.chat.at(-1)?.key ?? 0) + 1,
        });
        this.chat = this.chat.slice(-chatLinesKept);
        break;
      case "highscore":
      case "rating":
        this[kind] = fields;
        break;
    }
  }

  /** Whoever has had to move is then seated again. @param {Fields} fields */
  #changeTerms(fields) {
    Object.assign(this.terms, fields);
    this.seats = Number(fields.seats);
    if (fields.seat) this.seat = Number(fields.seat);
    this.players = this.players.slice(0, this.seats);
    for (const seats of [this.ready, this.away])
      for (const seat of seats) if (seat >= this.seats) seats.delete(seat);
  }

  /** @param {Fields} fields */
  #start(fields) {
    this.events = [];
    this.phase = "playing";
    this.terms = { ...fields };
    this.players = list(fields.players);
    this.seats = this.players.length;
    this.seat = fields.seat ? Number(fields.seat) : null;
  }
}
