// What a player does to get into a match, and in it.
import { request } from "../protocol/lines.js";
import { explain, t } from "../text/translate.js";
import { wordsOf } from "./cells.js";
import { featured, rulesOf } from "./modes.js";
import { isComputer } from "./names.js";
import { look } from "./records.js";
import { addressOf, go, shownMatch } from "./routes.js";
import { ask, ensureSignedIn } from "./session.js";
import { isBent } from "./ships.js";
import { asRefusal, attempt, changed, notify, showDialog, state } from "./store.js";
import { catchUp, matchNumbered, ownMatch, sit } from "./table.js";

/** @import { Match } from "./match.js" */

/** The computer is in no hurry, so its opponent gets the longest clock there is. */
const unhurriedClock = 3600;

/** Where friends would say when to start, a full table of computer players is too many. */
const computersTable = 4;

/** The number that the player chose, or the usual one. @param {string} mode */
export function seatsFor(mode) {
  const { minSeats, maxSeats, seats, startsOnOrder } = rulesOf({ mode });
  const wanted = state.prefs.seats[mode] ?? (startsOnOrder ? computersTable : seats);
  return Math.max(minSeats, Math.min(wanted, maxSeats));
}

/** A match that starts on an order takes as many people as come. @param {string} mode */
const seatsForPeople = (mode) => (rulesOf({ mode }).startsOnOrder ? null : seatsFor(mode));

/** The player's match, if no other person has a seat in it. */
export function loneMatch() {
  const held = ownMatch();
  return held?.players.filter((name) => name && !isComputer(name)).length === 1 ? held : null;
}

/** @param {Match} held */
export async function giveUp(held) {
  await ask(held.waiting || held.rules.solitary ? "leave" : "resign");
  state.table = "";
}

/** @type {(() => Promise<boolean>) | null} what was chosen, while the player is asked about their match */
let postponed = null;

export const giveUpAndGoOn = () =>
  attempt("leave", async () => {
    const held = loneMatch();
    if (held) await giveUp(held);
    await postponed?.();
  });

/**
 * Takes a seat, prepares the match, and goes to it.
 * @param {() => string} line made once connected, when the modes are known
 * @param {(match: Match, resumed: boolean) => unknown} [prepare]
 */
function enter(line, prepare) {
  return attempt("play", async () => {
    await ensureSignedIn();
    // Choosing another game gives up a seat that nobody can be counting on.
    const held = loneMatch();
    if (held?.waiting && (!held.code || held.players.some((name) => name && isComputer(name))))
      await giveUp(held);
    try {
      const { fields } = await ask(line(), sit);
      const match = matchNumbered(fields.match);
      await prepare?.(match, fields.resumed === "yes");
      go(addressOf("match", match));
    } catch (error) {
      const { code, fields } = asRefusal(error);
      if (code !== "busy" || !fields.match) throw error;
      if (loneMatch()) {
        postponed = () => enter(line, prepare);
        return showDialog("giveUp");
      }
      notify(t("Finish or leave your current match first."));
      go(addressOf("match", matchNumbered(fields.match)));
    }
  });
}

export const playSolo = () =>
  enter(
    () => "solo",
    (match, resumed) => resumed && catchUp(match),
  );

/** @param {string} mode */
export function playAnyone(mode) {
  const line = () => request("find", mode, seatsForPeople(mode));
  return enter(line, (match) => (match.search = line()));
}

/** @param {string} mode */
const privateMatch = (mode) => () =>
  request("create", mode, seatsForPeople(mode), `clock=${state.prefs.clock}`);

/** @param {string} mode */
export const playFriends = (mode) => enter(privateMatch(mode));

/** @param {string} name a friend's */
export const challenge = (name) => enter(privateMatch(featured), (match) => invite(match, name));

/**
 * @param {string} mode
 * @param {"as dealt" | "to be placed"} [fleet]
 */
export const playComputer = (mode, fleet = "to be placed") =>
  enter(
    () => request("create", mode, seatsFor(mode), `clock=${unhurriedClock}`),
    async (match) => {
      for (let seat = 1; seat < match.seats; ++seat) await ask(request("bot", state.prefs.level));
      if (match.waiting && fleet === "as dealt") await ask("ready");
    },
  );

/** @param {string} id */
export const join = (id) => enter(() => request("join", id));

export const rematch = () => enter(() => "rematch");

/** @param {string} id */
export function decline(id) {
  state.invitations.delete(id);
  return attempt(`decline ${id}`, () => ask(request("decline", id)));
}

/** @param {"ready" | "start" | "resign" | "place random"} line */
export const command = (line) => attempt(line, () => ask(line));

/**
 * @param {Match} match
 * @param {string} level
 */
export const addComputer = (match, level) =>
  attempt("bot", async () => {
    match.code = (await ask(request("bot", level))).fields.code ?? match.code;
    match.search = "";
  });

/**
 * @param {Match} match
 * @param {string} name
 */
export const invite = (match, name) =>
  attempt(`invite ${name}`, () => ask(request("invite", name), () => match.invited.add(name)));

/** @param {Match} match */
export const leave = (match) =>
  attempt("leave", async () => {
    await ask("leave");
    state.table = "";
    state.matches.delete(match.id);
    if (shownMatch() === match.id) go("/", "replace");
  });

/**
 * @param {Match} match
 * @param {number} index
 * @param {string[]} cells where that ship is to lie
 */
export async function moveShip(match, index, cells) {
  const before = match.fleet;
  match.fleet = before.map((ship, other) => (other === index ? cells : ship));
  ++match.placing;
  changed();
  const ships = match.fleet.map((ship) => (isBent(ship) ? ship.join("+") : `${ship[0]}-${ship.at(-1)}`));
  try {
    await ask(request("place", ...ships));
  } catch (error) {
    match.fleet = before;
    notify(explain(asRefusal(error)));
  } finally {
    --match.placing;
  }
}

/**
 * @param {Match} match
 * @param {string} cell
 * @param {number} round 0 outside melee
 */
export async function fire(match, cell, round) {
  match.aimed = cell;
  const line = request("fire", cell, round ? `round=${round}` : null);
  if (!(await attempt(line, () => ask(line)))) match.aimed = "";
  changed();
}

/**
 * @param {Match} match
 * @param {string} order
 */
export function writeOrder(match, order) {
  match.order = order;
  state.refusals.delete("order");
  changed();
}

/** @param {Match} match */
export async function fireOrder(match) {
  const { order } = match;
  if (!wordsOf(order).length) return;
  // Cleared at once, so that a quick player can mark the next cells while this order is on its way.
  writeOrder(match, "");
  try {
    match.report = (await ask(request("fire", ...wordsOf(order)))).fields;
  } catch (error) {
    match.order ||= order;
    state.refusals.set("order", asRefusal(error));
  }
  changed();
}

/**
 * Marks a cell of a solo, or takes its mark off.
 * @param {Match} match
 * @param {string} cell
 */
export function markCell(match, cell) {
  const marked = wordsOf(match.order);
  const others = marked.filter((other) => other !== cell);
  const cells = others.length < marked.length ? others : [...others, cell].slice(-match.rules.shots);
  writeOrder(match, cells.join(" "));
  if (state.prefs.rapidFire) void fireOrder(match);
}

/** @param {string} text */
export const say = (text) => ask(request("say", text));

/**
 * @param {Match} match
 * @param {string} signature
 */
export async function sign(match, signature) {
  await ask(request("sign", signature));
  match.highscore = { ...match.highscore, sign: "no" };
  await look("highscores");
}
