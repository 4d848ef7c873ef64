// What a moderator can do about one player, and what was done before.
import { isAccount } from "../state/names.js";
import { rowsOf } from "../state/records.js";
import { state } from "../state/store.js";
import { t } from "../text/translate.js";
import { card, el } from "../views/dom.js";
import { actList } from "./acts.js";
import { orderButton } from "./orders.js";
import { queries } from "./queries.js";

/** @param {import("../protocol/lines.js").Fields} fields of an act */
export const liftButton = ({ act, name, in_force: inForce }) =>
  inForce === "yes" &&
  name &&
  (act === "mute" || act === "ban") &&
  orderButton({ verb: `un${act}`, subject: name });

/**
 * @param {string} name
 * @param {{ asked?: string, report?: string, withRecord?: boolean }} [manner] `asked` is the name as it was typed
 */
export function playerCard(name, { asked = name, report, withRecord = true } = {}) {
  if (name === state.me?.name) return null;
  if (state.answers.get(queries.inForce(asked))?.fields.protected)
    return card(
      ".measures",
      t("Measures"),
      el("p.muted", null, t("Only the operator can act on a moderator.")),
    );
  const past = rowsOf(queries.record(asked)).filter((act) => act.in_force !== "yes");
  // The log of a former moderator also has what they did to others.
  const record = [...rowsOf(queries.inForce(asked)), ...past].filter((act) => act.name === name);
  /** @param {import("./orders.js").Order["verb"]} verb */
  const offer = (verb) => orderButton({ verb, subject: name, report });
  return card(
    ".measures",
    t("Measures"),
    el(
      ".row.fill",
      null,
      report &&
        orderButton({ verb: "dismiss", subject: report, called: t("Report {number}", { number: report }) }),
      offer("mute"),
      offer("ban"),
      offer("rename"),
      isAccount(name) && offer("reset-standing"),
    ),
    withRecord && actList(record, liftButton, "unnamed"),
  );
}
