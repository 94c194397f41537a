// The reading. Eye to Eye's is in reveal.js. Slow Play's is here: one sheet at a time.

import { h } from "../../draw.js";
import { button, pair, picture } from "../../pieces.js";
import { listed } from "../../words.js";
import { decisions, latestDecision } from "./decisions.js";
import { doubtCard } from "./doubts.js";
import { answerButton, objections } from "./objections.js";
import { reveal } from "./reveal.js";
import { matchedBy, sheets } from "./sheets.js";
import { waitingFor } from "./turns.js";
import { bigVote, voteCards } from "./votes.js";

/** @import { Child } from "../../draw.js" */
/** @import { Screen } from "../frame.js" */
/** @import { Session } from "../session.js" */
/** @import { ShownAnswer } from "../../protocol.js" */

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function reading(s) {
  const { view } = s;
  const { toCast, toWatch } = voteCards(s);
  const accept = s.choice("Accept");
  const moveOn = accept
    ? button("primary", "Looks right", () => s.act(accept), { key: accept.number })
    : waitingFor(s);
  const choosers = view.choosing.filter((player) => player !== view.you).map((player) => s.name(player));
  const choosing =
    choosers.length > 0 && h("p.doubt-line", `The timer waits for ${listed(choosers)} to choose`);
  const cards = s.isScreen ? choosing || doubtCard(s) : h("div.cards", toWatch, doubtCard(s));
  const screen = view.reader ? oneSheet(s, view.reader, cards) : reveal(s, cards);
  const decided = !s.isScreen && decisions(s);
  return {
    ...screen,
    stage: bigVote(s) || [
      screen.stage,
      decided && h("section", h("h2.label", "Decided this round"), decided),
    ],
    dock: screen.dock || toCast || objections(s) || [latestDecision(s), moveOn],
  };
}

/**
 * The sheet that is being read, and the others below it.
 * @param {Session} s
 * @param {string} reader
 * @param {Child} cards
 * @returns {Screen}
 */
function oneSheet(s, reader, cards) {
  const { view } = s;
  const sheet = view.answers.filter(({ player }) => player === reader);
  const others = view.answers.filter(({ player }) => player !== reader);
  return {
    title: reader === view.you ? "Your phrases" : `${s.name(reader)}'s phrases`,
    hint: s.isScreen ? "Any objections?" : "Tap one to see why, or to object",
    stage: [
      !s.isScreen && cards,
      h(
        "ul.read-out",
        { key: reader, class: { few: sheet.length <= 8 } },
        sheet.map((answer, order) => phrase(s, answer, order)),
      ),
      h(
        "p.roll",
        { role: "img", "aria-label": `The dice: ${view.pictures.map(({ name }) => name).join(", ")}` },
        view.pictures.map(picture),
      ),
      s.isScreen && cards,
      !s.isScreen &&
        others.length > 0 &&
        h(
          "details.panel",
          h("summary", "Everyone else's"),
          sheets(s, view.answers, others, (answer, label) => answerButton(s, answer.text, label)),
        ),
    ],
  };
}

/**
 * @param {Session} s
 * @param {ShownAnswer} answer
 * @param {number} order
 */
function phrase(s, answer, order) {
  const { pictures, answers } = s.view;
  return h(
    "li.card.phrase",
    { key: answer.text, class: { struck: !answer.score }, style: { "--order": order } },
    pair(pictures, answer.dice ?? answer.best_dice),
    answerButton(s, answer.text),
    matchedBy(s, answers, answer),
    h("b.gain", { class: { none: !answer.score } }, answer.score ? "+1" : "0"),
  );
}
