// The JSON of `score`, drawn: how the sheet was read, the standings, the questions, and every answer.

import { h } from "../draw.js";
import { GAMES } from "../games.js";
import { button, judgeSuggests } from "../pieces.js";
import { counted, listed } from "../words.js";

/** @import { Child } from "../draw.js" */
/** @import { AnswerFrom, PopularGroup, ScoredAnswer, SkippedLine } from "../protocol.js" */

/**
 * @typedef {AnswerFrom<"/v1/score">} Scores
 * @typedef {Scores["rounds"][number]} Round
 * @typedef {Round["questions"][number]} Question
 * @typedef {Question["rulings"][string]} SheetRuling
 * @typedef {(rulings: SheetRuling[]) => unknown} Settle
 */

// A crowd's sheet would swamp the page. The command's reports have everything.
const PLAYERS_SHOWN = 50;
const ROUNDS_SHOWN = 50;
const QUESTIONS_SHOWN = 5;

const RULED = { merge: "are the same", split: "are different", accept: "stands", reject: "does not count" };

/**
 * `settle` is called with the rulings that the sheet should be scored with next.
 * @param {Scores} result
 * @param {SheetRuling[]} rulings
 * @param {Settle} settle
 */
export function report(result, rulings, settle) {
  return [
    reading(result),
    standings(result),
    h(
      "section",
      h("h2", { id: "questions", tabindex: -1 }, "Questions for the table"),
      questions(result, rulings, settle),
    ),
    rulings.length > 0 && settled(rulings, settle),
    h(
      "section",
      h("h2", "Answers"),
      result.rounds.slice(0, ROUNDS_SHOWN).map((round, index) => answers(result, round, index)),
      more(result.rounds.length - ROUNDS_SHOWN, "round"),
    ),
  ];
}

/**
 * The sheet reader names the command's flags, such as --layout, as its remedies.
 * @param {string} message
 */
export function withFlagsExplained(message) {
  return / --[a-z]/.test(message) ? `${message} Here, that is under “Reading and judging”.` : message;
}

/**
 * @param {number} count
 * @param {string} noun
 */
function more(count, noun) {
  return count > 0 && h("p.hint", `and ${counted(count, `more ${noun}`)}`);
}

/** @param {Scores} result */
function reading({ reading, warnings }) {
  const quiet = reading.skipped.filter(({ place }) => !warnings.some((w) => w.startsWith(`${place}:`)));
  /** @param {SkippedLine} line */
  const skipped = ({ place, text, reason }) =>
    h("li", `Skipped ${place}, `, h("bdi", `“${text}”`), `: ${reason}`);
  return h(
    "section.panel",
    h("h2", { id: "reading", tabindex: -1 }, "How it was read"),
    h("p", reading.summary),
    quiet.length > 0 && h("ul.notes", quiet.map(skipped)),
    more(reading.skipped_count - reading.skipped.length, "skipped line"),
    warnings.length > 0 &&
      h(
        "ul.notes.warnings",
        warnings.map((warning) => h("li", withFlagsExplained(warning))),
      ),
  );
}

/** @param {Scores} result */
function standings({ game, standings }) {
  // Agreement is shown where it has parted players with the same total.
  const byAgreement = standings.some(
    ({ rank, total }, place) => total === standings[place + 1]?.total && rank !== standings[place + 1].rank,
  );
  /** @param {Scores["standings"][number]} place */
  const row = ({ rank, name, total, agreement }) =>
    h(
      "li.card",
      { key: name, class: { leader: rank === 1 } },
      h("bdi", name),
      rank === 1 && h("span", { role: "img", "aria-label": "in the lead" }, "👑"),
      byAgreement && h("small", `agreement ${agreement.toLocaleString("en")}`),
      h("b", counted(total, GAMES[game].unit)),
    );
  return h(
    "section",
    h("h2", "Standings"),
    h("ol.totals", standings.slice(0, PLAYERS_SHOWN).map(row)),
    more(standings.length - PLAYERS_SHOWN, "player"),
  );
}

/**
 * @param {Scores} result
 * @param {SheetRuling[]} rulings
 * @param {Settle} settle
 */
function questions({ game, rounds }, rulings, settle) {
  const open = rounds
    .flatMap((round, index) => round.questions.map((question) => ({ question, round, index })))
    .sort((a, b) => b.question.stakes - a.question.stakes);
  /** @param {{ question: Question, round: Round, index: number }} asked */
  const card = ({ question, round, index }) => {
    /** @type {(kind: string, label: string, answer: "yes" | "no") => Child} */
    const reply = (kind, label, answer) =>
      button(kind, label, () => settle([...rulings, question.rulings[answer]]));
    const changes = Object.entries(question.changes)
      .slice(0, 6)
      .map(
        ([name, change]) =>
          `${name} ${change > 0 ? "gets" : "loses"} ${counted(Math.abs(change), GAMES[game].unit)}`,
      );
    if (question.agreement)
      changes.push(`agreement rises by ${question.agreement.toLocaleString("en")} in all`);
    return h(
      "section.card.question",
      { key: `${index} ${question.id}`, "aria-label": `${question.prompt} (${title(round, index)})` },
      rounds.length > 1 && h("small", title(round, index)),
      h("h3", question.prompt),
      judgeSuggests(question.suggestion, [question.reason, ...question.evidence]),
      changes.length > 0 && h("small", `If ${question.kind === "same" ? "yes" : "no"}, ${listed(changes)}.`),
      h("div.buttons", reply("danger", "No", "no"), reply("yes", "Yes", "yes")),
    );
  };
  return open.length
    ? [open.slice(0, QUESTIONS_SHOWN).map(card), more(open.length - QUESTIONS_SHOWN, "question")]
    : h("p.panel", "Nothing is left to settle.");
}

/**
 * @param {SheetRuling[]} rulings
 * @param {Settle} settle
 */
function settled(rulings, settle) {
  /** @param {SheetRuling} ruling */
  const row = (ruling) => {
    const told = inWords(ruling);
    const undo = () => settle(rulings.filter((other) => other !== ruling));
    return h(
      "li",
      { key: told },
      h("span", told),
      button("quiet", "Undo", undo, { "aria-label": `Undo: ${told}` }),
    );
  };
  const file = JSON.stringify({ format: "visualeyes-judge rulings", version: 1, rulings }, null, 1);
  return h(
    "section.panel",
    h("h2", "Settled"),
    h("ul.settled", rulings.map(row)),
    h(
      "a",
      { href: `data:application/json,${encodeURIComponent(file)}`, download: "rulings.json" },
      "Save these rulings",
    ),
  );
}

/** @param {SheetRuling} ruling */
function inWords(ruling) {
  for (const [kind, verdict] of Object.entries(RULED)) {
    if (kind in ruling) return `${listed([ruling[kind]].flat().map((text) => `“${text}”`))} ${verdict}`;
  }
  throw new Error(`A ruling of an unknown kind: ${JSON.stringify(ruling)}`);
}

/**
 * @param {Round} round
 * @param {number} index
 */
function title(round, index) {
  return `Round ${index + 1}${round.category ? `: ${round.category}` : ""}`;
}

/**
 * @param {Scores} result
 * @param {Round} round
 * @param {number} index
 */
function answers({ game, rounds }, round, index) {
  /** @param {ScoredAnswer} answer */
  const answer = ({ text, score, reason }) =>
    h(
      "li",
      h("bdi", text || "(blank)"),
      score > 0 &&
        h("b.gain", { class: { bad: GAMES[game].hasPenalties } }, `+${counted(score, GAMES[game].unit)}`),
      h("small", reason),
    );
  /** @param {[string, ScoredAnswer[]]} entry */
  const sheet = ([name, written]) =>
    h("li.card", { key: name }, h("h3", h("bdi", name)), h("ul.judged", written.map(answer)));
  /** @param {PopularGroup} group */
  const popular = ({ label, players }) => h("li", h("bdi", label), h("b", players.toLocaleString("en")));
  const sheets = Object.entries(round.answers ?? {});
  return h(
    "details.panel",
    { open: rounds.length === 1 },
    h("summary", title(round, index)),
    round.answers
      ? h("ul.sheets", sheets.slice(0, PLAYERS_SHOWN).map(sheet))
      : h("ul.phrases", { "aria-label": "Most written" }, round.popular.map(popular)),
    more(sheets.length - PLAYERS_SHOWN, "player"),
  );
}
