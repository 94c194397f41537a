// A sheet's warnings and errors name the command's flags as their remedies. Here each flag becomes the page's own
// control: a button that sets it, or the control's name where the warning gives no value.
//
//   If it is talk, pass --skip-line 4.      If it is talk, tap [Skip line 4].
//   Check --layout.                         Check “Layout”.

import { h } from "../draw.js";
import { GAMES } from "../games.js";
import { button } from "../pieces.js";
import { listed } from "../words.js";
import { changeReading, changeSettings } from "./work.js";

/** @import { Child } from "../draw.js" */
/** @import { Game, Layout } from "../protocol.js" */
/** @import { Reading, Settings, Sheet } from "./work.js" */

/** @type {Record<Layout, string>} */
export const LAYOUTS = {
  lines: "A line for each player",
  blocks: "A name, then answers below it",
  chat: "Messages copied from a chat",
  "rounds-by-player": "A name, then a line for each round",
  "answer-rows": "A row for each answer",
  "player-rows": "A row for each player",
  "question-columns": "A column for each round",
  "player-columns": "A column for each player",
};

/** @type {Record<string, string>} */
const CONTROLS = {
  game: "“Game”",
  layout: "“Layout”",
  separator: "“Separator”",
  encoding: "“Encoding”",
  "player-column": "“Column of names”",
  "answer-column": "the ticks under “Columns”",
  "answers-each": "“Answers for each player”",
  "skip-line": "“Skip” beside the line",
  "keep-line": "“Restore” beside the line",
  "same-player": "“One person”",
};

// What players wrote is in single quotes, and is passed over.
const QUOTED = /(?:^| )'.*?'(?=[ .,:)]|$)/;
const VALUE =
  / (?:\d+(?: --answer-column \d+)*|N|"[^"]+"|visualeyes|none|tab|space|and|mac_roman|cp850|\w+-[\w-]+|lines|blocks|chat)(?!\w)/;
const FLAG = new RegExp(
  `${QUOTED.source}|(\\b(?:[Pp]ass|add|use) )?--(${Object.keys(CONTROLS).join("|")})(${VALUE.source})?`,
  "g",
);

/**
 * @param {string} message
 * @param {Sheet} sheet The one that it is about.
 */
export function withControls(message, sheet) {
  /** @type {Child[]} */
  const pieces = [];
  let end = 0;
  for (const { 0: whole, 1: verb, 2: flag, 3: value, index } of message.matchAll(FLAG)) {
    if (!flag) continue;
    const remedy = value && value !== " N" && setting(flag, value.trim(), sheet);
    const [tap, use] = verb === "Pass " ? ["Tap ", "Use "] : verb ? ["tap ", "use "] : ["", ""];
    pieces.push(
      message.slice(end, index),
      remedy ? [tap, button("remedy", ...remedy)] : use + CONTROLS[flag],
    );
    end = index + whole.length;
  }
  return h("span", pieces, message.slice(end));
}

/**
 * A button's label, and what it does.
 * @param {string} flag
 * @param {string} value
 * @param {Sheet} sheet
 * @returns {[string, () => unknown]}
 */
function setting(flag, value, sheet) {
  /** @type {(label: string, changes: Reading) => [string, () => unknown]} */
  const reading = (label, changes) => [label, () => changeReading(sheet, label, changes)];
  /** @type {(label: string, changes: Settings) => [string, () => unknown]} */
  const general = (label, changes) => [label, () => changeSettings(label, changes)];
  const numbers = (value.match(/\d+/g) ?? []).map(Number);
  switch (flag) {
    case "layout":
      return reading(LAYOUTS[/** @type {Layout} */ (value)], { layout: /** @type {Layout} */ (value) });
    case "separator":
      return reading(value === "none" ? "No separator" : `Separator: ${value}`, { separator: value });
    case "encoding":
      return reading(`Encoding: ${value}`, { encoding: value });
    case "player-column":
      return reading(`Names in column ${value}`, { player_column: numbers[0] });
    case "answer-column":
      return reading(`Answers in columns ${listed(numbers.map(String))}`, { answer_columns: numbers });
    case "skip-line":
      return [`Skip line ${value}`, () => setLine(sheet, numbers[0], "skip")];
    case "keep-line":
      return [`Restore line ${value}`, () => setLine(sheet, numbers[0], "restore")];
    case "game":
      return general(GAMES[/** @type {Game} */ (value)].name, { game: /** @type {Game} */ (value) });
    default:
      return general(`${value} answer for each player`, { answers_each: numbers[0] });
  }
}

/**
 * Restoring a line that the host skipped leaves it to the reader again, and so does the opposite.
 * @param {Sheet} sheet
 * @param {number} line
 * @param {"skip" | "restore"} wish
 */
export function setLine(sheet, line, wish) {
  const lines = { skip: new Set(sheet.reading.skip_lines), restore: new Set(sheet.reading.keep_lines) };
  if (!lines[wish === "skip" ? "restore" : "skip"].delete(line)) lines[wish].add(line);
  const said = `${wish === "skip" ? "Skipped" : "Restored"} line ${line}`;
  return changeReading(sheet, said, { skip_lines: [...lines.skip], keep_lines: [...lines.restore] });
}
