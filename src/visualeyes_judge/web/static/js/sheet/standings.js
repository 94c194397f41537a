// The standings, which are always in view: a column on a wide screen, and on a phone a strip that opens.

import { h } from "../draw.js";
import { GAMES } from "../games.js";
import { button } from "../pieces.js";
import { counted } from "../words.js";
import { isolated, look, paged, search, view } from "./view.js";

/** @import { Place } from "../protocol.js" */
/** @import { Review } from "./work.js" */

const NUMBERS = new Intl.NumberFormat("en");

/**
 * Preact skips what it is given a second time, so a thousand rows cost nothing while they stay the same.
 * @type {{ about: unknown[], list: ReturnType<h> } | undefined}
 */
let drawn;

/**
 * @param {Review} review
 * @param {Review | null} before
 */
export function standings(review, before) {
  const { unit, hasPenalties } = GAMES[review.game];
  const byAgreement = review.rank_by === "agreement";
  const [box, matches] = search("Find a player");
  const about = [review, before, view.searches["Find a player"], view.shown.standings];
  if (!drawn?.about.every((part, place) => part === about[place])) {
    drawn = { about, list: places(review, before, matches) };
  }
  const goal = byAgreement ? "most agreement" : `${hasPenalties ? "fewest" : "most"} ${unit}s`;
  const toggle = () => look({ standingsOpen: !view.standingsOpen });
  return h(
    "aside.standings",
    { class: { open: view.standingsOpen }, "aria-label": "Standings" },
    h(
      "div.row",
      h("h2", "Standings ", h("small", goal, review.shows_agreement && !byAgreement && ", then agreement")),
      button(
        "link",
        view.standingsOpen ? "Close" : `All ${review.players.length.toLocaleString("en")}`,
        toggle,
        {
          key: "toggle",
          "aria-expanded": view.standingsOpen,
        },
      ),
    ),
    review.players.length > 20 && box,
    drawn.list,
  );
}

/**
 * @param {Review} review
 * @param {Review | null} before
 * @param {(texts: string[]) => boolean} matches
 */
function places(review, before, matches) {
  const { unit, hasPenalties } = GAMES[review.game];
  const byAgreement = review.rank_by === "agreement";
  const moves = movesSince(before, review);
  /** @param {Place} place */
  const row = ({ rank, name, total, agreement }) => {
    const move = moves.get(name);
    const isWorse = move && move > 0 === (hasPenalties && !byAgreement);
    const agreed = NUMBERS.format(agreement);
    return h(
      "li",
      { key: name, class: { leader: rank === 1 } },
      h("span.rank", rank),
      h("bdi", name),
      Boolean(move) && h("small.gain", { class: { bad: isWorse } }, signed(move ?? 0)),
      byAgreement ? h("b", { title: counted(total, unit) }, agreed) : h("b", total),
      review.shows_agreement && !byAgreement && h("small.beside", { title: "agreement" }, agreed),
    );
  };
  const [first, more] = paged(
    "standings",
    review.standings.filter(({ name }) => matches([name])),
    1000,
  );
  return h(
    "div.places",
    { tabindex: 0, role: "group", "aria-label": "Every player" },
    h("ol", first.map(row)),
    more,
  );
}

/**
 * "Ann +1, Bo -1", for the players whom the last step moved.
 * @param {Review | null} before
 * @param {Review | null} review
 */
export function movesInWords(before, review) {
  if (!before || !review || before.rank_by !== review.rank_by) return "";
  const moves = [...movesSince(before, review)];
  if (moves.length > 3) return `${counted(moves.length, "score")} changed.`;
  return moves.length
    ? `${moves.map(([name, move]) => `${isolated(name)} ${signed(move)}`).join(", ")}.`
    : "No score changed.";
}

/**
 * @param {Review | null} before
 * @param {Review} review
 */
function movesSince(before, review) {
  const figure = review.rank_by === "agreement" ? "agreement" : "total";
  const old = new Map(
    before?.rank_by === review.rank_by ? before.standings.map((own) => [own.name, own[figure]]) : [],
  );
  /** @type {[string, number][]} */
  const moves = review.standings.map((own) => [own.name, own[figure] - (old.get(own.name) ?? own[figure])]);
  return new Map(moves.filter(([, move]) => move));
}

/** @param {number} move */
function signed(move) {
  return `${move > 0 ? "+" : "−"}${Math.abs(move).toLocaleString("en")}`;
}
