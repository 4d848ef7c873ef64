// The second half of a double tap is dropped unless it lands on what the first did, unchanged. A control can say
// otherwise: `data-taps="one"` if it never takes both halves, and `data-taps="many"` if it does though it changes.

const doubleTapMs = 400;
/** How many pixels a finger strays between the two. */
const stray = 20;
const controls = "label, button, a, summary, [data-taps]";

/** @type {{ control: Element, meaning: string, x: number, y: number, scrolled: number, at: number } | null} */
let first = null;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? (target.closest(controls) ?? target) : null);

/** Rows are reused as a list changes, so a button means what its row says. @param {Element} control */
const meaningOf = (control) =>
  `${control.getAttribute("aria-label")} ${(control.closest("li, tr") ?? control).textContent}`;

/** @param {MouseEvent} event */
function isMisplaced({ target, detail, clientX, clientY, timeStamp }) {
  if (!first || timeStamp - first.at > doubleTapMs) return false;
  const { control, meaning, x, y, scrolled } = first;
  // A click without a count comes from a key.
  if (detail > 0) {
    if (Math.hypot(clientX - x, clientY - y) > stray) return false;
    if (control.isConnected && scrolled !== scrollY) return false;
    if (controlOf(document.elementFromPoint(x, y)) !== control) return true;
  }
  if (controlOf(target) !== control) return false;
  const taps = control.getAttribute("data-taps");
  return taps === "one" || (taps !== "many" && meaningOf(control) !== meaning);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (isMisplaced(event)) return drop(event);
  const control = controlOf(event.target);
  const [x, y] = event.detail > 0 ? [event.clientX, event.clientY] : [-Infinity, -Infinity];
  first = control && { control, meaning: meaningOf(control), x, y, scrolled: scrollY, at: event.timeStamp };
}

/** A key that is held presses once. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const presses = event.key === "Enter" || (event.key === " " && !(event.target instanceof HTMLInputElement));
  if (!event.repeat || !presses || !(event.target instanceof Element)) return;
  if (event.target.matches(controls) && event.target.getAttribute("data-taps") !== "many") drop(event);
}

export function guardTaps() {
  addEventListener("click", onClick, true);
  // It would take the focus, or select the text of the next screen.
  addEventListener("mousedown", (event) => isMisplaced(event) && drop(event), true);
  addEventListener("keydown", onKeyDown, true);
}
