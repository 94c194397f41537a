// The judge's doubts, one at a time. The view has the likeliest first.

import { h } from "../../draw.js";
import { button, judgeSays, judgeSuggests } from "../../pieces.js";
import { challenge, offer } from "./votes.js";

/** @import { Session } from "../session.js" */
/** @import { Doubt } from "../../protocol.js" */

/** @param {Session} s */
export function doubtCard(s) {
  const { view } = s;
  /** @param {string} text */
  const onShow = (text) =>
    !view.reader || view.answers.some((a) => a.player === view.reader && a.text === text);
  const doubts = view.doubts.filter(
    (doubt) =>
      doubt.texts.some(onShow) && !s.dismissed.has(doubt.prompt) && (s.isScreen || choiceFor(s, doubt)),
  );
  const [doubt] = doubts;
  if (!doubt) return null;
  const count = doubts.length > 1 ? `1 of ${doubts.length} doubts` : "1 doubt";
  if (s.isScreen) return h("p.doubt-line", h("b", `⚖️ ${count}`), h("bdi", doubt.prompt));
  /** @param {Doubt[]} unwanted */
  const dismiss = (unwanted) => () => {
    for (const { prompt } of unwanted) s.dismissed.add(prompt);
    s.redraw();
  };
  const reasons = [doubt.reason];
  return h(
    "section.card.doubt",
    { key: doubt.prompt },
    h(
      "details",
      h("summary", h("small", count), doubt.prompt),
      doubt.advice ? judgeSays(doubt.advice, reasons) : judgeSuggests(doubt.suggests_yes, reasons),
    ),
    h(
      "div.buttons.small",
      offer(s, "ask", "Call a vote", choiceFor(s, doubt)),
      button("quiet", "Dismiss", dismiss([doubt])),
      doubts.length > 1 && button("quiet", "Dismiss all", dismiss(doubts)),
    ),
  );
}

/**
 * @param {Session} s
 * @param {Doubt} doubt
 */
function choiceFor(s, { action }) {
  return action.type === "Challenge"
    ? challenge(s, action.text, action.grounds ?? "usage")
    : s.choice(action.type, action);
}
