// All that differs between the two games on the pages. Look a game up here, as `GAMES[view.game]`, rather than
// test its name or guess it from the view. Their colours are in the CSS, under `data-game` and `data-card`.

import { counted } from "./words.js";

/** @import { Game, Settings, View } from "./protocol.js" */

/**
 * @typedef {object} GameFacts
 * @property {string} name
 * @property {string} pitch One line that sells it.
 * @property {string} unit What a score counts.
 * @property {boolean} hasDice Answers come from dice, and not from a category.
 * @property {boolean} hasPenalties A score is bad, and is shown as a pyramid of blocks.
 * @property {(keyof Settings)[]} ownRules The house rules that the other game has no use for.
 * @property {boolean} followsJudge Whether a room that the page makes starts with that house rule.
 * @property {{ title: string, hint: string }} writing The heading while players write.
 * @property {(view: View) => string} goal The heading of the scores.
 * @property {(view: View) => string} status Beside the round's number in the top bar.
 * @property {(view: View) => string[]} steps How to play.
 */

/** @type {Record<Game, GameFacts>} */
export const GAMES = {
  visualeyes: {
    name: "VisualEyes",
    pitch: "Spot phrases in the picture dice",
    unit: "point",
    hasDice: true,
    hasPenalties: false,
    ownRules: ["target", "judge_breaks_ties", "claim_seconds", "idle_seconds"],
    followsJudge: false,
    writing: { title: "Write all you can spot", hint: "A phrase scores if nobody else writes it" },
    goal: ({ settings }) => `First to ${settings.target}`,
    status: ({ pace, settings }) =>
      pace ? `${pace === "fast" ? "Fast" : "Slow"} Play` : `First to ${settings.target}`,
    steps: ({ settings }) => [
      "Find a well-known word or phrase in two of the pictures. 🌳 and 🏠 make “tree house”.",
      "In Fast Play, claim it before anyone else does. In Slow Play, write all that you can in secret: only those that nobody else wrote will score.",
      `Doubt a phrase? Challenge it, and the table votes. The first to ${settings.target} points wins.`,
    ],
  },
  "eye-to-eye": {
    name: "Eye to Eye",
    pitch: "Write what everyone else writes",
    unit: "block",
    hasDice: false,
    hasPenalties: true,
    ownRules: ["pool", "finish_reading", "veto_seconds", "show_seconds"],
    followsJudge: true,
    writing: { title: "Write three answers", hint: "Match someone, or take a block" },
    goal: ({ pool }) => `${counted(pool ?? 0, "block")} in the pool`,
    status: ({ pool }) => `${pool} in the pool`,
    steps: () => [
      "Write three things that fit the category. Be obvious: you want to match someone.",
      "Each answer that nobody shares, and each blank, adds a block to your pyramid.",
      "When a pyramid is complete or the pool is empty, the fewest blocks win. You may veto one category in a game.",
    ],
  },
};

export const EVERY_GAME = /** @type {Game[]} */ (Object.keys(GAMES));
