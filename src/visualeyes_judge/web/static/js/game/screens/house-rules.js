// The form for the engine's Settings. The host changes them, and everyone else can read them.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";
import { field, select } from "../../pieces.js";

/** @import { Session } from "../session.js" */
/** @import { Settings } from "../../protocol.js" */

/** @typedef {[Settings[keyof Settings], string]} Option A value and its label. */

/** @type {(...values: number[]) => Option[]} */
const numbers = (...values) => values.map((value) => [value, String(value)]);
/** @type {(...values: number[]) => Option[]} */
const seconds = (...values) => values.map((value) => [value, `${value} s`]);
/** @type {Option[]} */
const SWITCH = [
  [false, "No"],
  [true, "Yes"],
];

/**
 * The setting, its label, and what to offer. games.js says which are for one game only.
 * @typedef {[keyof Settings, string, Option[]]} Rule
 */

/** @type {Rule[]} */
const RULES = [
  ["target", "Points to win", numbers(3, 5, 10, 15, 20, 30)],
  ["pool", "Blocks in the pool", numbers(15, 30, 55, 75, 100, 150)],
  ["max_rounds", "Most rounds", [[null, "No limit"], ...numbers(1, 3, 5, 10)]],
  ["follow_suggestions", "Follow the judge unless we vote", SWITCH],
  ["judge_breaks_ties", "The judge breaks tied votes", [[null, "If two play"], ...SWITCH]],
  ["finish_reading", "Finish the last reading", SWITCH],
  ["writing_seconds", "Time to write", [[null, "Usual"], ...seconds(20, 30, 45, 60, 90, 120, 180, 300)]],
  ["show_seconds", "Time to show each answer", [[null, "No show"], ...seconds(1.5, 2.5, 4)]],
  ["reading_seconds", "Time to read answers", seconds(10, 15, 30, 60, 120)],
  ["vote_seconds", "Time to vote", seconds(10, 20, 40, 60, 120)],
  ["undo_seconds", "Time to undo a vote", [[null, "No wait"], ...seconds(5, 10, 20)]],
  ["turn_seconds", "Time for a turn", seconds(10, 20, 40, 60, 120)],
  ["veto_seconds", "Time to veto", seconds(5, 10, 20, 60)],
  ["claim_seconds", "Time to challenge a claim", seconds(5, 10, 20, 60)],
  ["idle_seconds", "Time to find a claim", seconds(20, 45, 90, 180)],
];

// What the host has chosen and the server has yet to answer. A redraw meanwhile must not put the old value back.
/** @type {Partial<Settings>} */
let unanswered = {};
let changes = Promise.resolve();

/** @param {Session} s */
export function houseRules(s) {
  const { game } = s.view;
  const settings = { ...s.view.settings, ...unanswered };
  const otherGamesRules = Object.values(GAMES).flatMap((each) => (each === GAMES[game] ? [] : each.ownRules));
  /** @param {Rule} rule */
  const rule = ([name, label, offered]) => {
    const value = settings[name];
    /** @type {Option[]} */
    const options = offered.some(([other]) => other === value)
      ? offered
      : [...offered, [value, String(value)]];
    return field(
      label,
      select(options, value, (chosen) => change(s, name, chosen)),
    );
  };
  return h(
    "details.panel",
    h("summary", "House rules"),
    h(
      "fieldset.rules",
      { disabled: !s.isHost },
      RULES.filter(([name]) => !otherGamesRules.includes(name)).map(rule),
    ),
  );
}

/**
 * Each change sends all the settings, so it waits until the view has the one before it.
 * @param {Session} s
 * @param {keyof Settings} name
 * @param {Option[0]} value
 */
function change(s, name, value) {
  unanswered = { ...unanswered, [name]: value };
  changes = changes.then(async () => {
    await s.host({ type: "ChangeSettings", settings: { ...s.view.settings, [name]: value } });
    if (unanswered[name] === value) delete unanswered[name];
    s.redraw();
  });
}
