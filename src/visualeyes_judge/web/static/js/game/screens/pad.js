// The two phases in which players type: Fast Play, and writing in secret.

import { h } from "../../draw.js";
import { GAMES } from "../../games.js";
import { focus } from "../../page.js";
import { button, keepFocus, pair, submitting, who } from "../../pieces.js";
import { counted } from "../../words.js";
import { diceTray } from "./dice.js";
import { waitingFor } from "./turns.js";
import { claimCard, voteCards } from "./votes.js";

/** @import { Screen } from "../frame.js" */
/** @import { Draft, Session } from "../session.js" */
/** @import { Entry, OpenClaim } from "../../protocol.js" */

/** @type {Draft} */
const EMPTY = { text: "", dice: [], replaces: null };

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function racing(s) {
  const { view } = s;
  const unchallenged = view.claims.filter(
    (claim) => !view.votes.some((vote) => vote.number === claim.number),
  );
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
    hint: mayClaim ? "Tap its two dice, and type it" : "Two pictures make a phrase",
    stage: [
      diceTray(s),
      h(
        "div.cards",
        unchallenged.map((claim) => claimCard(s, claim)),
        toWatch,
      ),
      view.won.length > 0 && h("ul.phrases.won", { "aria-label": "Won this round" }, view.won.map(won)),
    ],
    dock: [
      toCast,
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
  const { view, draft } = s;
  const { hasDice, writing: heading } = GAMES[view.game];
  const full = view.sheet.length >= view.sheet_size && !draft.replaces;
  const done = s.choice("Done");
  const finish = async () => (await handIn(s)) && done && s.act(done);
  const label = hasDice
    ? "Your phrase"
    : `Answer ${Math.min(view.sheet.length + 1, view.sheet_size)} of ${view.sheet_size}`;
  return {
    ...heading,
    stage: [
      hasDice ? diceTray(s) : h("p.category", { class: { large: s.isScreen } }, view.category),
      isSeated(s) && (hasDice ? phraseSheet(s) : threeLines(s)),
    ],
    dock: isSeated(s) && [
      (!full || draft.text) &&
        answerBox(s, draft.replaces ? "Change" : "Add", draft.replaces ? "Your new answer" : label),
      done ? button(full ? "primary" : "quiet", "I'm done", finish) : waitingFor(s),
    ],
  };
}

/**
 * Send what is in the box, if anything. It is cleared at once for the next answer, and put back if refused.
 * @param {Session} s
 */
export async function handIn(s) {
  const { text, dice, replaces } = s.draft;
  if (!text.trim()) return true;
  const type = s.view.phase === "racing" ? "Claim" : "Write";
  const sending = s.act({
    type,
    text: text.trim(),
    dice: dice.length === 2 ? [dice[0], dice[1]] : null,
    ...(replaces && { replaces }),
  });
  s.setDraft(EMPTY);
  const played = await sending;
  if (!played && !s.draft.text)
    s.setDraft({ text, replaces, dice: dice.filter((die) => s.view.free_dice.includes(die)) });
  return played;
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
  const chosen = s.draft.dice.map((die) => s.view.pictures[die].emoji).join("");
  return h(
    "form.answer-box",
    { onSubmit: submitting(() => handIn(s)) },
    chosen && h("span.chosen", { "aria-hidden": true }, chosen),
    h("input", {
      id: "answer",
      value: s.draft.text,
      onInput: (event) => s.setDraft({ text: event.currentTarget.value }),
      "aria-label": label,
      placeholder: label,
      maxlength: 200,
      autocomplete: "off",
      autocapitalize: "none",
      enterkeyhint: "send",
    }),
    h("button.primary", keepFocus, verb),
  );
}

/** @param {Session} s */
function threeLines(s) {
  const { sheet, sheet_size } = s.view;
  const lines = Array.from({ length: sheet_size }, (_, line) =>
    sheet[line] ? entry(s, sheet[line]) : h("li.blank", h("span.unseen", "blank")),
  );
  return h("ol.lines", { "aria-label": "Your answers" }, lines);
}

/** @param {Session} s */
function phraseSheet(s) {
  const { sheet } = s.view;
  const newestFirst = [...sheet].reverse().map((written) => entry(s, written));
  return (
    sheet.length > 0 &&
    h("ul.written", { "aria-label": `Your ${counted(sheet.length, "phrase")}` }, newestFirst)
  );
}

/**
 * @param {Session} s
 * @param {Entry} entry
 */
function entry(s, { text, dice }) {
  const editing = s.draft.replaces === text;
  const edit = () => {
    s.setDraft(editing ? EMPTY : { text, dice: dice ?? [], replaces: text });
    focus("#answer");
  };
  const erase = () => {
    if (editing) s.setDraft(EMPTY);
    s.act({ type: "Erase", text });
  };
  return h(
    "li.entry",
    { key: text, class: { editing } },
    button("edit", [pair(s.view.pictures, dice), h("bdi", text)], edit, {
      "aria-label": `Change ${text}`,
      "aria-pressed": editing,
    }),
    button("remove", "×", erase, { "aria-label": `Erase ${text}`, ...keepFocus }),
  );
}
