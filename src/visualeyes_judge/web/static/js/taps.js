// No tap lands on the wrong thing. This holds for every control on both pages, so a screen need do nothing.
//
// A finger is on its way well before it lands, and a hasty one lands twice. So:
//
// 1. A control takes no tap for a moment after it appears, moves or changes its label. It is marked
//    `data-unsettled`, and base.css lets taps fall through it.
// 2. A second tap on the same spot within that moment is dropped, whatever is there by then.
//
// The keyboard is never held back.

const SETTLE_MS = 400; // A double tap is quicker than this, and reading a new button is slower.
const SAME_SPOT_PIXELS = 24; // Less than from one die to the next.
const CONTROLS = "button, a, summary, select";

/** @typedef {Map<Element, { box: DOMRect, label: string | null }>} Places */

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
/** @type {MouseEvent | null} */
let lastTap = null;
let isSecondTap = false;

/**
 * Make a change to the page, and unsettle the controls that it brings or moves. Scrolling unsettles none.
 * @param {() => void} change
 */
export function steadily(change) {
  const before = places();
  change();
  unsettleSince(before);
}

/** The controls that can be tapped. Those behind the menu are not among them, and so appear when it closes. */
function places() {
  /** @type {Places} */
  const found = new Map();
  for (const control of (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    const isShown = box.width > 0 && !control.matches("details:not([open]) > :not(summary) *");
    if (isShown) found.set(control, { box, label: control.textContent });
  }
  return found;
}

/** @param {Places} before */
function unsettleSince(before) {
  for (const [control, { box, label }] of places()) {
    const old = before.get(control);
    // After a smaller shift, a finger that was aimed at it still hits it, and none aimed at its neighbour does.
    const stayed =
      old?.label === label &&
      Math.abs(box.x - old.box.x) < box.width / 3 &&
      Math.abs(box.y - old.box.y) < box.height / 3;
    if (!stayed) unsettle(control);
  }
}

/** @param {Element} control */
function unsettle(control) {
  control.toggleAttribute("data-unsettled", true);
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => control.removeAttribute("data-unsettled"), SETTLE_MS),
  );
}

/** @param {MouseEvent} event */
function noteTap(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (event.detail > 0 && (control || event.target instanceof HTMLDialogElement)) {
    lastTap = event;
    setTimeout(() => {
      if (lastTap === event) lastTap = null;
    }, SETTLE_MS);
    if (control) unsettle(control);
  }
  // The menu and the folding panels open with no drawing.
  const before = places();
  setTimeout(() => unsettleSince(before));
}

/** @param {MouseEvent} event */
function dropped(event) {
  if (!isSecondTap || event.detail === 0) return false; // A key's click has no `detail`.
  event.preventDefault();
  event.stopPropagation();
  return true;
}

addEventListener(
  "pointerdown",
  ({ clientX, clientY }) => {
    const distance = lastTap ? Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) : Infinity;
    isSecondTap = distance < SAME_SPOT_PIXELS;
  },
  true,
);
addEventListener("mousedown", dropped, true); // Or it would take the focus, and the keyboard would close.
addEventListener("click", (event) => dropped(event) || noteTap(event), true);
