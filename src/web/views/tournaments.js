// The way in to all that is about tournaments, which is fetched only by those who need it.
import { fetchModule, fetchStyle } from "../modules.js";
import { recallObject } from "../state/storage.js";
import { changed, state } from "../state/store.js";
import { loadPhrases, t } from "../text/translate.js";
import { button, loading } from "./dom.js";
import { deadEnd } from "./obstacles.js";

/** @import { Match } from "../state/match.js" */

/** @type {typeof import("../tournaments/index.js") | null} */
export let tournaments = null;
/** @type {"" | "fetching" | "failed"} */
let progress = "";

async function load() {
  if (progress === "fetching") return;
  progress = "fetching";
  changed();
  const parts = [fetchModule("tournaments.js"), fetchStyle("tournaments.css"), loadPhrases("tournaments")];
  [tournaments] = await Promise.all(parts).catch(() => [null]);
  progress = tournaments ? "" : "failed";
  tournaments?.attend();
  changed();
}

/** On arriving at an address, signing in, or getting the connection back. */
export function attendTournaments() {
  if (tournaments) tournaments.attend();
  else if (state.route.page.startsWith("tournament") || Object.keys(recallObject("competing")).length)
    void load();
}

export function tournamentPage() {
  if (tournaments) return tournaments.page();
  if (!progress) void load();
  if (progress !== "failed") return loading();
  return deadEnd(
    t("Tournaments"),
    t("There is no connection to the server."),
    button(".primary", t("Try again"), load),
  );
}

/** @param {Match} match */
export function tournamentCard(match) {
  if (match.tournament && !tournaments && !progress) void load();
  return match.tournament && tournaments?.matchCard(match);
}
