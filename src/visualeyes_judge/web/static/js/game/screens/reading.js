// The reveal: who matched and why. Tapping one answer, or two, offers the votes that can be called on them.

import { h } from "../../draw.js";
import { button, pair, who } from "../../pieces.js";
import { counted } from "../../words.js";
import { waitingFor } from "./turns.js";
import { doubtCard, GROUNDS, offer, voteCards } from "./votes.js";

/** @import { Child } from "../../draw.js" */
/** @import { Screen } from "../frame.js" */
/** @import { Session } from "../session.js" */
/** @import { Action, RulingKind, Seat, ShownAnswer } from "../../protocol.js" */

// More of the judge's doubts would push the answers off a phone. The next appears as one is settled.
const DOUBTS_SHOWN = 2;

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function reading(s) {
  const { view } = s;
  /** @param {string} text */
  const onShow = (text) =>
    !view.reader || view.answers.some((a) => a.player === view.reader && a.text === text);
  const doubts = view.doubts.filter((doubt) => doubt.texts.some(onShow)).slice(0, DOUBTS_SHOWN);
  const { toCast, toWatch } = voteCards(s);
  const accept = s.choice("Accept");
  const moveOn = accept
    ? button("primary", "Looks right", () => s.act(accept), { key: accept.number })
    : waitingFor(s);
  const cards = h(
    "div.cards",
    toWatch,
    doubts.map((doubt) => doubtCard(s, doubt)),
  );
  return {
    ...(view.reader ? oneSheet(s, view.reader, cards) : allSheets(s, cards)),
    dock: toCast || (s.picked.length > 0 ? objections(s) : moveOn),
  };
}

/**
 * Eye to Eye: the matches, then what each player takes blocks for.
 * @param {Session} s
 * @param {Child} cards
 */
function allSheets(s, cards) {
  const { view } = s;
  const shared = view.answers.filter((answer) => answer.outcome === "shared");
  const groups = [...groupedBy("group", shared).values()].sort((a, b) => b.length - a.length);
  const blocks = groupedBy(
    "player",
    view.answers.filter(({ score }) => score),
  );
  const matches = groups.map((answers, order) => match(s, answers, order));
  const misses = [...blocks.values()].map((answers, order) => unmatched(s, answers, groups.length + order));
  /** @type {(title: string, items: Child[]) => Child} */
  const section = (title, items) =>
    items.length > 0 && h("section", h("h2.label", title), h("ul.matches", items));

  const played = view.answers.some(({ player }) => player === view.you);
  const mine = blocks.get(view.you)?.length;
  const verdict = mine ? `That's ${counted(mine, "block")} for you` : "You matched them all!";
  return {
    title: played ? verdict : view.category,
    hint: played && view.category,
    stage: [
      cards,
      section("Eye to eye", matches),
      section("No match: a block each", misses),
      !s.isScreen && h("p.hint", "Did the judge get one wrong? Tap the two answers."),
    ],
  };
}

/**
 * A Map of lists. Phones that cannot be updated may lack `Map.groupBy`.
 * @param {"group" | "player"} field
 * @param {ShownAnswer[]} answers
 */
function groupedBy(field, answers) {
  /** @type {Map<string | number | null, ShownAnswer[]>} */
  const groups = new Map(answers.map((answer) => [answer[field], []]));
  for (const answer of answers) groups.get(answer[field])?.push(answer);
  return groups;
}

/**
 * @param {Session} s
 * @param {ShownAnswer[]} answers
 * @param {number} order
 */
function match(s, answers, order) {
  /** @type {(a: ShownAnswer) => (b: ShownAnswer) => boolean} */
  const alike = (a) => (b) => a.text.toLowerCase() === b.text.toLowerCase();
  const spellings = answers.filter((answer) => answers.find(alike(answer)) === answer);
  const variant = spellings[1];
  return h(
    "li.card.match",
    { key: answers[0].text, style: { "--order": order } },
    h(
      "div.answers",
      spellings.map(({ text }) => answerButton(s, text)),
    ),
    h(
      "p.voters",
      answers.map(({ player }) => who(s, player)),
    ),
    variant && h("p.why", h("bdi", `'${variant.text}'`), `: ${variant.reason}`),
  );
}

/**
 * @param {Session} s
 * @param {ShownAnswer[]} answers
 * @param {number} order
 */
function unmatched(s, answers, order) {
  const { player } = answers[0];
  /** @param {ShownAnswer} answer */
  const shown = ({ text, outcome }) =>
    outcome === "blank" ? h("span.answer.blank", "blank") : answerButton(s, text);
  return h(
    "li.card.alone",
    { key: player, style: { "--order": order } },
    who(s, player),
    h("div.answers", answers.map(shown)),
    h("b.gain.bad", `+${answers.length}`, h("span.unseen", answers.length > 1 ? " blocks" : " block")),
  );
}

/**
 * Slow Play: the sheet that is being read, and the others below it.
 * @param {Session} s
 * @param {string} reader
 * @param {Child} cards
 */
function oneSheet(s, reader, cards) {
  const { view } = s;
  /** @param {string} player */
  const sheetOf = (player) => view.answers.filter((answer) => answer.player === player);
  const others = view.seats.filter(({ id }) => id !== reader && sheetOf(id).length > 0);
  /** @param {Seat} seat */
  const other = ({ id }) =>
    h(
      "li.card.alone",
      { key: id },
      who(s, id),
      h(
        "div.answers",
        sheetOf(id).map(({ text }) => answerButton(s, text)),
      ),
    );
  return {
    title: reader === view.you ? "Your phrases" : `${s.name(reader)}'s phrases`,
    hint: s.isScreen ? "Any objections?" : "Tap one to object to it",
    stage: [
      !s.isScreen && cards,
      h(
        "ul.matches",
        { key: reader },
        sheetOf(reader).map((answer, order) => phrase(s, answer, order)),
      ),
      s.isScreen && cards,
      h(
        "p.roll",
        { role: "img", "aria-label": `The dice: ${view.pictures.map(({ name }) => name).join(", ")}` },
        view.pictures.map(({ emoji }) => h("span", emoji)),
      ),
      !s.isScreen &&
        others.length > 0 &&
        h("details.panel", h("summary", "Everyone else's"), h("ul.matches", others.map(other))),
    ],
  };
}

/**
 * @param {Session} s
 * @param {ShownAnswer} answer
 * @param {number} order
 */
function phrase(s, answer, order) {
  return h(
    "li.card.phrase",
    { key: answer.text, class: { struck: !answer.score }, style: { "--order": order } },
    h("div.answers", pair(s.view.pictures, answer.dice ?? answer.best_dice), answerButton(s, answer.text)),
    h("b.gain", { class: { none: !answer.score } }, `+${answer.score}`),
    !answer.score && h("p.why", answer.reason),
  );
}

/**
 * @param {Session} s
 * @param {string} text
 */
function answerButton(s, text) {
  if (s.isScreen && !s.isHost) return h("bdi.answer", text);
  const picked = s.picked.includes(text);
  const toggle = () => {
    s.picked = picked ? s.picked.filter((other) => other !== text) : [...s.picked.slice(-1), text];
    s.redraw();
  };
  return button("answer", h("bdi", text), toggle, { key: text, "aria-pressed": picked });
}

/**
 * What can be done about the tapped answers: by a vote, or at once by the host.
 * @param {Session} s
 */
function objections(s) {
  const { view, picked } = s;
  const [first, second] = picked.flatMap((text) => view.answers.find((answer) => answer.text === text) ?? []);
  const clear = () => {
    s.picked = [];
    s.redraw();
  };
  /** @type {(kind: string, label: string, action: Action) => Child} */
  const vote = (kind, label, action) =>
    view.legal.includes(action.type) && button(kind, label, async () => (await s.act(action)) && clear());
  /** @type {(label: string, kind: RulingKind) => Child} */
  const rule = (label, kind) => {
    const ruling = { kind, answers: picked, category: view.category };
    return (
      s.isHost &&
      h(
        "p.overrule",
        "As host: ",
        button("link", label, async () => (await s.host({ type: "Overrule", ruling })) && clear()),
      )
    );
  };
  /** @type {(question: string, buttons?: Child, hostRuling?: Child) => Child} */
  const panel = (question, buttons, hostRuling) => [
    h("p.question", question),
    h("div.buttons.small", button("quiet", "Cancel", clear), buttons),
    hostRuling,
  ];

  if (second) {
    const joined = first.group === second.group;
    return panel(
      `Are “${first.text}” and “${second.text}” ${joined ? "different answers" : "the same answer"}?`,
      vote("primary", "Call a vote", { type: "AskSame", a: first.text, b: second.text }),
      joined ? rule("rule them different", "split") : rule("rule them the same", "merge"),
    );
  }
  if (!view.reader) return panel(`Now tap an answer to compare with “${first.text}”.`);
  const struck = first.outcome === "rejected";
  const challenges = GROUNDS.map(({ grounds, label }) =>
    vote("danger", label, { type: "Challenge", text: first.text, grounds }),
  );
  return panel(
    `Object to “${first.text}”, or tap another to compare.`,
    struck
      ? offer(s, "primary", "Appeal", s.choice("Appeal", { text: first.text }))
      : first.player !== view.you && challenges,
    struck ? rule("allow it", "accept") : rule("strike it out", "reject"),
  );
}
