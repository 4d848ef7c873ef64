// Pages that stand in for one that cannot be shown, each with a way on.
import { giveUp, giveUpAndGoOn, loneMatch } from "../state/play.js";
import { addressOf, go } from "../state/routes.js";
import { takeOver } from "../state/session.js";
import { attempt, state } from "../state/store.js";
import { ownMatch } from "../state/table.js";
import { explain, t, term } from "../text/translate.js";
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
    el(".row", null, actions ?? link(".button.primary", "/", t("backHome"))),
  );

/** @param {Refusal} refusal */
export function obstaclePage(refusal) {
  const held = ownMatch();
  if (refusal.code !== "busy" || !held) return deadEnd(t("cannotOpen"), explain(refusal));
  const moveHere = async () => {
    await giveUp(held);
    go(location.pathname + location.hash);
  };
  return deadEnd(t("inAnotherMatch"), t("finishFirst"), [
    link(".button.primary", addressOf("match", held), t("backToMatch")),
    (held.waiting || loneMatch()) && button("", t("leaveAndCome"), () => attempt("leave", moveHere)),
  ]);
}

/** Asks before another game takes the place of an invitation, or of a match against the computer. */
export function giveUpDialog() {
  const held = loneMatch();
  if (!held) return null;
  const goOn = () => {
    closeDialog();
    return giveUpAndGoOn();
  };
  return dialog("giveUp", t("inAnotherMatch"), () => [
    el("p.muted", null, t(held.waiting ? "linkWillLapse" : "computerWillWin")),
    el(
      ".row.fill",
      null,
      link(".button", addressOf("match", held), t("backToMatch")),
      button(".danger", t("leaveAndGoOn"), goOn),
    ),
  ]);
}

export const stoppedPage = () =>
  deadEnd(
    term("farewell", state.farewell),
    term("farewellText", state.farewell),
    button(".primary.large", t(state.farewell === "replaced" ? "playHere" : "reconnect"), takeOver),
  );
