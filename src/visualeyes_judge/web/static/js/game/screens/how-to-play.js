// A game's rules in three steps, for the waiting room and the menu.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";

/** @import { View } from "../../protocol.js" */

/** @param {View} view */
export function howToPlay(view) {
  return h(
    "ol.steps",
    GAMES[view.game].steps(view).map((step) => h("li", step)),
  );
}
