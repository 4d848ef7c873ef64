// The way in to all that is about tournaments, which is fetched only by those who need it.
import { recallObject } from "../state/storage.js";
import { state } from "../state/store.js";
import { t } from "../text/translate.js";
import { lazyPart } from "./parts.js";

/** @import { Match } from "../state/match.js" */
/** @typedef {typeof import("../tournaments/index.js")} Part */

/** @type {Part | null} */
export let tournaments = null;

const part = lazyPart("tournaments", (/** @type {Part} */ arrived) => {
  tournaments = arrived;
  arrived.attend();
});

/** On arriving at an address, signing in, or getting the connection back. */
export function attendTournaments() {
  if (tournaments) tournaments.attend();
  else if (state.route.page.startsWith("tournament") || Object.keys(recallObject("competing")).length)
    void part.load();
}

export const tournamentPage = () => part.page(t("Tournaments"), ({ page }) => page());

/** @param {Match} match */
export const tournamentCard = (match) => match.tournament && part.wanted()?.matchCard(match);
