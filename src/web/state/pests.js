// Not hearing somebody at a table. The server keeps an account's blocks, and the browser a guest's.
import { hasAccount, isBlocked, relate } from "./people.js";
import { recallObject, rememberOf } from "./storage.js";
import { state } from "./store.js";

/** @param {string} name */
export const isShunned = (name) => isBlocked(name) || recallObject("muted")[name] === true;

/**
 * @param {string} name
 * @param {boolean} shunned
 */
export async function shun(name, shunned) {
  if (hasAccount()) await relate(shunned ? "block" : "unblock", name);
  rememberOf("muted", name, (shunned && !hasAccount()) || undefined);
  for (const [id, { from }] of state.invitations) if (isShunned(from)) state.invitations.delete(id);
}
