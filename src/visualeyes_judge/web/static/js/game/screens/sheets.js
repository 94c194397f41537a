// Revealed sheets, a row for each player: what they wrote, who had the same, and what it brings them.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";
import { avatar, who } from "../../pieces.js";
import { listed } from "../../words.js";
import { blocksOf } from "../show.js";

/** @import { Child } from "../../draw.js" */
/** @import { Session } from "../session.js" */
/** @import { ShownAnswer } from "../../protocol.js" */

const MOST_FACES = 3;

/**
 * @param {Session} s
 * @param {ShownAnswer[]} all The round's answers.
 * @param {ShownAnswer[]} answers Those to draw.
 * @param {(answer: ShownAnswer, label: Child) => Child} [tappable]
 */
export function sheets(s, all, answers = all, tappable = (_, label) => h("span.answer", label)) {
  const { hasPenalties, unit } = GAMES[s.view.game];
  /** @param {ShownAnswer} answer */
  const cell = (answer) =>
    h(
      "li",
      { "data-outcome": answer.outcome, class: { spared: answer.not_taken } },
      answer.text
        ? tappable(answer, [h("bdi", answer.text), matchedBy(s, all, answer)])
        : h("span.answer", "blank"),
    );
  /** @type {(player: string, order: number) => Child} */
  const row = (player, order) => {
    const gain = blocksOf(answers, player);
    return h(
      "li.card",
      { key: player, style: { "--order": order } },
      who(s, player),
      h("ul.answers", answers.filter((answer) => answer.player === player).map(cell)),
      h(
        "b.gain",
        { class: { bad: hasPenalties && gain, none: !hasPenalties && !gain } },
        gain ? `+${gain}` : "0",
        h("span.unseen", ` ${unit}${gain === 1 ? "" : "s"}`),
      ),
    );
  };
  return h("ul.sheets", [...new Set(answers.map(({ player }) => player))].map(row));
}

/**
 * The faces of the others who wrote this answer.
 * @param {Session} s
 * @param {ShownAnswer[]} all
 * @param {ShownAnswer} answer
 */
export function matchedBy(s, all, { group, player, outcome }) {
  const others = all.filter((other) => other.group === group && other.player !== player);
  const players = [...new Set(others.map((other) => other.player))];
  const shown = players.length > MOST_FACES ? players.slice(0, MOST_FACES - 1) : players;
  return (
    outcome === "shared" &&
    h(
      "span.matched-by",
      { role: "img", "aria-label": `like ${listed(players.map((other) => s.name(other)))}` },
      shown.map((other) => avatar(s, other)),
      shown.length < players.length && h("b", players.length),
    )
  );
}
