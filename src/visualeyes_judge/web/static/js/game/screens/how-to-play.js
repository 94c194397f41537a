// A game's rules in three steps, for the waiting room and the menu.

import { h } from "../../dom.js";

export function howToPlay(view) {
  const steps = {
    visualeyes: [
      "Find a well-known word or phrase in two of the pictures. 🌳 and 🏠 make “tree house”.",
      "In Fast Play, claim it before anyone else does. In Slow Play, write all that you can in secret: only those that nobody else wrote will score.",
      `Doubt a phrase? Challenge it, and the table votes. The first to ${view.settings.target} points wins.`,
    ],
    "eye-to-eye": [
      "Write three things that fit the category. Be obvious: you want to match someone.",
      "Each answer that nobody shares, and each blank, adds a block to your pyramid.",
      "When a pyramid is complete or the pool is empty, the fewest blocks win. You may veto one category in a game.",
    ],
  };
  return h(
    "ol.steps",
    steps[view.game].map((step) => h("li", step)),
  );
}
