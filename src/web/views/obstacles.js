// Pages that stand in for one that cannot be shown, each with a way on.
import { isAccount } from "../state/names.js";
import { bindingSeat, giveUp, giveUpAndGoOn, isLone } from "../state/play.js";
import { addressOf, currentPath, go } from "../state/routes.js";
import { connectAgain, forgetPlayer } from "../state/session.js";
import { recall } from "../state/storage.js";
import { attempt, state } from "../state/store.js";
import { explain, restraint, t } from "../text/translate.js";
import { sea } from "./board.js";
import { closeDialog, dialog } from "./dialog.js";
import { button, el, link } from "./dom.js";
import { scene } from "./rules.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Refusal } from "../protocol/connection.js" */

const calm = scene(3, 5, [["B2+B3+B4", 0]], { water: "A5 C1" });

/**
 * @param {string} title
 * @param {string} text
 * @param {Content} [actions]
 */
export const deadEnd = (title, text, actions) =>
  el(
    ".dead-end",
    null,
    el(".scene", null, sea(calm)),
    el("h1", null, title),
    el("p.muted", null, text),
    el(".row", null, actions ?? link(".button.primary", "/", t("Choose a game"))),
  );

export const lostPage = () => deadEnd(t("Nothing but water"), t("There is no page at this address."));

/** @param {Refusal} refusal */
export function obstaclePage(refusal) {
  const held = bindingSeat();
  if (refusal.code !== "busy" || !held) return deadEnd(t("This match cannot be opened"), explain(refusal));
  const moveHere = async () => {
    await giveUp(held);
    go(currentPath() + location.hash);
  };
  return deadEnd(t("You are in another match"), t("Finish or leave your current match first."), [
    link(".button.primary", addressOf("match", held), t("Back to your match")),
    (held.waiting || isLone(held)) &&
      button("", t("Leave it, and join this one"), () => attempt("leave", moveHere)),
  ]);
}

/** Asks before another game takes the place of an invitation, of a match against the computer, or of another device's. */
export function giveUpDialog() {
  const held = bindingSeat();
  if (!held) return null;
  const goOn = () => {
    closeDialog();
    return giveUpAndGoOn();
  };
  return dialog("giveUp", t("You are in another match"), () => [
    el(
      "p.muted",
      null,
      !isLone(held)
        ? t("Finish or leave your current match first.")
        : held.waiting
          ? t("If you leave it, its link and its invitations stop working.")
          : t("If you leave it, you lose to the computer."),
    ),
    el(
      ".row.fill",
      null,
      link(".button", addressOf("match", held), t("Back to your match")),
      isLone(held) && button(".danger", t("Leave it, and go on"), goOn),
    ),
  ]);
}

export function stoppedPage() {
  const [title, text] = {
    "too-many": [
      t("Naval is open in too many places"),
      t("Close it in another tab or on another device. Nothing is lost."),
    ],
    banned: [t("You are banned"), restraint("banned", state.ban ?? { contact: state.site.contact })],
  }[state.farewell] ?? [t("You were disconnected"), t("The server's operator closed your connection.")];
  // The computer may be shared.
  const mayLeave = state.ban && isAccount(recall("name") ?? "guest-");
  const leave = () => {
    forgetPlayer();
    connectAgain();
  };
  return deadEnd(title, text, [
    button(".primary.large", t("Connect again"), connectAgain),
    mayLeave && button(".large", t("Sign out"), leave),
  ]);
}
