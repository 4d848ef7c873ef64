// Offering to tell the player of their slow matches while the page is closed.
import { slowGames } from "../state/games.js";
import { pushState, shouldOfferPush, turnPushOff, turnPushOn } from "../state/push.js";
import { attempt } from "../state/store.js";
import { t } from "../text/translate.js";
import { button, el, refusalOf, toggle } from "./dom.js";

export const pushOffer = () =>
  shouldOfferPush() &&
  slowGames().length > 0 &&
  el(
    ".card.offer",
    null,
    el("p", null, t("Get a notification when it is your turn?")),
    el(
      ".row",
      null,
      button(".primary", t("Notify me"), () => attempt("push", turnPushOn)),
      button(".quiet", t("No, thanks"), () => attempt("push", turnPushOff)),
    ),
  );

export function pushSwitch() {
  const push = pushState();
  if (push === "unavailable") return null;
  // A notice would be hidden behind the dialog.
  const flip = (/** @type {boolean} */ on) => attempt("push", on ? turnPushOn : turnPushOff, "in place");
  return [toggle(t("Notifications on this device"), push === "on", flip), refusalOf("push")];
}
