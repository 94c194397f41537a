// Countdowns. They are drawn once, and then moved along by the server's clock with no redraw.

import { h } from "../draw.js";
import { findAll } from "../page.js";

const HURRY_SECONDS = 5;

/**
 * A ring with the seconds left. While the game is paused it has no deadline, and shows `frozen`.
 * @param {number | null} deadline
 * @param {number | null} length
 * @param {number | null} frozen
 */
export function countdown(deadline, length, frozen = null) {
  return h("span.countdown", {
    role: "timer",
    "data-deadline": deadline,
    "data-frozen": frozen,
    "data-length": length,
  });
}

/** @param {number} now */
export function runCountdowns(now) {
  for (const ring of findAll(".countdown")) {
    const [deadline, frozen, length] = ["deadline", "frozen", "length"].map((name) =>
      Number(ring.getAttribute(`data-${name}`)),
    );
    const left = Math.max(0, Math.min(length, deadline ? deadline - now : frozen));
    const seconds = String(Math.ceil(left));
    ring.style.setProperty("--left", String(left / length));
    if (ring.textContent === seconds) continue;
    ring.textContent = seconds;
    ring.setAttribute("aria-label", `${seconds} seconds left`);
    ring.toggleAttribute("data-hurry", left <= HURRY_SECONDS && length > 2 * HURRY_SECONDS);
  }
}
