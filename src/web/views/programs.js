// The way in to the programs' pages, which are fetched only by those who look at them.
import { otherLookers } from "../state/records.js";
import { isProgram, t } from "../text/translate.js";
import { link } from "./dom.js";
import { icon } from "./icons.js";
import { lazyPart } from "./parts.js";

/** @import { Reply } from "../protocol/connection.js" */

/** @type {ReturnType<typeof lazyPart<typeof import("../programs/index.js")>>} */
const part = lazyPart("programs", ({ look }) => {
  otherLookers.push(look);
  look();
});

/** On arriving at an address, getting the connection back, and now and then. */
export const lookAtPrograms = () => part.held()?.look();

export const programsPage = () => part.page(t("Programs"), ({ page }) => page());

/** @param {Reply} profile */
export const programCards = (profile) =>
  isProgram(profile.fields.name) && part.wanted()?.profileCards(profile);

/** @param {string} mode */
export const programsLink = (mode) => link(".button", `/programs/${mode}`, [icon("computer"), t("Programs")]);
