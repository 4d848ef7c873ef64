// Whatever a drawing of the page takes away, the keyboard goes on from where it was.

/** Lets an element that is no control have the focus, until it moves on. @param {HTMLElement} element */
function lendFocus(element) {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => document.hasFocus() && element.removeAttribute("tabindex"));
  }
  element.focus({ preventScroll: true });
}

const isAdrift = () => document.activeElement?.matches("body, :disabled") ?? true;

/**
 * If `draw` removes what has the focus, it goes to a result that has just appeared, or else to the nearest thing
 * around it that is left. It goes to no other control, which a second Enter would then press.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const around = [];
  for (let each = document.activeElement; each && each !== document.body; each = each.parentElement)
    around.push(each);
  const oldResult = document.querySelector(".result");
  draw();
  if (!around.length) return;
  for (const heir of [!oldResult && document.querySelector(".result"), ...around])
    if (isAdrift() && heir instanceof HTMLElement && heir.isConnected) lendFocus(heir);
}
