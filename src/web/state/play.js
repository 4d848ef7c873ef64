// What a player does to get into a match, and in it.
import { request } from "../protocol/lines.js";
import { displayName, explain, t } from "../text/translate.js";
import { isShutOut } from "./club.js";
import { liveGame, lookAtGames } from "./games.js";
import { chosenRules, ownRules } from "./house_rules.js";
import { isSlow, longestLiveClock } from "./match.js";
import { optionsOf, rulesOf } from "./modes.js";
import { isComputer } from "./names.js";
import { look } from "./records.js";
import { addressOf, go, shownMatch } from "./routes.js";
import { layFleet } from "./seat.js";
import { ask, ensureSignedIn, untilAnswered } from "./session.js";
import { asRefusal, attempt, notify, showDialog, state } from "./store.js";
import {
  about,
  askBoard,
  attendTable,
  catchUp,
  fetchChat,
  liveMatch,
  matchNumbered,
  returnToLive,
  sit,
} from "./table.js";

/** @import { Fields } from "../protocol/lines.js" */
/** @import { Game } from "./games.js" */
/** @import { Match } from "./match.js" */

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

/** @param {string} mode */
const optionsFor = (mode) => optionsOf(chosenRules({ ...state.prefs, mode }));

/** The live seat that keeps the player from taking another, whichever device took it. */
export const bindingSeat = () => liveMatch() ?? liveGame();

/** No other person has a seat in it. @param {Match | Game} held */
export const isLone = (held) => held.players.filter((name) => name && !isComputer(name)).length === 1;

/** @param {Match | Game} held */
export const giveUp = (held) => ask(about(held, held.waiting ? "leave" : "resign"));

/** @type {(() => Promise<boolean>) | null} what was chosen, while the player is asked about their match */
let postponed = null;

export const giveUpAndGoOn = () =>
  attempt("leave", async () => {
    const held = bindingSeat();
    if (held && isLone(held)) await giveUp(held);
    await postponed?.();
  });

/**
 * Takes a seat, prepares the match, and goes to it.
 * @param {() => string} line made once connected, when the modes are known
 * @param {boolean} slow
 * @param {(match: Match) => unknown} [prepare]
 */
function enter(line, slow, prepare) {
  return attempt("play", async () => {
    if (isShutOut()) return go("/account");
    await ensureSignedIn();
    if (!slow) await returnToLive();
    // Choosing another live game gives up a seat that nobody can be counting on.
    const held = !slow && liveMatch();
    if (
      held &&
      held.waiting &&
      isLone(held) &&
      (!held.code || held.players.some((name) => name && isComputer(name)))
    )
      await giveUp(held);
    try {
      const { fields } = await ask(line(), sit);
      const match = matchNumbered(fields.match);
      // The seat may be one that the player already held.
      if (fields.resumed || !match.players.length) await catchUp(match);
      await prepare?.(match);
      go(addressOf("match", match));
    } catch (error) {
      const { code, fields } = asRefusal(error);
      if (code === "members-only") return go("/account");
      if (code !== "busy" || !fields.match) throw error;
      const attended = liveMatch();
      if (attended && !isLone(attended)) {
        notify(t("Finish or leave your current match first."));
        return go(addressOf("match", attended));
      }
      void lookAtGames();
      postponed = () => enter(line, slow, prepare);
      showDialog("giveUp");
    }
  });
}

export const playSolo = () => enter(() => "solo", false);

/** @param {string} mode */
export function playAnyone(mode) {
  const { slow } = state.prefs;
  const line = () => request("find", mode, seatsForPeople(mode), slow ? "clock=1d" : null);
  return enter(line, slow, (match) => (match.notes.search = slow ? "" : line()));
}

/** As the server takes it. @param {{ slow: boolean, days: string, clock: string }} chosen */
export const clockOf = ({ slow, days, clock }) => (slow ? `${days}d` : clock);

/**
 * @param {string} mode
 * @param {(match: Match) => unknown} [prepare]
 */
export function playFriends(mode, prepare) {
  const line = () =>
    request("create", mode, seatsForPeople(mode), optionsFor(mode), `clock=${clockOf(state.prefs)}`);
  return enter(line, state.prefs.slow, prepare);
}

/** @param {string} name a friend's */
export const challenge = (name) => playFriends(ownRules().mode, (match) => invite(match, name));

/** @type {(name: string, mode: string) => Promise<boolean>} */
export const challengeProgram = (name, mode) =>
  enter(() => request("challenge", name, mode, `clock=${state.prefs.clock}`), false);

/**
 * The computer is in no hurry, so its opponent gets the longest clock that a live match has.
 * @param {string} mode
 * @param {"as dealt" | "to be placed"} [fleet]
 */
export const playComputer = (mode, fleet = "to be placed") =>
  enter(
    () => request("create", mode, seatsFor(mode), optionsFor(mode), `clock=${longestLiveClock}`),
    false,
    async (match) => {
      for (let seat = 1; seat < match.seats; ++seat) await ask(about(match, "bot", state.prefs.level));
      if (match.waiting && fleet === "as dealt") await ask(about(match, "ready"));
    },
  );

/**
 * @param {string} id
 * @param {boolean} [slow]
 */
export async function join(id, slow = false) {
  if (state.pending.has("play")) return;
  const entered = await enter(() => request("join", id, state.matches.get(id)?.code), slow);
  // A watcher goes back to watching.
  if (!entered) await attendTable();
}

/** @param {Match} match the one at the table */
export const rematch = ({ slow, players }) =>
  enter(
    () => "rematch",
    slow,
    (again) => {
      // A slow invitation reaches even those who are away.
      if (slow) again.notes.invited = players.filter((name) => name !== undefined);
      return askBoard(again);
    },
  );

/** @param {Fields} fields of an `invite` */
export function hearInvitation(fields) {
  const known = state.invitations.has(fields.match);
  state.invitations.set(fields.match, fields);
  const news =
    !known && state.link === "online" && !["home", "account"].includes(state.route.page) && !liveMatch();
  if (!news || !isSlow(fields)) return;
  const name = displayName(fields.from);
  notify(
    fields.rematch
      ? t("{name} offers a rematch.", { name })
      : t("{name} invites you to a slow match.", { name }),
    {
      link: addressOf("match", { id: fields.match }),
    },
  );
}

/** It can no longer be accepted. @param {string} id */
export function loseInvitation(id) {
  state.invitations.delete(id);
  state.notices = state.notices.filter(({ link }) => link !== addressOf("match", { id }));
  if (shownMatch() === id) void attendTable();
}

/** @param {string} id */
export function decline(id) {
  state.invitations.delete(id);
  if (shownMatch() === id) go("/", "replace");
  return attempt(`decline ${id}`, () => ask(request("decline", id)));
}

/**
 * @param {Match} match
 * @param {"ready" | "start" | "resign" | "leave" | "place random" | `unseat ${number}` | `change ${string}`} line
 */
export const command = (match, line) => attempt(line, () => ask(about(match, line)));

/**
 * @param {Match} match
 * @param {string} level
 */
export const addComputer = (match, level) =>
  attempt("bot", async () => {
    await ask(about(match, "bot", level));
    match.notes.search = "";
    // A public match has just become private, with a code and a host.
    if (!match.code) await askBoard(match);
  });

/**
 * @param {Match} match
 * @param {string} name
 */
export const invite = (match, name) =>
  attempt(`invite ${name}`, () =>
    ask(about(match, "invite", name), () => {
      match.notes.invited = [...match.notes.invited, name];
      match.declined.delete(name);
    }),
  );

/**
 * @param {Match} match
 * @param {number} index
 * @param {string[]} cells where that ship is to lie
 */
export async function moveShip(match, index, cells) {
  const refusal = await layFleet(
    match,
    match.fleet.map((ship, other) => (other === index ? cells : ship)),
  );
  if (refusal) notify(explain(refusal));
}

/**
 * @param {Match} match
 * @param {string} text
 */
export function say(match, text) {
  const timesSaid = () =>
    match.chat.filter((line) => line.name === state.me?.name && line.text === text.trim().normalize()).length;
  const before = timesSaid();
  return untilAnswered(async (again) => {
    if (again) await fetchChat(match);
    if (timesSaid() <= before) await ask(about(match, "say", text));
  });
}

/**
 * @param {string} id of the game
 * @param {string} signature
 */
export async function sign(id, signature) {
  await untilAnswered(() => ask(request("in", id, "sign", signature)));
  await look("highscores");
}
