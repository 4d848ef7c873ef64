// The player's account, friends and blocks.
import { Refusal } from "../protocol/connection.js";
import { request } from "../protocol/lines.js";
import { displayName, t, tn } from "../text/translate.js";
import { lookAtSite } from "./club.js";
import { look, rowsOf } from "./records.js";
import { afterSignIn, go, profileAddress, shownMatch } from "./routes.js";
import { ask, forgetPlayer, learnNickname, untilAnswered, welcome } from "./session.js";
import { recall, recallObject, remember } from "./storage.js";
import { asRefusal, changed, notify, state } from "./store.js";
import { approachAgain } from "./table.js";

/** @import { Line } from "../protocol/lines.js" */

/** A space would turn the rest of a name into the next argument. @param {string} name */
export function oneWord(name) {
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
 * @param {"friend add" | "friend remove" | "friend restore" | "block" | "unblock"} verb
 * @param {string} name
 */
export async function relate(verb, name) {
  const wasFriend = friendship(name) === "friends";
  await untilAnswered(() => ask(request(verb, oneWord(name))));
  if (wasFriend && (verb === "friend remove" || verb === "block")) {
    const undo = async () => {
      if (verb === "block") await relate("unblock", name);
      await relate("friend restore", name);
    };
    notify(t("{name} is no longer your friend.", { name: displayName(name) }), { undo });
  }
  await lookAtFriends();
}

/** @param {Line} event `friend` or `presence` */
export function hearOfFriend({ kind, fields }) {
  const name = displayName(fields.name);
  if (kind === "friend" && fields.state === "asking") {
    notify(t("{name} wants to be your friend.", { name }), { link: "/friends" });
  }
  if (kind === "friend" && fields.state === "friends") notify(t("You and {name} are now friends.", { name }));
  void look("friends");
}

/**
 * @param {string} name
 * @param {string} password
 */
function logIn(name, password) {
  const token = recall("token");
  return ask(request("login", name, password), (reply) => {
    const { name: account, adoptable } = reply.fields;
    if (adoptable) remember("guest", JSON.stringify({ token, account, matches: adoptable }));
    welcome(reply);
  });
}

/**
 * @param {string} name
 * @param {string} password
 * @param {string} [code] which has no spaces, though one may have been typed
 */
async function register(name, password, code) {
  if (code) await ask(request("set", `code=${code.replace(/\s/g, "")}`));
  await ask(request("register", name, password), welcome).catch((error) => {
    if (asRefusal(error).code === "members-only") void lookAtSite();
    throw error;
  });
}

/**
 * Runs a request that is to make a name and a password work. When it is repeated after a lost answer, a refusal
 * may only mean that they work already.
 * @param {string} name
 * @param {string} password
 * @param {() => Promise<unknown>} action
 */
const establish = (name, password, action) =>
  untilAnswered((again) =>
    action().catch(async (error) => {
      if (!again || asRefusal(error).code === "offline") throw error;
      await logIn(name, password).catch((other) => {
        throw asRefusal(other).code === "offline" ? other : error;
      });
    }),
  );

/**
 * @param {"register" | "login"} verb
 * @param {string} typedName
 * @param {string} password
 * @param {string} [code] the club's, for signing up
 */
export async function signIn(verb, typedName, password, code) {
  const name = oneWord(typedName);
  if (verb === "login") await untilAnswered(() => logIn(name, password));
  else await establish(name, password, () => register(name, password, code));
  notify(t("Welcome aboard, {name}.", { name: state.me?.name ?? "" }));
  if (state.route.page === "account") go(afterSignIn(), "replace");
  else if (shownMatch()) await approachAgain();
}

/** How many ended matches the player left behind as a guest, until they say whether they want them. */
export function adoptable() {
  const { account, matches } = recallObject("guest");
  return account && account === state.me?.name ? Number(matches) : 0;
}

export function forgetGuest() {
  remember("guest", null);
  changed();
}

export async function adoptGuest() {
  const { token, matches } = recallObject("guest");
  await untilAnswered(() => ask(request("adopt", token)));
  forgetGuest();
  notify(tn("The game is in your history.", "The {count} games are in your history.", matches), {
    link: profileAddress(state.me?.name ?? ""),
  });
}

/** @param {string} text */
export const setNickname = (text) =>
  untilAnswered(() =>
    ask(request("nick", text), ({ fields }) => learnNickname({ ...fields, name: state.me?.name ?? "" })),
  );

/**
 * Returning without a token that works shows that the request got through.
 * @param {string} line
 */
function part(line) {
  const name = state.me?.name;
  return untilAnswered(async () => state.me?.name === name && ask(line, forgetPlayer));
}

export async function signOut() {
  await part("logout");
  go("/");
}

/**
 * @param {string} current
 * @param {string} next
 */
export async function changePassword(current, next) {
  const name = state.me?.name ?? "";
  await establish(name, next, () => logIn(name, current).then(() => ask(request("password", next))));
  notify(t("Password changed. Your other devices are signed out."));
}

/** @param {string} password */
export async function deleteAccount(password) {
  await part(request("unregister", password));
  notify(t("Your account is deleted."));
  go("/", "replace");
}
