// The winner, the final standings, and the rematch.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";
import { avatar, button, COLOURS, colourOf, pyramid, who } from "../../pieces.js";
import { counted, listed } from "../../words.js";
import { missed } from "./recap.js";

/** @import { Child } from "../../draw.js" */
/** @import { Screen } from "../frame.js" */
/** @import { Session } from "../session.js" */
/** @import { Ending, GameEnded, Seat } from "../../protocol.js" */

const CONFETTI = 36;
/** @type {Record<Ending, string | null>} */
const ENDINGS = {
  points: "The winning score is reached",
  pyramid: "A pyramid is complete",
  pool: "The pool of blocks is empty",
  rounds: "That was the last round",
  last_player: "Only one player is left",
  stopped: "The host ended the game",
  log_full: null,
};

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function over(s) {
  const { view } = s;
  const { result } = view;
  if (!result) throw new Error("A game that is over has a result.");
  const { winners, reason } = result;
  const others = winners.filter((player) => player !== view.you).map((player) => s.name(player));
  const names = winners.some((player) => player === view.you) ? ["You", ...others] : others;
  const verb = winners.length > 1 ? "share the win" : winners[0] === view.you ? "win" : "wins";
  return {
    title: names.length === 0 ? "Game over" : `${listed(names)} ${verb}!`,
    hint: ENDINGS[reason],
    stage: [
      confetti(),
      h(
        "div.winners",
        { "aria-hidden": true },
        winners.map((player) => h("span.crowned", h("span", "👑"), avatar(s, player))),
      ),
      h(
        "ol.standings",
        { "aria-label": "Final standings" },
        standings(view.seats, result).map((seat) => standing(s, seat, winners.includes(seat.id))),
      ),
      missed(s, "In the last round, everyone missed"),
    ],
    dock: s.isHost
      ? button("primary", "Play again", () => s.send({ type: "NewGame" }))
      : h("p.waiting", "The host can start a rematch"),
  };
}

/**
 * The winners, then the rest by how close they came, then those who left.
 * @param {Seat[]} seats
 * @param {GameEnded} result
 */
function standings(seats, result) {
  const best = result.totals[result.winners[0]] ?? 0;
  /** @param {Seat} seat */
  const behind = (seat) => (result.winners.includes(seat.id) ? -1 : Math.abs(seat.score - best));
  return [...seats].sort((a, b) => Number(a.left) - Number(b.left) || behind(a) - behind(b));
}

/**
 * @param {Session} s
 * @param {Seat} seat
 * @param {boolean} winner
 */
function standing(s, seat, winner) {
  const { view } = s;
  const { hasPenalties, unit } = GAMES[view.game];
  return h(
    "li.card",
    { key: seat.id, class: { winner } },
    who(s, seat.id),
    seat.left && h("small", "left"),
    hasPenalties && pyramid(seat.score, colourOf(s, seat.id)),
    h("b", { "aria-hidden": hasPenalties }, counted(seat.score, unit)),
  );
}

function confetti() {
  // Steps of 37 and 53 in 100 scatter the pieces, and scatter them the same way at every redraw.
  /** @type {(_: unknown, n: number) => Child} */
  const piece = (_, n) =>
    h("i", {
      style: { "--colour": COLOURS[n % COLOURS.length], "--x": (n * 37) % 100, "--wait": (n * 53) % 100 },
    });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: CONFETTI }, piece));
}
