// What a tap on a revealed answer brings: the judge's reason, the votes that can be called, and the host's say.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";
import { button } from "../../pieces.js";
import { GROUNDS } from "./votes.js";

/** @import { Child } from "../../draw.js" */
/** @import { Session } from "../session.js" */
/** @import { Action, HostAction, RulingKind, ShownAnswer } from "../../protocol.js" */

/**
 * The answer that a player has tapped. With `comparing` they are looking for its match, and `other` is that.
 * @typedef {{ text: string, comparing?: boolean, other?: string }} Picked
 */

/**
 * @param {Session} s
 * @param {string} text
 * @param {Child} label
 */
export function answerButton(s, text, label = h("bdi", text)) {
  if (s.isScreen && !s.isHost) return h("span.answer", label);
  const picked = s.picked?.text === text;
  return button("answer", label, () => s.pick(picked ? null : { text }), {
    key: text,
    "aria-pressed": picked,
  });
}

/**
 * The one thing to say about an answer of one's own.
 * @param {Session} s
 * @param {ShownAnswer} answer
 */
export function ownObjection(s, answer) {
  const { text, outcome } = answer;
  if (outcome === "shared") return voidVote(s, "quiet", "Doesn't fit?", text);
  const compare = () => s.pick({ text, comparing: true });
  return outcome === "unique" && candidates(s, answer).length > 0 && button("ask", "Mine matches…", compare);
}

/**
 * The panel for the tapped answer.
 * @param {Session} s
 */
export function objections(s) {
  const { view, picked } = s;
  const named = view.answers.filter(({ text }) => text === picked?.text);
  const answer = named.find(({ player }) => player === view.you) ?? named[0];
  if (!picked || !answer) return null;
  const { text } = answer;
  /** @type {(question: Child, ...content: Child[]) => Child} */
  const panel = (question, ...content) =>
    h(
      "section.objections",
      { key: `${text} ${picked.comparing} ${picked.other}`, tabindex: -1 },
      h(
        "header",
        h("p.question", question),
        button("remove", "×", () => s.pick(null), { "aria-label": "Close" }),
      ),
      content,
    );

  const other = view.answers.find((each) => each.text === picked.other);
  if (other) {
    const joined = other.group === answer.group;
    return panel(
      `Are “${text}” and “${other.text}” the same answer?`,
      mayAsk(s, answer, other) &&
        call(s, "primary", "Call a vote", { type: "AskSame", a: text, b: other.text }),
      asHost(
        rule(
          s,
          joined ? "rule them different" : "rule them the same",
          joined ? "split" : "merge",
          text,
          other.text,
        ),
      ),
    );
  }
  if (picked.comparing) {
    const choices = candidates(s, answer).map((each) =>
      compareButton(s, "candidate", h("bdi", each.text), answer, each),
    );
    return panel(`Which is the same as “${text}”?`, h("div.candidates", choices));
  }
  return panel(
    [h("bdi", `“${text}”`), h("small", answer.reason)],
    h("div.buttons.small", votesOn(s, answer)),
    asHost(hostsSay(s, answer)),
  );
}

/**
 * @param {Session} s
 * @param {ShownAnswer} answer
 */
function votesOn(s, answer) {
  const { view } = s;
  const { text } = answer;
  const others = candidates(s, answer);
  const compare = () => s.pick({ text, comparing: true });
  const parts = spellings(s, answer)
    .filter((other) => s.isHost || mayAsk(s, answer, other))
    .map((other) => compareButton(s, "quiet", `Not the same as “${other.text}”`, answer, other));
  if (GAMES[view.game].hasDice) {
    const appeal = s.choice("Appeal", { text });
    return [
      view.open_to_objection.includes(text) &&
        GROUNDS.map(({ grounds, label }) => call(s, "danger", label, { type: "Challenge", text, grounds })),
      appeal && call(s, "primary", "Appeal", appeal),
      others.length > 0 && button("ask", "Same as…", compare),
      parts,
    ];
  }
  const isMine = answer.player === view.you;
  const couldBeMine = others[0]?.player === view.you && !isIn(s, answer.group, view.you);
  const label = isMine ? "Mine matches…" : couldBeMine ? "Mine matches that" : "Same as…";
  return [
    others.length > 0 && button("ask", label, compare),
    voidVote(s, "danger", "That doesn't fit", text),
    parts,
  ];
}

/**
 * @param {Session} s
 * @param {ShownAnswer} answer
 */
function hostsSay(s, answer) {
  const { text, outcome } = answer;
  return (
    s.isHost && [
      spellings(s, answer).length > 0 && hostLink(s, "take it out of its group", { type: "TakeOut", text }),
      outcome === "rejected" ? rule(s, "allow it", "accept", text) : rule(s, "strike it out", "reject", text),
    ]
  );
}

/**
 * One answer of each other group that this one could join: the player's own, then what the judge doubts.
 * @param {Session} s
 * @param {ShownAnswer} answer
 */
function candidates(s, answer) {
  const { view } = s;
  const doubted = view.doubts
    .filter(({ texts }) => texts.includes(answer.text))
    .flatMap(({ texts }) => texts);
  /** @param {ShownAnswer} other */
  const rank = ({ player, text }) => {
    if (player === view.you && !isIn(s, answer.group, player)) return -1;
    return doubted.includes(text) ? 0 : 1;
  };
  /** @param {ShownAnswer} each */
  const stands = (each) => each.text && each.outcome !== "rejected";
  const others = view.answers
    .filter((other) => stands(answer) && stands(other) && other.group !== answer.group)
    // Joining two of a player's own answers would only make one a repeat.
    .filter((other) => !isIn(s, other.group, answer.player))
    .sort((a, b) => rank(a) - rank(b));
  return others
    .filter((other) => others.find(({ group }) => group === other.group) === other)
    .filter((other) => s.isHost || mayAsk(s, answer, other));
}

/** @type {(s: Session, group: number, player: string | null) => boolean} */
const isIn = ({ view }, group, player) => view.answers.some((a) => a.group === group && a.player === player);

/**
 * The other ways in which this answer was written.
 * @param {Session} s
 * @param {ShownAnswer} answer
 */
function spellings({ view }, answer) {
  const group = [answer, ...view.answers.filter((other) => other.group === answer.group)];
  /** @type {(a: ShownAnswer) => (b: ShownAnswer) => boolean} */
  const alike = (a) => (b) => a.text.toLowerCase() === b.text.toLowerCase();
  return group.filter((other) => other !== answer && group.find(alike(other)) === other);
}

/**
 * A vote is on two groups, or on two spellings within one.
 * @param {Session} s
 * @param {ShownAnswer} one
 * @param {ShownAnswer} other
 */
function mayAsk({ view }, one, other) {
  /** @param {string[]} texts */
  const topic = (texts) => {
    const [a, b] = texts.map((text) => view.answers.find((answer) => answer.text === text)?.group);
    return JSON.stringify((a === b ? texts.map((text) => text.toLowerCase()) : [a, b]).sort());
  };
  return view.may_call_vote && !view.closed_pairs.map(topic).includes(topic([one.text, other.text]));
}

/**
 * The host is asked whether to call a vote or to rule. For anyone else this calls the vote.
 * @param {Session} s
 * @param {string} kind
 * @param {Child} label
 * @param {ShownAnswer} one
 * @param {ShownAnswer} other
 */
function compareButton(s, kind, label, { text }, other) {
  const ask = () => vote(s, { type: "AskSame", a: text, b: other.text });
  return button(kind, label, s.isHost ? () => s.pick({ text, other: other.text }) : ask, { key: other.text });
}

/** @type {(s: Session, kind: string, label: string, text: string) => Child} */
const voidVote = (s, kind, label, text) =>
  s.view.open_to_objection.includes(text) && call(s, kind, label, { type: "AskFit", text });

/** @type {(s: Session, action: Action) => Promise<unknown>} */
const vote = async (s, action) => (await s.act(action)) && s.pick(null);

/** @type {(s: Session, kind: string, label: string, action: Action) => Child} */
const call = (s, kind, label, action) => button(kind, label, () => vote(s, action));

/** @type {(s: Session, label: string, action: HostAction) => Child} */
const hostLink = (s, label, action) =>
  s.isHost && button("link", label, async () => (await s.host(action)) && s.pick(null));

/** @type {(s: Session, label: string, kind: RulingKind, ...answers: string[]) => Child} */
const rule = (s, label, kind, ...answers) =>
  hostLink(s, label, { type: "Overrule", ruling: { kind, answers, category: s.view.category } });

/** @param {Child} links */
const asHost = (links) => links && h("p.overrule", "As host: ", links);
