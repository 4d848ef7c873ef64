// A guest's name on a high score.
import { sign } from "../state/play.js";
import { rowsOf } from "../state/records.js";
import { showDialog, state } from "../state/store.js";
import { nicknames, t, tc } from "../text/translate.js";
import { closeDialog, dialog } from "./dialog.js";
import { el, field, form, iconButton, submit } from "./dom.js";

/** @import { Fields } from "../protocol/lines.js" */

/** The rows of the table that the player can sign. */
export const signable = () => rowsOf("highscores").filter(({ own }) => own === "yes" && state.me?.guest);

/** @param {Fields} score */
export const isSigned = ({ name }) => name !== state.me?.name;

/** @param {Fields} score */
const titleOf = (score) => (isSigned(score) ? t("Change the signature") : t("Sign this high score"));

/** @param {Fields} score */
export const signatureForm = (score) =>
  form(
    `sign ${score.match}`,
    ({ signature }) => sign(score.match, signature).then(closeDialog),
    el(
      ".row.joined",
      null,
      field(t("Sign it as"), {
        name: "signature",
        maxLength: 32,
        defaultValue: isSigned(score) ? score.name : nicknames.get(score.name),
      }),
      submit(".primary", tc("button", "Sign")),
    ),
  );

/** @param {Fields} score */
export const signatureButton = (score) =>
  signable().includes(score) && iconButton("pen", titleOf(score), () => showDialog(`sign ${score.match}`));

export const signatureDialogs = () =>
  signable().map((score) => dialog(`sign ${score.match}`, titleOf(score), () => signatureForm(score)));
