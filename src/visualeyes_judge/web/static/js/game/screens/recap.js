// The round that has just ended: what each player gained, and what everyone missed.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";
import { colourOf, pair, pyramid, who } from "../../pieces.js";
import { counted } from "../../words.js";

export function recap(s) {
  const seats = s.view.seats.filter((seat) => seat.id in s.lastRound.gains);
  const gains = GAMES[s.view.game].hasPenalties
    ? h(
        "ul.pyramids",
        seats.map((seat) => blocks(s, seat)),
      )
    : h(
        "ul.gains",
        seats.map((seat) => points(s, seat)),
      );
  return h("div.recap", { key: s.lastRound.round }, gains, missed(s));
}

function points(s, { id }) {
  const { won, answers, gains, pictures } = s.lastRound;
  const scored = [...won, ...answers.filter((answer) => answer.score)].filter(({ player }) => player === id);
  return h(
    "li.card",
    who(s, id),
    h("b.gain", { class: { none: !gains[id] } }, `+${counted(gains[id], GAMES[s.view.game].unit)}`),
    scored.length > 0 &&
      h(
        "ul.phrases",
        scored.map((phrase) => phraseChip(pictures, phrase)),
      ),
  );
}

function blocks(s, { id, score }) {
  const gained = s.lastRound.gains[id];
  return h(
    "li.panel",
    pyramid(score, colourOf(s, id), gained),
    who(s, id),
    h("b.gain", { class: { bad: gained } }, gained ? `+${counted(gained, "block")}` : "No blocks!"),
  );
}

export function missed(s, title = "Everyone missed") {
  const { missed, pictures } = s.lastRound ?? {};
  return (
    missed?.length > 0 &&
    h(
      "section.panel.missed",
      h("h2", title),
      h(
        "ul.phrases",
        missed.map((phrase) => phraseChip(pictures, phrase)),
      ),
    )
  );
}

function phraseChip(pictures, { text, dice, best_dice }) {
  return h("li", pair(pictures, dice ?? best_dice), h("bdi", text));
}
