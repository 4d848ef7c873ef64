// Addresses, and moving between them. A match's code goes after the `#`, which no server or proxy logs.
import { basePath } from "./base_path.js";
import { forgetNotes } from "./notes.js";
import { changed, state } from "./store.js";

/** @typedef {{ page: string, id: string, code: string }} Route */

// The server answers these with the page too: see `page_addresses` in web_files.cpp.
const known =
  /^\/(?:(match|watch|replay|tournament)\/(\d{1,18})|(player)\/([^/]+)|(rankings|programs)(?:\/([a-z][\w-]*))?|(tournaments)(?:\/(new))?|(moderation)(?:\/(closed|in-force|log|\d{1,18}))?|(matches|friends|account|privacy))\/?$/;

let arrived = () => {};
let cameFrom = { page: "home", address: "/" };

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The page's addresses leave the base path out, until the browser is given one. */
export const currentPath = () =>
  location.pathname.slice(location.pathname.startsWith(`${basePath}/`) ? basePath.length : 0);

/** To send to somebody. @param {string} address */
export const fullAddress = (address) => location.origin + basePath + address;

/** @returns {Route} */
function currentRoute() {
  if (currentPath() === "/") return { page: "home", id: "", code: "" };
  const [page = "lost", id = ""] = known.exec(currentPath())?.slice(1).filter(Boolean) ?? [];
  // A chat program may leave the sentence's full stop on the link.
  return { page, id: decoded(id).slice(0, 100), code: /^#([\w-]{1,100})/.exec(location.hash)?.[1] ?? "" };
}

/** @param {Route} route */
const isTable = ({ page }) => page === "match" || page === "watch";

function arrive() {
  state.route = currentRoute();
  const { page } = state.route;
  if (page !== "account" && page !== "privacy") cameFrom = { page, address: currentPath() + location.hash };
  state.obstacle = null;
  state.dialog = "";
  state.refusals.clear();
  state.notices = state.notices.filter(({ link, echo }) => !echo && link?.split("#")[0] !== currentPath());
  arrived();
  changed();
}

/** @param {() => void} listener runs now, and at each new address */
export function followRoutes(listener) {
  arrived = listener;
  addEventListener("popstate", arrive);
  arrive();
}

/**
 * @param {string} address
 * @param {"push" | "replace"} [how] `replace` when Back should not return here
 */
export function go(address, how = "push") {
  const same = address === currentPath() + location.hash;
  history[how === "replace" || same ? "replaceState" : "pushState"](null, "", basePath + address);
  scrollTo(0, 0);
  // A link leads to a fresh page, but to a table as it was left.
  const route = currentRoute();
  if (!isTable(route)) forgetNotes(route);
  arrive();
}

/**
 * @param {"match" | "watch" | "replay" | "tournament"} page
 * @param {{ id: string, code?: string }} match
 */
export const addressOf = (page, { id, code }) => `/${page}/${id}${code ? `#${code}` : ""}`;

/** Where a match leads back to: its tournament, which has the same code, or home. @param {{ tournament: string, code: string }} match */
export const wayBack = ({ tournament, code }) =>
  tournament ? addressOf("tournament", { id: tournament, code }) : "/";

/** Whoever goes to sign in from a page that needs an account comes back to it. */
export function afterSignIn() {
  const { page, address } = cameFrom;
  const needed = /^(tournament|moderation)/.test(page) || (page === "match" && state.site.guests === "no");
  return needed ? address : "/";
}

/** @param {string} name */
export const profileAddress = (name) => `/player/${encodeURIComponent(name)}`;

/** The number of the match whose table is on the screen, if any. */
export const shownMatch = () => (isTable(state.route) ? state.route.id : "");
