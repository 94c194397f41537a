// Say that two names are one person's, as "Bo" in one week and "Bo S" in the next.

import { h } from "../draw.js";
import { button, field, submitting } from "../pieces.js";
import { look, paged, quoted } from "./view.js";
import { change, host } from "./work.js";

/** @import { Review } from "./work.js" */

const MOST_OFFERED = 2000; // Names in the list that a browser completes from.

/**
 * The look-alikes that the host has not yet ruled on.
 * @param {Review} review
 */
export function lookAlikes({ look_alikes }) {
  return look_alikes.filter(
    ([a, b]) => !host.work.twoPlayers.some((pair) => pair.includes(a) && pair.includes(b)),
  );
}

/** @param {Review} review */
export function players(review) {
  const { samePlayers, twoPlayers } = host.work;
  const [asked, more] = paged("look-alikes", lookAlikes(review), 5);
  /** @param {string[]} pair */
  const question = ([a, b]) =>
    h(
      "li.suggestion",
      { key: `${a} ${b}`, "data-stop": "" },
      h("span", `Are ${quoted(a)} and ${quoted(b)} one person?`),
      button("small", "Two people", () =>
        change(`Kept ${quoted(a)} and ${quoted(b)} as two people`, { twoPlayers: [...twoPlayers, [a, b]] }),
      ),
      button("small", "One person", () => join(a, b)),
    );
  /** @param {string[]} pair */
  const joined = (pair) => {
    const [a, b] = pair.map(quoted);
    const part = () =>
      change(`Parted ${a} and ${b}`, { samePlayers: samePlayers.filter((own) => own !== pair) });
    return h(
      "li.row",
      { key: `${a} ${b}`, "data-stop": "" },
      h("span", `${b} counts as ${a}`),
      button("small", "Part", part, { "aria-label": `Part ${a} and ${b}` }),
    );
  };
  const name = (/** @type {string} */ name) =>
    h("input", { name, list: "names", required: true, autocomplete: "off" });
  const offered = review.players.slice(0, MOST_OFFERED).map((value) => h("option", { key: value, value }));
  return h(
    "section.card",
    h("h3", "Players"),
    asked.length + samePlayers.length > 0 && h("ul.rows", asked.map(question), samePlayers.map(joined)),
    more,
    h(
      "details",
      h("summary", "Two names are one person"),
      h(
        "form.fields",
        {
          key: samePlayers.length,
          onSubmit: submitting(({ stays, goes }) => joinTyped(review, [stays, goes])),
        },
        field("The name to keep", name("stays")),
        field("Their other name", name("goes")),
        h("datalist", { id: "names" }, offered),
        h("button.small", "Make them one"),
      ),
    ),
  );
}

/**
 * @param {Review} review
 * @param {string[]} typed
 */
function joinTyped(review, typed) {
  const names = typed.map((own) =>
    review.players.find((name) => name.toLowerCase() === own.trim().toLowerCase()),
  );
  const [a, b] = names;
  if (!a || !b)
    return look({ notice: `No player is called ${quoted(typed[a ? 1 : 0])}. Pick a name from the list.` });
  if (a === b) return look({ notice: "That is one name twice. Pick two." });
  look({ notice: "" });
  return join(a, b);
}

/**
 * @param {string} stays
 * @param {string} goes
 */
function join(stays, goes) {
  return change(`${quoted(goes)} now counts as ${quoted(stays)}`, {
    samePlayers: [...host.work.samePlayers, [stays, goes]],
  });
}
