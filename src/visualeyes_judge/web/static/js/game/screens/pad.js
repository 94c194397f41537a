// The two phases in which players type: Fast Play, and writing in secret.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";
import { focus } from "../../page.js";
import { button, keepFocus, pair, picture, submitting, who } from "../../pieces.js";
import { counted, listed } from "../../words.js";
import { latestDecision } from "./decisions.js";
import { diceTray } from "./dice.js";
import { tieBreak, waitingFor } from "./turns.js";
import { bigVote, claimCards, voteCards } from "./votes.js";

/** @import { Child } from "../../draw.js" */
/** @import { Screen } from "../frame.js" */
/** @import { Session } from "../session.js" */
/** @import { Line } from "../typed.js" */
/** @import { OpenClaim } from "../../protocol.js" */

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function racing(s) {
  const { view } = s;
  const claims = claimCards(s);
  const mayClaim = isSeated(s) && (view.tied.length === 0 || view.tied.some((player) => player === view.you));
  const pass = s.choice("Pass");
  const { toCast, toWatch } = voteCards(s);
  /** @param {OpenClaim} claim */
  const won = (claim) =>
    h(
      "li",
      { key: claim.number },
      pair(view.pictures, claim.dice),
      h("bdi", claim.text),
      who(s, claim.player),
    );
  return {
    title: view.tied.length ? "Tie-break!" : "Spot a phrase, fast!",
    hint: mayClaim ? "Tap its two dice, and type it" : (tieBreak(s) ?? "Two pictures make a phrase"),
    stage: bigVote(s) || [
      diceTray(s),
      h("div.cards", claims.toWatch, toWatch),
      phraseSheet(s),
      offTheSheet(s),
      view.won.length > 0 && h("ul.phrases.won", { "aria-label": "Won this round" }, view.won.map(won)),
    ],
    dock: [
      latestDecision(s),
      toCast,
      claims.toAnswer,
      mayClaim && answerBox(s, "Claim", "Your phrase"),
      pass ? button("quiet", "Pass: I see no more", () => s.act(pass)) : waitingFor(s),
    ],
  };
}

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function writing(s) {
  const { view, typed } = s;
  const { draft } = typed.now;
  const { hasDice, writing: heading } = GAMES[view.game];
  const full = typed.sheet.length >= view.sheet_size && !draft.replaces;
  const done = s.choice("Done");
  const finish = async () => (await typed.handInAll()) && done && s.act(done);
  const notDone = view.legal.includes("NotDone");
  const label = hasDice
    ? "Your phrase"
    : `Answer ${Math.min(typed.sheet.length + 1, view.sheet_size)} of ${view.sheet_size}`;
  return {
    ...heading,
    stage: [
      hasDice ? diceTray(s) : h("p.category", { class: { large: s.isScreen } }, view.category),
      isSeated(s) && (hasDice ? phraseSheet(s) : threeLines(s)),
      offTheSheet(s),
    ],
    dock: isSeated(s) && [
      (!full || draft.text) &&
        answerBox(s, draft.replaces ? "Change" : "Add", draft.replaces ? "Your new answer" : label),
      done
        ? button(full ? "primary" : "quiet", "I'm done", finish)
        : h(
            "div.buttons",
            waitingFor(s),
            notDone && button("quiet", "Not done yet", () => s.act({ type: "NotDone" })),
          ),
    ],
  };
}

/** @param {Session} s */
function isSeated({ view }) {
  return view.seats.some((seat) => seat.id === view.you);
}

/**
 * @param {Session} s
 * @param {string} verb
 * @param {string} label
 */
function answerBox(s, verb, label) {
  const { draft } = s.typed.now;
  // The box stays, with its focus and its text, while the game is paused or open claims hold the last dice.
  const isShut = s.view.paused || (s.view.phase === "racing" && !s.view.legal.includes("Claim"));
  const chosen = draft.dice.map((die) => picture(s.view.pictures[die]));
  return h(
    "form.answer-box",
    { onSubmit: submitting(() => s.typed.handIn()) },
    chosen.length > 0 && h("span.chosen", { "aria-hidden": true }, chosen),
    h("input", {
      id: "answer",
      value: draft.text,
      onInput: (event) => s.typed.change({ text: event.currentTarget.value }),
      "aria-label": label,
      placeholder: label,
      maxlength: 200,
      autocomplete: "off",
      autocapitalize: "none",
      enterkeyhint: "send",
    }),
    h("button.primary", { ...keepFocus, disabled: isShut }, verb),
  );
}

/** @param {Session} s */
function threeLines(s) {
  const { sheet } = s.typed;
  const lines = Array.from({ length: Math.max(s.view.sheet_size, sheet.length) }, (_, line) =>
    sheet[line] ? entry(s, sheet[line]) : h("li.blank", h("span.unseen", "blank")),
  );
  return h("ol.lines", { "aria-label": "Your answers" }, lines);
}

/** @param {Session} s */
function phraseSheet(s) {
  const { sheet } = s.typed;
  const newestFirst = [...sheet].reverse().map((written) => entry(s, written));
  return (
    sheet.length > 0 &&
    h("ul.written", { "aria-label": `Your ${counted(sheet.length, "phrase")}` }, newestFirst)
  );
}

/**
 * @param {Session} s
 * @param {Line} line
 */
function entry(s, line) {
  const { text, dice, pending } = line;
  const label = [pair(s.view.pictures, dice), h("bdi", text)];
  if (pending) return h("li.entry", { key: text, class: { pending } }, label, h("small", "sending…"));
  const editing = s.typed.now.draft.replaces === text;
  const edit = () => {
    if (editing) s.typed.clear();
    else s.typed.edit(line);
    focus("#answer");
  };
  return h(
    "li.entry",
    { key: text, class: { editing } },
    button("edit", label, edit, { "aria-label": `Change ${text}`, "aria-pressed": editing }),
    button("remove", "×", () => s.typed.erase(line), { "aria-label": `Erase ${text}`, ...keepFocus }),
  );
}

/**
 * What was set aside or erased, and its way back.
 * @param {Session} s
 */
function offTheSheet({ typed }) {
  const { aside, erased } = typed.now;
  /** @type {(text: Child, label: string, what: string, back: () => void) => Child} */
  const loose = (text, label, what, back) =>
    h(
      "li.entry.loose",
      { key: `${label} ${what}` },
      text,
      button("link", label, back, { "aria-label": `${label} ${what}`, ...keepFocus }),
    );
  const gone = erased.filter((line) => !typed.sheet.some(({ text }) => text === line.text));
  const items = [
    ...aside.map((draft) => loose(h("bdi", draft.text), "Finish", draft.text, () => typed.takeUp(draft))),
    ...gone.map((line) =>
      loose(h("s", h("bdi", line.text)), "Put back", line.text, () => typed.putBack(line)),
    ),
  ];
  return items.length > 0 && h("ul.written", { key: "loose", "aria-label": "Not on your sheet" }, items);
}

/**
 * What was typed for a round that has closed without it.
 * @param {Session} s
 */
export function missedNote({ typed }) {
  const { missed } = typed.now;
  return (
    missed.length > 0 &&
    h(
      "div.missed-note",
      { role: "status" },
      h("p", "The round closed without ", h("bdi", listed(missed.map((text) => `“${text}”`))), "."),
      button("remove", "×", () => typed.forgetMissed(), { "aria-label": "Dismiss", ...keepFocus }),
    )
  );
}
