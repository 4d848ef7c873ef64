// A moderator's orders, and the one dialog that asks for what each needs.
import { request } from "../protocol/lines.js";
import { oneWord } from "../state/people.js";
import { look, relist } from "../state/records.js";
import { go, profileAddress } from "../state/routes.js";
import { ask } from "../state/session.js";
import { changed, notify, showDialog, state } from "../state/store.js";
import { duration, fullName, t, tc } from "../text/translate.js";
import { reasonInput } from "../views/club.js";
import { closeDialog, dialog } from "../views/dialog.js";
import { button, el, field, form, iconButton, radios, submit, verbatim } from "../views/dom.js";
import { attendTournaments } from "../views/tournaments.js";
import { actText } from "./acts.js";

/**
 * @typedef {object} Order
 * @property {keyof ReturnType<typeof kinds>} verb
 * @property {string} [subject] a name or a number, which is asked for if there is none
 * @property {string} [called] how the dialog names it, if not as a player
 * @property {string} [report] which it closes
 */
/** @typedef {{ label: string, effect: string, lenient?: boolean, timed?: boolean, number?: string }} Kind */

/** @satisfies {() => Record<string, Kind>} */
const kinds = () => ({
  dismiss: {
    label: tc("a report", "Dismiss"),
    effect: t("The report is closed, and nobody is told."),
    lenient: true,
  },
  mute: { label: t("Mute"), effect: t("They can play, but not chat or create tournaments."), timed: true },
  unmute: { label: t("Unmute"), effect: t("They can chat again."), lenient: true },
  ban: { label: t("Ban"), effect: t("They are shut out at once, and leave the rankings."), timed: true },
  unban: { label: t("Unban"), effect: t("They can sign in again."), lenient: true },
  rename: {
    label: t("Rename"),
    effect: t("The name changes everywhere. Of a guest, the nickname and signatures do."),
  },
  "reset-standing": {
    label: t("Reset the standing"),
    effect: t("Their ratings, wins and points are cleared in all games. This cannot be undone."),
  },
  "remove-score": {
    label: t("Remove a score"),
    effect: t("It leaves the high scores. This cannot be undone."),
    number: t("The match's number"),
  },
  "cancel-tournament": {
    label: t("Cancel a tournament"),
    effect: t("The games under way are abandoned. This cannot be undone."),
    number: t("The tournament's number"),
  },
});

const hourMs = 3_600_000;
const hoursOffered = [1, 24, 3 * 24, 7 * 24, 30 * 24];

/** @type {Order} */
let chosen = { verb: "dismiss" };
let length = "";

/** @param {Order} order */
function choose(order) {
  chosen = order;
  length = "24h";
  state.refusals.clear();
  showDialog("order");
}

/**
 * @param {Order} order
 * @param {Record<string, string>} typed
 */
async function carryOut({ verb, subject, report }, { number, name, reason }) {
  /** @type {Kind} */
  const { timed } = kinds()[verb];
  const { fields } = await ask(
    request(
      "moderate",
      verb,
      subject ?? number,
      name && oneWord(name),
      timed ? `for=${length}` : "",
      report && `report=${report}`,
      reason.trim() && `-- ${reason.trim()}`,
    ),
  ).catch((refusal) => {
    // Another moderator may have been quicker.
    relist({});
    throw refusal;
  });
  closeDialog();
  notify(`${fullName(fields.name)}: ${actText(fields)}`);
  if (report || verb === "dismiss") go("/moderation", "replace");
  else if (verb === "rename" && state.route.page === "player") go(profileAddress(fields.name), "replace");
  else relist({});
  if (verb === "remove-score") void look("highscores");
  if (verb === "cancel-tournament") attendTournaments();
}

function lengthChoice() {
  /** @type {[string, string][]} */
  const lengths = hoursOffered.map((hours) => [`${hours}h`, duration(hours * hourMs)]);
  const pick = (/** @type {string} */ value) => {
    length = value;
    changed();
  };
  return el(".choice", null, radios(t("For how long"), [...lengths, ["ever", t("For good")]], length, pick));
}

export function orderDialog() {
  const order = chosen;
  const { verb, subject, called = subject && fullName(subject), report } = order;
  /** @type {Kind} */
  const { label, effect, lenient, timed, number = "" } = kinds()[verb];
  const numberInput = { ...verbatim, name: "number", inputMode: "numeric", pattern: " *\\d+ *" };
  return dialog("order", called ? `${label}: ${called}` : label, () =>
    form(
      `${verb} ${subject}`,
      (typed) => carryOut(order, typed),
      el("p.muted", null, effect, report && ` ${t("It closes the report.")}`),
      !subject && field(number, numberInput, t("It is in its address.")),
      verb === "rename" &&
        field(t("New name"), { ...verbatim, name: "name", maxLength: 64, autofocus: true }),
      timed && lengthChoice(),
      lenient
        ? field(t("Reason (optional)"), { ...reasonInput, pattern: undefined, required: false })
        : field(
            t("Reason"),
            { ...reasonInput, autofocus: Boolean(subject) },
            t("The player reads it, and is not told who you are."),
          ),
      submit(lenient ? ".primary" : ".danger", label),
    ),
  );
}

/**
 * @param {Order} order
 * @param {string} [classes]
 */
export const orderButton = (order, classes = "") =>
  button(classes, kinds()[order.verb].label, () => choose(order));

/** @param {import("../protocol/lines.js").Fields} score */
export const scoreButton = ({ match, name }) =>
  iconButton("block", t("Remove the score of {name}", { name }), () =>
    choose({ verb: "remove-score", subject: match, called: name }),
  );

/**
 * @param {string} id
 * @param {string} title
 */
export const tournamentButton = (id, title) =>
  button(".quiet", t("Cancel the tournament"), () =>
    choose({ verb: "cancel-tournament", subject: id, called: title }),
  );
