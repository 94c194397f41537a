// Eye to Eye's reveal: a show that brings the answers out one at a time, and then every sheet.

import { h } from "../../draw.js";
import { avatar, button, who } from "../../pieces.js";
import { counted } from "../../words.js";
import { blocksOf, stepsOf, stepsOut } from "../show.js";
import { answerButton, ownObjection } from "./objections.js";
import { matchedBy, sheets } from "./sheets.js";

/** @import { Child } from "../../draw.js" */
/** @import { Screen } from "../frame.js" */
/** @import { Session } from "../session.js" */
/** @import { ShownAnswer } from "../../protocol.js" */

// As many as fit under the current answer on a television.
const MOST_IN_THE_PILE = 5;

/**
 * @param {Session} s
 * @param {Child} cards The votes and the judge's doubts.
 * @returns {Screen}
 */
export function reveal(s, cards) {
  const { view } = s;
  const out = stepsOut(s);
  const mine = view.answers.filter(({ player }) => player === view.you);
  const played = mine.length > 0;
  const own =
    played &&
    h(
      "ul.own",
      { "aria-label": "Your answers" },
      mine.map((answer, line) => ownAnswer(s, answer, line, out?.flat())),
    );
  if (out) {
    const skip = () => {
      s.skippedShow = view.phase_number;
      s.redraw();
    };
    return {
      title: view.category,
      stage: [own, spotlight(s, out), s.isScreen && pile(out.slice(0, -1))],
      dock: !s.isScreen && button("quiet", "Skip to the result", skip),
    };
  }
  const others = view.answers.filter(({ player }) => player !== view.you);
  return {
    title: played ? verdict(mine) : view.category,
    hint: played && view.category,
    stage: [
      own,
      !s.isScreen && [cards, h("h2.label", "Tap an answer to see why, or to object")],
      sheets(s, view.answers, others, (answer, label) => answerButton(s, answer.text, label)),
      s.isScreen && cards,
    ],
  };
}

/** @param {ShownAnswer[]} mine */
function verdict(mine) {
  const blocks = blocksOf(mine, mine[0].player);
  if (blocks) return `That's ${counted(blocks, "block")} for you`;
  return mine.some(({ score }) => score) ? "No blocks for you" : "You matched them all!";
}

/**
 * @param {Session} s
 * @param {ShownAnswer} answer
 * @param {number} line
 * @param {ShownAnswer[]} [out] During the show, the answers that have been read.
 */
function ownAnswer(s, answer, line, out) {
  const isRead = !out || out.includes(answer);
  const result = answer.score ? miss(s, answer) : ["with", matchedBy(s, s.view.answers, answer)];
  const label = [h("bdi", answer.text || "blank"), " ", h("small", isRead ? result : "Wait for it…")];
  return h(
    "li.card",
    { key: line, "data-outcome": isRead ? answer.outcome : null },
    answer.text && !out ? answerButton(s, answer.text, label) : h("span.answer", label),
    !out && ownObjection(s, answer),
  );
}

/**
 * What an answer that matched nobody costs.
 * @param {Session} s
 * @param {ShownAnswer} answer
 */
function miss({ view }, { outcome, not_taken, player }, blocks = 1) {
  const why = outcome === "rejected" ? "Doesn't fit" : outcome === "blank" ? "No answer" : "No match";
  if (!not_taken) return `${why}: ${counted(blocks, "block")}`;
  const hasLeft = view.seats.some((seat) => seat.id === player && seat.left);
  return `${why}, but ${hasLeft ? "they have left" : "the game ends first"}`;
}

/**
 * The answer that is being read, and who had it.
 * @param {Session} s
 * @param {ShownAnswer[][]} out
 */
function spotlight(s, out) {
  const answers = out[out.length - 1];
  const [first] = answers;
  const isMatch = first.outcome === "shared";
  const blocks = blocksOf(answers, first.player);
  /** @type {(answer: ShownAnswer, order: number) => Child} */
  const face = ({ player, text }, order) =>
    h(
      "li",
      { style: { "--order": order / answers.length } },
      blocks > 0 &&
        h(
          "span.blocks",
          Array.from({ length: blocks }, () => h("i")),
        ),
      avatar(s, player),
      h("bdi.name", s.name(player)),
      text.toLowerCase() !== first.text.toLowerCase() && h("bdi.spelling", `“${text}”`),
    );
  const everyone = answers.length === s.view.seats.filter(({ left }) => !left).length;
  const cheer = everyone ? "Everyone sees eye to eye!" : `${answers.length} see eye to eye!`;
  return h(
    "section.spotlight",
    { key: out.length, class: { matched: isMatch, crowded: answers.length > 6 } },
    h("p.reader", who(s, first.player), h("span", `${out.length} of ${stepsOf(s.view.answers).length}`)),
    h("h2", { class: { long: first.text.length > 24 } }, h("bdi", first.text || "(blank)")),
    h("ul.faces", (isMatch ? answers : [first]).map(face)),
    h("p.verdict", isMatch ? cheer : miss(s, first, blocks)),
  );
}

/** @param {ShownAnswer[][]} earlier */
function pile(earlier) {
  /** @type {(answers: ShownAnswer[], step: number) => Child} */
  const chip = ([{ text, outcome }, ...others], step) =>
    text &&
    h(
      "li",
      { key: step, "data-outcome": outcome },
      h("bdi", text),
      others.length > 0 && h("b", `×${others.length + 1}`),
    );
  return h("ul.pile", earlier.map(chip).filter(Boolean).slice(-MOST_IN_THE_PILE));
}
