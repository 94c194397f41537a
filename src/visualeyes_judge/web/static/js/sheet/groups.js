// The second tab: a round's groups by size, each with what the judge suggests about it, and the host's edits.

import { h } from "../draw.js";
import { GAMES } from "../games.js";
import { focus } from "../page.js";
import { button, field, select } from "../pieces.js";
import { counted, listed } from "../words.js";
import { isolated, look, paged, quoted, search, view } from "./view.js";
import { addRulings, changeReading, edit, host } from "./work.js";

/** @import { Group, GroupSpelling, RoundGroups, SheetQuestion } from "../protocol.js" */
/** @import { Review } from "./work.js" */

const NAMED = 4; // Of a spelling's writers, before the rest are asked for.

/** @param {Review} review */
export function groupsTab(review) {
  view.round = Math.min(view.round, review.rounds.length);
  const asked = review.rounds.reduce((sum, { questions }) => sum + questions.length, 0);
  /** @type {(readonly [number, string])[]} */
  const choices = review.rounds.map((round, less) => [less + 1, titleOf(round, less + 1)]);
  choices.push([0, `Questions from every round (${asked.toLocaleString("en")})`]);
  const next = view.round > 0 && view.round < review.rounds.length;
  return [
    h("h2.unseen", { tabindex: -1 }, "Groups"),
    h("label.round", h("span.unseen", "Round"), select(choices, view.round, goToRound)),
    view.round ? groups(review, review.rounds[view.round - 1]) : everyQuestion(review),
    button("primary", next ? "Next round" : "See the results", () => {
      if (next) goToRound(view.round + 1);
      else look({ tab: "results" });
      scrollTo(0, 0);
      focus("main h2", { preventScroll: true });
    }),
  ];
}

/** @param {number} round */
function goToRound(round) {
  look({ round, ticked: [], shown: {}, searches: {} });
}

/**
 * @param {RoundGroups} round
 * @param {number} number
 */
function titleOf({ category }, number) {
  return `Round ${number}${category ? `: ${category.slice(0, 200)}` : ""}`;
}

/**
 * @param {Review} review
 * @param {RoundGroups} round
 */
function groups(review, round) {
  view.ticked = view.ticked.filter((label) => round.groups.some((group) => group.label === label));
  // A question on two groups stands with the smaller, which has the most to gain.
  const places = new Map(round.groups.map((group, place) => [group.label, place]));
  /** @type {SheetQuestion[][]} */
  const questions = round.groups.map(() => []);
  for (const question of round.questions) {
    questions[Math.max(...question.texts.map((text) => places.get(text) ?? 0))].push(question);
  }
  const all = round.groups.map((group, place) => ({ group, asked: questions[place] }));
  const toCheck = all.filter(
    ({ group, asked }) =>
      asked.length > 0 || group.suggestion || group.spellings.some(({ part }) => part > 0),
  );
  const [box, matches] = search("Find an answer or a player");
  const found = (view.onlyToCheck ? toCheck : all).filter(
    ({ group }) =>
      view.ticked.includes(group.label) ||
      matches([group.label]) ||
      group.spellings.some(({ text, players }) =>
        matches([text, ...players.map((seat) => review.players[seat])]),
      ),
  );
  const [first, more] = paged("groups", found);
  const onChange = () => look({ onlyToCheck: !view.onlyToCheck });
  return [
    category(review, round),
    h(
      "div.tools",
      box,
      h(
        "label.tick",
        h("input", { type: "checkbox", checked: view.onlyToCheck, onChange }),
        `Only suggestions (${toCheck.length.toLocaleString("en")})`,
      ),
    ),
    h(
      "p.hint",
      found.length
        ? `${counted(found.length, "group")}. Tick two or more to join them.`
        : "No group to show.",
    ),
    h(
      "ul.groups",
      first.map(({ group, asked }) => card(review, group, asked, matches)),
    ),
    more,
  ];
}

/**
 * Rulings keep to a round's category, so the host can name one that the sheet lacks, or has wrong.
 * @param {Review} review
 * @param {RoundGroups} round
 */
function category(review, round) {
  let [place, number] = [0, view.round];
  while (number > review.sheets[place].rounds) number -= review.sheets[place++].rounds;
  const sheet = host.work.sheets[place];
  /** @param {string} text */
  const name = (text) =>
    changeReading(sheet, `Named round ${view.round}`, {
      categories: { ...sheet.reading.categories, [number]: text },
    });
  const box = h("input", {
    key: `${view.round} ${round.category}`,
    defaultValue: round.category ?? "",
    maxLength: 200,
    onChange: (event) => name(event.currentTarget.value.trim()),
  });
  return round.category
    ? h("details.category", { key: view.round }, h("summary", "Change the category"), field("Category", box))
    : field("Name this round's category, or your edits will hold in every category", box);
}

/**
 * Whether an edit of one of these answers is on its way.
 * @param {string[]} texts
 */
function isPending(texts) {
  const named = host.pending.flatMap(({ wish: { edit, more } }) =>
    edit ? Object.values(edit) : more && "add" in more ? more.add.flatMap(Object.values) : [],
  );
  return named.flat().some((text) => texts.includes(text));
}

/**
 * @param {Review} review
 * @param {Group} group
 * @param {SheetQuestion[]} asked
 * @param {(texts: string[]) => boolean} matches
 */
function card(review, group, asked, matches) {
  const { label, outcome, spellings, suggestion } = group;
  const [round, answer, named] = [view.round, spellings[0].text, quoted(label)];
  const isTicked = view.ticked.includes(label);
  const counts = outcome === "shared" || outcome === "unique";
  const tick = () =>
    look({ ticked: isTicked ? view.ticked.filter((own) => own !== label) : [...view.ticked, label] });
  const restore = () => edit(`Let ${named} count`, { type: "RestoreGroup", round, answer });
  const reject = () => edit(`Voided ${named}`, { type: "VoidGroup", round, answer });
  /** @param {GroupSpelling} spelling */
  const writers = (spelling) => whoWrote(review, spelling, matches);
  const isPlain = spellings.length === 1 && answer === label;
  // A suggestion is never folded away, and under "Only suggestions" the sure spellings are.
  const sure = spellings.filter(({ part }) => part === 0);
  const [first, more] = paged(`spellings of ${label}`, sure, view.onlyToCheck ? 1 : 12);
  const suggested = spellings.slice(sure.length);
  const rows = (/** @type {GroupSpelling[]} */ some) =>
    some.length > 0 &&
    h(
      "ul.spellings",
      some.map((own) => spellingRow(group, own, writers(own))),
    );
  return h(
    "li.card.group",
    {
      key: label,
      "aria-label": label,
      class: {
        void: !counts,
        ticked: isTicked,
        pending: isPending([label, ...spellings.map(({ text }) => text)]),
      },
      "data-stop": label,
    },
    h(
      "div.row",
      h(
        "label.tick",
        h("input", { type: "checkbox", checked: isTicked, disabled: outcome === "blank", onChange: tick }),
        h("h3", h("bdi", label)),
        h("b.count", counted(group.players, "player")),
        outcomeTag(review, group),
      ),
      isTicked && view.ticked.length > 1 && button("small.go", "Join", joinTicked),
      counts
        ? button("small", "Void", reject, { key: "void", "aria-label": `Void ${named}` })
        : button("small", "Restore", restore, { key: "void", "aria-label": `Restore ${named}` }),
    ),
    isPlain ? writers(spellings[0]) : [rows(first), more, h("div", rows(suggested))],
    suggestion &&
      h(
        "div.suggestion.suggested",
        h("span", h("b", "Voided as the judge suggested: "), suggestion),
        button("small", "Agree", reject, { "aria-label": `Agree that ${named} is void` }),
      ),
    asked.map((question) => questionRow(review, question)),
  );
}

/**
 * @param {Review} review
 * @param {Group} group
 */
function outcomeTag({ game }, { outcome }) {
  const { hasPenalties, unit } = GAMES[game];
  if (outcome === "unique") return h("small.gain", { class: { bad: hasPenalties } }, `+1 ${unit}`);
  return outcome !== "shared" && h("small.gain.none", outcome === "blank" ? "a blank" : "void");
}

/**
 * Those whom the host is looking for come first.
 * @param {Review} review
 * @param {GroupSpelling} spelling
 * @param {(texts: string[]) => boolean} matches
 */
function whoWrote(review, { text, players }, matches) {
  const names = players.map((seat) => review.players[seat]);
  const sought = new Set(names.filter((name) => matches([name])));
  const [first, more] = paged(
    `writers of ${text}`,
    [...new Set([...sought, ...names])],
    names.length > NAMED + 2 ? NAMED : NAMED + 2,
  );
  return h("small.writers", first.map(isolated).join(", "), more);
}

/**
 * @param {Group} group
 * @param {GroupSpelling} spelling
 * @param {ReturnType<h>} writers
 */
function spellingRow({ label, spellings }, spelling, writers) {
  const { text, part, difference, players } = spelling;
  const [round, named] = [view.round, quoted(text)];
  const isSuggested = part > 0 && spellings.find((own) => own.part === part) === spelling;
  const takeOut = () => edit(`Took ${named} out`, { type: "TakeAnswerOut", round, answer: text });
  const agree = () =>
    edit(`Kept ${named} with ${quoted(label)}`, {
      type: "JoinGroups",
      round,
      answers: [spellings[0].text, text],
    });
  return h(
    "li.row",
    { key: text, class: { suggested: part > 0 } },
    h(
      "div",
      h("bdi", text),
      h("b.count", players.length.toLocaleString("en")),
      difference && h("small.why", difference.replace("the table's ruling", "your ruling")),
      writers,
    ),
    isSuggested &&
      button("small", "Agree", agree, { "aria-label": `Agree that ${named} is ${quoted(label)}` }),
    spellings.length > 1 && button("small", "Take out", takeOut, { "aria-label": `Take out ${named}` }),
  );
}

export function joinTicked() {
  const answers = view.ticked;
  if (answers.length < 2) return;
  look({ ticked: [] });
  const named = answers.length > 3 ? counted(answers.length, "group") : listed(answers.map(quoted));
  return edit(`Joined ${named}`, { type: "JoinGroups", round: view.round, answers });
}

/**
 * The highest stakes come first, so a host of a crowd can answer a few and stop.
 * @param {Review} review
 */
function everyQuestion(review) {
  const open = review.rounds
    .flatMap((round, less) => round.questions.map((question) => ({ question, round, number: less + 1 })))
    .sort((a, b) => b.question.stakes - a.question.stakes);
  const [first, more] = paged("questions", open, 20);
  const cards = first.map(({ question, round, number }) =>
    h(
      "li.card.group",
      { key: `${number} ${question.id}`, "data-stop": "" },
      h("small", titleOf(round, number)),
      questionRow(review, question),
    ),
  );
  const hint = open.length
    ? "Those that matter most to the standings come first."
    : "Nothing is left to ask.";
  return [h("p.hint", hint), h("ul.groups", cards), more];
}

/**
 * @param {Review} review
 * @param {SheetQuestion} question
 */
function questionRow({ game }, question) {
  const { kind, texts, changes, agreement } = question;
  const named = listed(texts.map(quoted));
  const prompt = kind === "same" ? `Are ${named} the same answer?` : question.prompt;
  /** @type {(said: string, answer: "yes" | "no") => unknown} */
  const rule = (said, answer) => addRulings(said, { add: [question.rulings[answer]] });
  const yes = () => rule(kind === "same" ? `Joined ${named}` : `Let ${named} count`, "yes");
  const no = () => rule(kind === "same" ? `Kept ${named} apart` : `Voided ${named}`, "no");
  const moved = Object.entries(changes);
  const stakes =
    moved.length > 3
      ? [`${counted(moved.length, "player")}' totals change`]
      : moved.map(
          ([name, by]) =>
            `${isolated(name)} ${by > 0 ? "gets" : "loses"} ${counted(Math.abs(by), GAMES[game].unit)}`,
        );
  if (agreement) stakes.push(`agreement rises by ${agreement.toLocaleString("en")} in all`);
  return h(
    "div.suggestion",
    { key: question.id, role: "group", "aria-label": prompt, class: { pending: isPending(texts) } },
    h(
      "span",
      h("b", prompt),
      h(
        "small",
        `The judge suggests ${question.suggestion ? "yes" : "no"}: ${question.reason.replace(/\.$/, "")}.`,
        stakes.length > 0 && ` If ${kind === "same" ? "yes" : "no"}, ${listed(stakes)}.`,
      ),
    ),
    h("div.row", button("small", "No", no), button("small", "Yes", yes)),
  );
}
