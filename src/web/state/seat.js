// A seat before the start, through a lost connection. The server gives a public one away at once, so the page
// asks for another, and lays the same fleet.
import { Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { forgetNotes, note, notesOn } from "./notes.js";
import { addressOf, go, shownMatch } from "./routes.js";
import { ask } from "./session.js";
import { isBent } from "./ships.js";
import { asRefusal, changed, state } from "./store.js";
import { about, catchUp, matchNumbered, sit } from "./table.js";

/** @import { Match } from "./match.js" */
/**
 * @typedef {object} SeatNote
 * @property {string[][]} fleet
 * @property {boolean} ready
 * @property {boolean} fleeting it goes with the connection
 * @property {boolean} [unsent] the server has yet to hear of this fleet
 */

/** @param {Match} match */
export function noteSeat(match) {
  const { seat, fleet, notes } = match;
  if (seat === null) return;
  if (!match.waiting) notes.seat &&= null;
  else if (!notes.seat?.unsent)
    notes.seat = {
      fleet,
      ready: match.ready.has(seat),
      fleeting: !match.code && !match.slow && !match.tournament,
    };
}

/**
 * Shows a fleet at once, and gives it to the server now or when the connection returns.
 * @param {Match} match
 * @param {string[][]} fleet
 */
export async function layFleet(match, fleet) {
  const { notes, fleet: before } = match;
  const ships = fleet.map((ship) =>
    isBent(ship) || ship.length === 1 ? ship.join("+") : `${ship[0]}-${ship.at(-1)}`,
  );
  match.fleet = fleet;
  notes.seat &&= { ...notes.seat, fleet, unsent: true };
  changed();
  if (state.link !== "online") return null;
  ++match.placing;
  const answer = await ask(about(match, "place", ...ships)).catch(asRefusal);
  --match.placing;
  const refusal = answer instanceof Refusal ? answer : null;
  if (refusal?.code === "offline") return null;
  if (refusal) match.fleet = before;
  notes.seat &&= { ...notes.seat, fleet: match.fleet, unsent: match.placing > 0 };
  return refusal;
}

/** Tells the server what it has missed. @param {Match} match one that the connection has just come back to */
export async function restoreSeat(match) {
  const { seat } = match.notes;
  if (!seat?.unsent || !match.waiting) return;
  if (match.rules.placing) await layFleet(match, seat.fleet);
  if (state.link !== "online") throw new Refusal("offline");
  if (seat.ready) await ask(about(match, "ready"));
  match.notes.seat = null;
  noteSeat(match);
}

/**
 * @param {Match} lost one in which the server knows of no seat
 * @returns {Promise<boolean>} whether the player has one again, there or in a match like it
 */
export async function regainSeat(lost) {
  const { seat, search } = lost.notes;
  if (!seat?.fleeting) return false;
  lost.notes.seat = { ...seat, unsent: true };
  const notes = notesOn(lost);
  let match = lost;
  try {
    // A seat that is joined rather than found would make the match unrated.
    await ask(search || request("join", lost.id), (reply) => {
      match = matchNumbered(reply.fields.match);
      note(notes, match);
      sit(reply);
      if (match === lost) return;
      state.matches.delete(lost.id);
      forgetNotes(lost);
      if (shownMatch() === lost.id) go(addressOf("match", match), "replace");
    });
  } catch (error) {
    if (asRefusal(error).code === "offline") throw error;
    lost.notes.seat = null;
    return false;
  }
  await restoreSeat(match);
  await catchUp(match);
  if (!match.waiting && shownMatch() !== match.id) go(addressOf("match", match));
  return true;
}
