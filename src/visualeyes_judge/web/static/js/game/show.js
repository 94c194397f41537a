// The order in which Eye to Eye's answers are brought out, and how far the show has come.
//
// The engine says only how long the show lasts. Every page shares that time out among the same steps, so a
// television and a phone that was just reloaded are at the same answer.

/** @import { Session } from "./session.js" */
/** @import { ShownAnswer } from "../protocol.js" */

/**
 * In reading order: each match when its first writer reads it, each unmatched answer, and a player's blanks.
 * @param {ShownAnswer[]} answers
 */
export function stepsOf(answers) {
  /** @type {Map<string, ShownAnswer[]>} */
  const steps = new Map();
  for (const [place, answer] of answers.entries()) {
    const { outcome, group, player, text } = answer;
    const key = outcome === "shared" ? `match ${group}` : text ? `alone ${place}` : `blanks ${player}`;
    steps.set(key, [...(steps.get(key) ?? []), answer]);
  }
  return [...steps.values()];
}

/**
 * The steps that are out, the current one last. Null when no show is on, or this player has skipped it.
 * @param {Session} s
 */
export function stepsOut(s) {
  const { waits_for, deadline, seconds_left, timer_seconds, answers, phase_number } = s.view;
  if (waits_for !== "show" || !timer_seconds || s.skippedShow === phase_number) return null;
  const left = deadline === null ? (seconds_left ?? 0) : deadline - s.connection.now();
  const steps = stepsOf(answers);
  return steps.slice(0, Math.max(1, Math.floor((1 - left / timer_seconds) * steps.length) + 1));
}

/**
 * The blocks that these answers really cost a player.
 * @param {ShownAnswer[]} answers
 * @param {string | null} player
 */
export function blocksOf(answers, player) {
  return answers.filter((answer) => answer.player === player && answer.score && !answer.not_taken).length;
}

/**
 * The blocks that have landed on a player in this reading. They are theirs for good once it ends.
 * @param {Session} s
 * @param {string} player
 */
export function landed(s, player) {
  return s.view.phase === "reading" ? blocksOf(stepsOut(s)?.flat() ?? s.view.answers, player) : 0;
}
