// The short turns that open a round: roll the dice, or draw a card, pick its side and let others veto it.

import { h } from "../../draw.js";
import { button } from "../../pieces.js";
import { listed } from "../../words.js";
import { recap } from "./recap.js";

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

export function drawing(s) {
  return opening(s, "Draw", "Draw a card", "draw a card", cardBack());
}

function opening(s, type, label, verb, teaser) {
  const { view } = s;
  const move = s.choice(type);
  const turn =
    view.starter === view.you ? `Your turn to ${verb}` : `${s.name(view.starter)}'s turn to ${verb}`;
  const tieBreak = view.tied.length > 0 && `Tie-break: ${listed(view.tied.map((player) => s.name(player)))}`;
  return {
    title: tieBreak || (s.lastRound ? `That was round ${s.lastRound.round}` : turn),
    hint: s.lastRound && turn,
    stage: s.lastRound ? recap(s) : teaser,
    dock: move ? button("primary", label, () => s.act(move)) : waitingFor(s),
  };
}

export function picking(s) {
  const { view } = s;
  if (view.sides.length === 0) {
    const title = `${s.name(view.starter)} is picking a category`;
    return { title, stage: s.lastRound ? recap(s) : cardBack(), dock: waitingFor(s) };
  }
  const side = (category, index) => {
    const pick = s.choice("Pick", { side: index });
    return button("category", category, () => s.act(pick), { disabled: !pick });
  };
  return { title: "Pick a side", hint: "Only you can see both", stage: h("div.sides", view.sides.map(side)) };
}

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

export function waitingFor(s) {
  const names = s.view.waiting_for.filter((player) => player !== s.view.you).map((player) => s.name(player));
  const some = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  return !s.isScreen && names.length > 0 && !s.view.paused && h("p.waiting", `Waiting for ${listed(some)}`);
}

function cardBack() {
  return h("div.teaser", { "aria-hidden": true }, h("span.card-back", "?"));
}
