import { showDialog, state } from "../state/store.js";
import { t, tc } from "../text/translate.js";
import { button, el, iconButton } from "./dom.js";

/** @import { ComponentChildren as Content } from "../vendor/preact/preact.module.js" */

/** @type {HTMLDialogElement | null} */
let shown = null;

/** Closing it the browser's way, before it is removed, returns the focus to where it was. */
export function closeDialog() {
  shown?.close();
  showDialog("");
}

/** @param {HTMLDialogElement | null} element */
function open(element) {
  shown = element;
  // An element is handed over just before it is put in the page.
  queueMicrotask(() => element?.isConnected && !element.open && element.showModal());
}

/**
 * A modal dialog, there while `state.dialog` names it.
 * @param {string} name
 * @param {string} title
 * @param {() => Content} content
 */
export function dialog(name, title, content) {
  if (state.dialog !== name) return null;
  return el(
    "dialog",
    {
      ref: open,
      "aria-label": title,
      onClose: () => state.dialog === name && showDialog(""),
      onClick: (/** @type {MouseEvent} */ event) => event.target === shown && closeDialog(),
    },
    el(
      ".stack",
      null,
      el(".row.spread", null, el("h2", null, title), iconButton("close", tc("button", "Close"), closeDialog)),
      content(),
    ),
  );
}

/**
 * @param {string} name of the dialog
 * @param {{ title: string, text: string, label: string, keep?: string }} words
 * @param {() => unknown} action
 */
export function confirmation(name, { title, text, label, keep = t("Keep it") }, action) {
  const confirm = () => {
    closeDialog();
    return action();
  };
  return dialog(name, title, () => [
    el("p.muted", null, text),
    el(".row.fill", null, button("", keep, closeDialog), button(".danger", label, confirm)),
  ]);
}
