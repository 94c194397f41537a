// The round that has just ended: what each player gained, and what everyone missed.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";
import { colourOf, pair, pyramid, who } from "../../pieces.js";
import { counted } from "../../words.js";
import { sheets } from "./sheets.js";

/** @import { Session } from "../session.js" */
/** @import { MissedPhrase, Picture, RoundSummary, Seat, ShownAnswer } from "../../protocol.js" */

/**
 * @param {Session} s
 * @param {RoundSummary} round
 */
export function answersOf(s, round) {
  if (round.answers.length === 0) return recap(s, round);
  return h(
    "div.recap",
    round.category && h("p.category", round.category),
    sheets(s, round.answers),
    missed(s),
  );
}

/**
 * @param {Session} s
 * @param {RoundSummary} round
 */
export function recap(s, round) {
  const seats = s.view.seats.filter((seat) => seat.id in round.gains);
  const gains = GAMES[s.view.game].hasPenalties
    ? h(
        "ul.pyramids",
        seats.map((seat) => blocks(s, seat, round.gains[seat.id])),
      )
    : h(
        "ul.gains",
        seats.map((seat) => points(s, seat, round)),
      );
  return h("div.recap", { key: round.round }, gains, missed(s));
}

/**
 * @param {Session} s
 * @param {Seat} seat
 * @param {RoundSummary} round
 */
function points(s, { id }, { won, answers, gains, pictures }) {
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

/**
 * @param {Session} s
 * @param {Seat} seat
 * @param {number} gained
 */
function blocks(s, { id, score }, gained) {
  return h(
    "li.panel",
    pyramid(score, colourOf(s, id), gained),
    who(s, id),
    h("b.gain", { class: { bad: gained } }, gained ? `+${counted(gained, "block")}` : "No blocks!"),
  );
}

/** @param {Session} s */
export function missed(s, title = "Everyone missed") {
  const { missed = [], pictures = [] } = s.lastRound ?? {};
  return (
    missed.length > 0 &&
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

/**
 * @param {Picture[]} pictures
 * @param {MissedPhrase & Partial<Pick<ShownAnswer, "best_dice">>} phrase
 */
function phraseChip(pictures, { text, dice, best_dice }) {
  return h("li", pair(pictures, dice ?? best_dice), h("bdi", text));
}
