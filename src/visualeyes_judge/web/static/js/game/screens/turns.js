// The short turns that open a round: roll the dice, or draw a card, pick its side and let others veto it.

import { h } from "../../draw.js";
import { button } from "../../pieces.js";
import { listed } from "../../words.js";
import { recap } from "./recap.js";

/** @import { Child } from "../../draw.js" */
/** @import { Screen } from "../frame.js" */
/** @import { Session } from "../session.js" */

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function rolling(s) {
  return opening(
    s,
    "Roll",
    "Roll the dice",
    "roll",
    h(
      "div.teaser",
      { "aria-hidden": true },
      ["🌳", "👀", "🏠"].map((face) => h("span.die", face)),
    ),
  );
}

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function drawing(s) {
  return opening(s, "Draw", "Draw a card", "draw a card", cardBack());
}

/**
 * @param {Session} s
 * @param {"Roll" | "Draw"} type
 * @param {string} label
 * @param {string} verb
 * @param {Child} teaser
 * @returns {Screen}
 */
function opening(s, type, label, verb, teaser) {
  const { view } = s;
  const move = s.choice(type);
  const turn =
    view.starter === view.you ? `Your turn to ${verb}` : `${s.name(view.starter)}'s turn to ${verb}`;
  return {
    title: view.tied.length > 0 ? "Tie-break!" : s.lastRound ? `That was round ${s.lastRound.round}` : turn,
    hint: s.lastRound && [tieBreak(s), turn].filter(Boolean).join(" "),
    stage: s.lastRound ? recap(s, s.lastRound) : teaser,
    dock: move ? button("primary", label, () => s.act(move)) : waitingFor(s),
  };
}

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function picking(s) {
  const { view } = s;
  if (view.sides.length === 0) {
    const title = `${s.name(view.starter)} is picking a category`;
    return { title, stage: s.lastRound ? recap(s, s.lastRound) : cardBack(), dock: waitingFor(s) };
  }
  /** @type {(category: string, index: number) => Child} */
  const side = (category, index) => {
    const pick = s.choice("Pick", { side: index === 0 ? 0 : 1 });
    return button("category", category, () => pick && s.act(pick), { disabled: !pick });
  };
  // The last of an odd number of the table's own categories is on both sides of its card.
  const sides = [...new Set(view.sides)];
  const hint = sides.length > 1 ? "Only you can see both" : "This card has only one";
  return { title: "Pick a side", hint, stage: h("div.sides", sides.map(side)) };
}

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function vetoing(s) {
  const [accept, veto] = [s.choice("Accept"), s.choice("Veto")];
  return {
    title: "The category is…",
    hint: "Any vetoes?",
    stage: h("p.category.large", s.view.category),
    dock: h(
      "div.buttons",
      veto && button("danger", [h("span.chip"), "Veto"], () => s.act(veto)),
      accept ? button("primary", "Play it", () => s.act(accept)) : waitingFor(s),
    ),
  };
}

/**
 * Who races in a tie-break, and what that leaves this player to do.
 * @param {Session} s
 */
export function tieBreak(s) {
  const { tied, you } = s.view;
  if (tied.length === 0) return null;
  const racers = `Only ${listed(tied.map((player) => (player === you ? "you" : s.name(player))))} can claim.`;
  return you && !tied.includes(you) ? `${racers} You only challenge and vote.` : racers;
}

/** @param {Session} s */
export function waitingFor(s) {
  const names = s.view.waiting_for.filter((player) => player !== s.view.you).map((player) => s.name(player));
  const some = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  return !s.isScreen && names.length > 0 && !s.view.paused && h("p.waiting", `Waiting for ${listed(some)}`);
}

function cardBack() {
  return h("div.teaser", { "aria-hidden": true }, h("span.card-back", "?"));
}
