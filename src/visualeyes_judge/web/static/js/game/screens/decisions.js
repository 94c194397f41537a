// The round's votes and overrules, each of which the host can undo.

import { h } from "../../draw.js";
import { button, keepFocus } from "../../pieces.js";

/** @import { Session } from "../session.js" */
/** @import { RoundDecision } from "../../protocol.js" */

/**
 * The latest first.
 * @param {Session} s
 */
export function decisions(s, made = s.view.decisions) {
  /** @param {RoundDecision} decision */
  const line = ({ number, sentence, dice_taken }) =>
    h(
      "li",
      { key: number },
      h("p", h("bdi", sentence), dice_taken && h("small", "Its dice are taken, so Undo gives no point.")),
      button("quiet", "Undo", () => s.host({ type: "Undo", number }), {
        "aria-label": `Undo. ${sentence}`,
        ...keepFocus,
      }),
    );
  return (
    s.isHost &&
    made.length > 0 &&
    h("ul.decisions", { "aria-label": "This round's decisions" }, made.map(line).reverse())
  );
}

/**
 * Under the host's thumb while the round waits after a vote.
 * @param {Session} s
 */
export function latestDecision(s) {
  return s.view.waits_for === "result" && decisions(s, s.view.decisions.slice(-1));
}
