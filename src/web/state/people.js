// The player's account, friends and blocks.
import { Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { nicknames, t } from "../text/translate.js";
import { look, rowsOf } from "./records.js";
import { go } from "./routes.js";
import { ask, forgetPlayer, welcome } from "./session.js";
import { notify, state } from "./store.js";

/** @import { Line } from "../protocol/lines.js" */

/** A space would turn the rest of a name into the next argument. @param {string} name */
function oneWord(name) {
  if (!/^\S+$/.test(name.trim()))
    throw new Refusal("bad-name", { text: t("A name has no spaces. Try _ or - instead.") });
  return name.trim();
}

export const hasAccount = () => state.me !== null && !state.me.guest;

export async function lookAtFriends() {
  if (hasAccount()) await Promise.all([look("friends"), look("blocks")]);
}

/** @param {string} name */
export const friendship = (name) => rowsOf("friends").find((friend) => friend.name === name)?.state ?? "none";

/** @param {string} name */
export const isBlocked = (name) => rowsOf("blocks").some((blocked) => blocked.name === name);

/**
 * @param {"friend add" | "friend remove" | "block" | "unblock"} verb
 * @param {string} name
 */
export async function relate(verb, name) {
  await ask(request(verb, oneWord(name)));
  await lookAtFriends();
}

/** @param {Line} event `friend` or `presence` */
export function hearOfFriend({ kind, fields }) {
  if (kind === "friend" && fields.state === "asking") {
    notify(t("{name} wants to be your friend.", fields), { link: "/friends" });
  }
  if (kind === "friend" && fields.state === "friends") notify(t("You and {name} are now friends.", fields));
  void look("friends");
}

/**
 * @param {"register" | "login"} verb
 * @param {string} name
 * @param {string} password
 */
export async function signIn(verb, name, password) {
  await ask(request(verb, oneWord(name), password), welcome);
  notify(t("Welcome aboard, {name}.", { name: state.me?.name ?? "" }));
  go("/", "replace");
}

/** @param {string} text */
export const setNickname = (text) =>
  ask(request("nick", text), ({ fields }) => state.me && nicknames.set(state.me.name, fields.nick));

export async function signOut() {
  await ask("logout", forgetPlayer);
  go("/");
}

/**
 * @param {string} current
 * @param {string} next
 */
export async function changePassword(current, next) {
  await ask(request("login", state.me?.name, current), welcome);
  await ask(request("password", next));
  notify(t("Password changed. Your other devices are signed out."));
}

/** @param {string} password */
export async function deleteAccount(password) {
  await ask(request("unregister", password), forgetPlayer);
  notify(t("Your account is deleted."));
  go("/", "replace");
}
