// The roll. A player taps two dice, or moves among them with the arrow keys.

import { h } from "../../draw.js";
import { findAll } from "../../page.js";
import { colourOf, picture as drawn, keepFocus } from "../../pieces.js";

/** @import { Session } from "../session.js" */
/** @import { OpenClaim, Picture } from "../../protocol.js" */

const COLUMNS = 6;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

/** @param {Session} s */
export function diceTray(s) {
  const { pictures, round } = s.view;
  return h(
    "div.tray",
    { key: round, role: "group", "aria-label": "Dice. Arrow keys move between them.", onKeyDown: moveFocus },
    pictures.map((picture, index) => die(s, picture, index)),
  );
}

/**
 * @param {Session} s
 * @param {Picture} picture
 * @param {number} index
 */
function die(s, picture, index) {
  const { view } = s;
  const { draft } = s.typed.now;
  /** @param {OpenClaim} claim */
  const holding = (claim) => claim.dice.includes(index);
  const [won, claimed] = [view.won.find(holding), view.claims.find(holding)];
  const owner = (won ?? claimed)?.player;
  const toggle = () => {
    const others = draft.dice.filter((other) => other !== index);
    s.typed.change({ dice: draft.dice.includes(index) ? others : [...others.slice(-1), index] });
  };
  return h(
    "button.die",
    {
      type: "button",
      class: { won, claimed },
      tabindex: index === s.dieInFocus ? 0 : -1,
      "aria-label": owner ? `${picture.name}, ${won ? "won" : "claimed"} by ${s.name(owner)}` : picture.name,
      "aria-pressed": draft.dice.includes(index),
      "aria-disabled": Boolean(owner) || s.isScreen,
      style: { "--colour": owner && colourOf(s, owner), "--order": index },
      onClick: owner || s.isScreen ? undefined : toggle,
      ...keepFocus,
      onFocus: () => {
        s.dieInFocus = index;
        queueMicrotask(() => s.redraw());
      },
    },
    h("span.face", picture.emoji && drawn(picture)),
    h("span.label", picture.name),
  );
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  const dice = findAll(".tray .die");
  dice[dice.indexOf(/** @type {HTMLElement} */ (event.target)) + STEPS[event.key]]?.focus();
}
