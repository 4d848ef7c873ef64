// Plays a match again on its revealed layout, and objects to the first event that the rules would not give.
// It takes the record's word only for what was up to the players, the clock or chance.
import { fleets, list, numbers, ships } from "../protocol/lines.js";
import { inReadingOrder, onBoard } from "./cells.js";

/** @import { Fields, Line } from "../protocol/lines.js" */
/** @import { Rules } from "./modes.js" */
/** @typedef {"hash" | "layout" | "fleet" | "turn" | "answer" | "score" | "story"} Fault */
/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string[][]} fleet
 * @property {Set<string>} whole the cells of the fleet that are not yet hit
 * @property {Set<string>} spent the cells that this player may no longer fire at
 * @property {number} points
 * @property {number} timeouts in a row
 * @property {string} out why, if so
 * @property {number} leftAt
 */

const timeoutsToBeOut = 3;
const lastRound = 100;
/** @type {Record<string, number>} in turns on a shared sea; elsewhere a piece hit is a point */
const pointsFor = { sunk: 20, bomb: -5 };
/** @type {Record<string, Fault>} */
const faultIn = { fleet: "fleet", shot: "answer", damage: "answer", out: "score", over: "score" };

export class Foul extends Error {
  /** @param {Fault} fault */
  constructor(fault, cell = "") {
    super(fault);
    this.fault = fault;
    this.cell = cell;
  }
}

/** @param {string[][]} fleet */
const spelled = (fleet) => fleet.map((ship) => inReadingOrder(ship).join("+")).sort();

export class Referee {
  /** Counts moves, to tell who lasted longer. */
  #moment = 0;
  #rules;
  #events;
  #over;
  /** @type {Player[]} */
  #players;

  /**
   * @param {Rules} rules
   * @param {Line[]} events from after `started` to `over`
   * @param {Fields} over
   */
  constructor(rules, events, over) {
    this.#rules = rules;
    this.#events = [...events];
    this.#over = over;
    const sea = new Set();
    this.#players = fleets(over.fleets).map((fleet, seat) => {
      const [whole, spent] = [new Set(fleet.flat()), rules.boardEach ? new Set() : sea];
      return { seat, fleet, whole, spent, points: 0, timeouts: 0, out: "", leftAt: Infinity };
    });
  }

  /** @throws {Foul} */
  check() {
    const { solitary, inRounds } = this.#rules;
    while (this.#events[0].kind === "fleet") {
      this.#expect("fleet", { ships: this.#named()?.fleet ?? [] });
    }
    const finished = solitary ? this.#playAlone() : inRounds ? this.#playRounds() : this.#playTurns();
    const places = finished ? this.#players.map((player) => this.#placeOf(player)) : [];
    this.#expect("over", { result: finished ? "finished" : "aborted", places, points: this.#points() });
  }

  #points = () => this.#players.map(({ points }) => points);
  #afloat = () => this.#players.filter(({ out }) => !out);
  #named = () => this.#players[Number(this.#events[0].fields.seat)];
  #ends = () => this.#events[0].kind === "over";
  #resigns = (ahead = 0) => this.#events[ahead].fields.reason === "resigned";

  /**
   * Takes the next event, which must be this one.
   * @param {string} kind
   * @param {Record<string, string | number | number[] | string[][]>} fields
   */
  #expect(kind, fields) {
    const told = /** @type {Line} */ (this.#events.shift());
    const cell = `${fields.cell ?? told.fields.cell ?? ""}`;
    if (told.kind !== kind) {
      const faults = [kind, told.kind].map((each) => (each === "shot" ? undefined : faultIn[each]));
      throw new Foul(faults[0] ?? faults[1] ?? "turn", cell);
    }
    for (const [key, value] of Object.entries(fields)) {
      const agrees = ["ship", "ships", "wrecks"].includes(key)
        ? `${spelled(ships(told.fields[key]))}` === `${spelled(/** @type {string[][]} */ (value))}`
        : (told.fields[key] ?? "") === `${value}`;
      if (!agrees) throw new Foul(key === "points" ? "score" : (faultIn[kind] ?? "turn"), cell);
    }
  }

  /** The cell that the next event says this player fired at. @param {Player} player */
  #aim(player) {
    const { kind, fields } = this.#events[0];
    if (kind === "out") throw new Foul("score");
    const due = kind === "shot" && fields.seat === `${player.seat}`;
    if (!due || !onBoard(this.#rules, fields.cell) || player.spent.has(fields.cell)) throw new Foul("turn");
    player.timeouts = 0;
    return fields.cell;
  }

  /** @param {Player} player */
  #pass(player) {
    this.#expect("passed", { seat: player.seat });
    return ++player.timeouts === timeoutsToBeOut;
  }

  /**
   * @param {Player | undefined} player
   * @param {string} reason
   */
  #putOut(player, reason) {
    if (!player || player.out) throw new Foul("score");
    const { seat, fleet, whole, spent, points } = player;
    const shown = !this.#rules.boardEach && !this.#rules.inRounds;
    const wrecks = fleet.filter((ship) => shown && ship.some((cell) => whole.has(cell)));
    this.#expect("out", { seat, reason, points, wrecks });
    for (const cell of wrecks.flat()) spent.add(cell);
    whole.clear();
    Object.assign(player, { out: reason, leftAt: this.#moment });
  }

  #playAlone() {
    const [player] = this.#players;
    while (player.whole.size && !this.#ends()) {
      const cell = this.#aim(player);
      player.spent.add(cell);
      const result = player.whole.delete(cell) ? "hit" : "water";
      this.#expect("shot", { cell, result, points: ++player.points });
    }
    return !player.whole.size;
  }

  #playTurns() {
    let player = this.#named() ?? this.#players[0];
    for (;;) {
      const due = this.#shotsDue(player);
      // Records from before there were salvos do not give the number.
      const untold = due === 1 && !this.#events[0].fields.shots;
      this.#expect("turn", { seat: player.seat, shots: untold ? "" : due });
      let hit = false;
      while (this.#resigns() && !player.out && this.#afloat().length > 1) {
        ++this.#moment;
        this.#putOut(this.#named(), "resigned");
      }
      if (!player.out && this.#afloat().length > 1) {
        ++this.#moment;
        if (this.#ends()) return false;
        if (this.#events[0].kind !== "passed")
          for (let shot = 0; shot < due && this.#afloat().length > 1; ++shot) hit = this.#shoot(player);
        else if (this.#pass(player)) this.#putOut(player, "timeout");
      }
      const afloat = this.#afloat();
      if (afloat.length === 1) return true;
      if (!(hit && this.#rules.again)) player = afloat.find(({ seat }) => seat > player.seat) ?? afloat[0];
    }
  }

  /** @param {Player} player */
  #shotsDue({ fleet, whole, spent }) {
    const { rows, cols, shots, shotPerShip } = this.#rules;
    const afloat = fleet.filter((ship) => ship.some((cell) => whole.has(cell))).length;
    return Math.min(shots, shotPerShip ? afloat : shots, rows * cols - spent.size);
  }

  /** Whether it hit. @param {Player} player */
  #shoot(player) {
    const { boardEach } = this.#rules;
    const cell = this.#aim(player);
    if (!boardEach && player.whole.has(cell)) throw new Foul("turn");
    player.spent.add(cell);
    const victim = this.#players.find((other) => other !== player && other.whole.has(cell));
    victim?.whole.delete(cell);
    const sunk =
      victim?.fleet.filter((ship) => ship.includes(cell) && !ship.some((part) => victim.whole.has(part))) ??
      [];
    const miss = list(this.#over.bombs).includes(cell) ? "bomb" : "water";
    const result = sunk.length ? "sunk" : victim ? "hit" : miss;
    player.points += boardEach ? Number(Boolean(victim)) : (pointsFor[result] ?? 0);
    this.#expect("shot", { cell, result, target: victim?.seat ?? "", ship: sunk, points: player.points });
    if (victim && !victim.whole.size) this.#putOut(victim, "sunk");
    return Boolean(victim);
  }

  #playRounds() {
    for (let round = 1; round <= lastRound && this.#afloat().length > 1; ++round) {
      this.#expect("round", { round, points: this.#points() });
      this.#takeResignations();
      if (this.#afloat().length < 2) return this.#afloat().length === 1;
      if (this.#ends()) return false;

      ++this.#moment;
      const [bombers, tooLate] = /** @type {Player[][]} */ ([[], []]);
      for (const player of this.#afloat()) {
        const { kind, fields } = this.#events[0];
        if (kind !== "passed" || fields.seat !== `${player.seat}`) bombers.push(player);
        else if (this.#pass(player)) tooLate.push(player);
      }
      for (const player of tooLate) this.#putOut(player, "timeout");
      if (!this.#afloat().length) return false;
      this.#dropBombs(bombers);
    }
    return true;
  }

  /** Several may resign in one move, which the record shows only by not placing each above those before. */
  #takeResignations() {
    const seats = [];
    while (this.#resigns(seats.length)) seats.push(Number(this.#events[seats.length].fields.seat));
    const places = seats.map((seat) => numbers(this.#over.places)[seat]);
    for (const index of seats.keys()) {
      if (Math.max(...places.slice(index)) < Math.min(...places.slice(0, index))) ++this.#moment;
      this.#putOut(this.#named(), "resigned");
    }
  }

  /** @param {Player[]} bombers */
  #dropBombs(bombers) {
    const struck = this.#players.map(() => new Set());
    for (const player of bombers) {
      const cell = this.#aim(player);
      const target = this.#players.flatMap((other) =>
        other !== player && other.whole.has(cell) ? [other.seat] : [],
      );
      for (const seat of target) struck[seat].add(cell);
      player.points += target.length;
      this.#expect("shot", { cell, result: target.length ? "hit" : "water", target, points: player.points });
    }
    for (const { seat, whole } of this.#players) {
      for (const cell of inReadingOrder([...struck[seat]])) {
        this.#expect("damage", { seat, cell });
        whole.delete(cell);
      }
    }
    for (const player of this.#afloat()) if (!player.whole.size) this.#putOut(player, "sunk");
  }

  /** @param {Player} player */
  #placeOf(player) {
    /** The first of these that differs decides. @param {Player} player */
    const merit = ({ out, leftAt, points }) => {
      const stayed = Number(!out || out === "sunk");
      return stayed && !this.#rules.inRounds
        ? [stayed, out ? points : Infinity, leftAt]
        : [stayed, leftAt, points];
    };
    const own = merit(player);
    const better = this.#players.map(merit).filter((other) => {
      const deciding = other.findIndex((value, index) => value !== own[index]);
      return other[deciding] > own[deciding];
    });
    return better.length + 1;
  }
}
