// The duel's choice of rules.
import { chosenRules } from "../state/house_rules.js";
import { duels } from "../state/modes.js";
import { showDialog } from "../state/store.js";
import { t } from "../text/translate.js";
import { dialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { editor, verdictLine } from "./rules_editor.js";
import { modeScene } from "./rules.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */
/** @import { Choice } from "../state/house_rules.js" */
/** @import { Rules } from "../state/modes.js" */

/** @param {Rules} rules */
export const chooserButton = ({ title }) =>
  button(".chooser", [t("Rules: {title}", { title }), icon("next")], () => showDialog("house rules"), {
    "aria-haspopup": "dialog",
  });

/** The editor opens below the list, where a phone would not show it. */
const showEditor = () =>
  requestAnimationFrame(() => document.querySelector(".variant:has(:checked)")?.scrollIntoView());

/**
 * @param {Choice} choice
 * @param {(change: Partial<Choice>) => void} choose
 * @param {Content} onward the buttons at its foot
 */
export function chooserDialog(choice, choose, onward) {
  const chosen = chosenRules(choice);
  /** @param {Rules} rules */
  const variant = (rules) => {
    const { mode, title, brief, custom } = rules;
    const onChange = () => {
      choose({ mode });
      if (custom) showEditor();
    };
    return el(
      "label.variant",
      null,
      el("input", { type: "radio", name: "rules", checked: mode === chosen.mode, onChange }),
      modeScene(rules, rules.custom),
      el("span.entry", null, el("strong", null, title), " ", el("span.muted", null, brief)),
    );
  };
  return dialog("house rules", t("Choose the rules"), () => [
    el(".variants", { role: "radiogroup", "aria-label": t("Rules") }, duels().map(variant)),
    chosen.custom && editor(chosen, (custom) => choose({ custom })),
    el(".stack.foot", null, chosen.custom && verdictLine(chosen), onward),
  ]);
}
