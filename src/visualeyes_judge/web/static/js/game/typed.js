// Nothing typed is lost. From its first letter until the server has it, an answer is in exactly one place here,
// is shown on the screen, and outlasts a reload:
//
//   draft     in the box
//   aside     moved out of the box, to change another answer or because it came back refused
//   sending   sent, and not yet answered. It is sent again after a reload, and only ever for its own round
//   missed    its round closed first. The player is told, and it goes nowhere else
//
// An erased answer is kept too, so that it can be put back.

import { recall, remember } from "../saved.js";

/** @import { Session } from "./session.js" */
/** @import { ActionOf, Entry } from "../protocol.js" */

/**
 * An answer being typed, with its dice, and the one on the sheet that it is to replace.
 * @typedef {{ text: string, dice: number[], replaces: string | null }} Draft
 *
 * @typedef {ActionOf<"Write" | "Claim" | "Erase">} Move
 * @typedef {{ type: "Act", action: Move, game_number: number, round: number, ref: string }} Sent
 * @typedef {Pick<Entry, "text"> & { dice?: number[] | null, pending?: boolean }} Line
 *
 * `round` is the one that is open for typing, if any.
 * @typedef {{ round: string | null, draft: Draft, aside: Draft[], sending: Sent[], erased: Line[], missed: string[] }} Kept
 */

/** @type {Draft} */
const EMPTY = { text: "", dice: [], replaces: null };
/** @type {Kept} */
const NOTHING = { round: null, draft: EMPTY, aside: [], sending: [], erased: [], missed: [] };

/** @param {Draft} draft */
const isNews = ({ text, replaces }) => text.trim() !== "" && text.trim() !== replaces;

export class Typed {
  #s;
  #name;
  #kept = NOTHING;
  #isTakingDoneBack = false;

  /** @param {Session} s */
  constructor(s) {
    this.#s = s;
    this.#name = /** @type {const} */ (`typed ${s.code} ${s.view.you}`);
    this.#kept = recall(this.#name) ?? this.#kept;
    for (const sent of this.#kept.sending) this.#deliver(sent);
  }

  /** @returns {Readonly<Kept>} */
  get now() {
    return this.#kept;
  }

  /** The player's sheet as it will be once all that is sent has arrived. In Fast Play, their unsent claims. */
  get sheet() {
    /** @type {Line[]} */
    let lines = [...this.#s.view.sheet];
    for (const { action } of this.#kept.sending.filter((sent) => roundOf(sent) === this.#kept.round)) {
      const replaced = lines.findIndex(({ text }) => "replaces" in action && text === action.replaces);
      if (action.type === "Erase") lines = lines.filter(({ text }) => text !== action.text);
      else if (replaced >= 0) lines[replaced] = { ...action, pending: true };
      else if (!lines.some(({ text }) => text === action.text)) lines.push({ ...action, pending: true });
    }
    return lines;
  }

  /** Keep up with a new view. */
  follow() {
    const { view, room } = this.#s;
    const isOpen = view.phase === "writing" || view.phase === "racing";
    const round = isOpen ? roundOf({ game_number: room.game_number, round: view.round }) : null;
    const { draft, aside, missed } = this.#kept;
    if (view.phase === "waiting") {
      this.#keep(NOTHING);
    } else if (round === this.#kept.round) {
      this.#keep({ draft: { ...draft, dice: draft.dice.filter((die) => view.free_dice.includes(die)) } });
    } else {
      const left = [...aside, draft].filter(isNews).map(({ text }) => text.trim());
      this.#keep({
        round,
        draft: EMPTY,
        aside: [],
        erased: [],
        missed: [...(isOpen ? [] : missed), ...left],
      });
    }
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    this.#show({ draft: { ...this.#kept.draft, ...changes } });
  }

  /**
   * Put this in the box, and set aside what was there.
   * @param {Draft} next
   */
  takeUp(next) {
    const { draft, aside } = this.#kept;
    this.#show({ draft: next, aside: [...aside, draft].filter((each) => each !== next && isNews(each)) });
  }

  /** @param {Line} line */
  edit({ text, dice }) {
    const begun = this.#kept.aside.find(({ replaces }) => replaces === text);
    this.takeUp(begun ?? { text, dice: dice ?? [], replaces: text });
  }

  /** Empty the box. What was last set aside comes back to it. */
  clear() {
    const { aside } = this.#kept;
    this.#show({ draft: aside.at(-1) ?? EMPTY, aside: aside.slice(0, -1) });
  }

  /** Send what is in the box. */
  handIn() {
    const { draft } = this.#kept;
    this.clear();
    if (draft.text.trim()) this.#write(draft);
  }

  /**
   * Send all that is typed, and resolve to whether it was all played.
   * The clock passes `changes: false`, since half of a change is worse than the answer that it would replace.
   */
  async handInAll({ changes = true } = {}) {
    const drafts = [...this.#kept.aside, this.#kept.draft].filter(isNews);
    const held = changes ? [] : drafts.filter(({ replaces }) => replaces);
    this.#show({ draft: held.at(-1) ?? EMPTY, aside: held.slice(0, -1) });
    const played = drafts.filter((draft) => !held.includes(draft)).map((draft) => this.#write(draft));
    return (await Promise.all(played)).every(Boolean) && !isNews(this.#kept.draft);
  }

  /** @param {Line} line */
  erase(line) {
    // A change that was begun on it becomes a new answer.
    /** @type {(draft: Draft) => Draft} */
    const freed = (draft) => (draft.replaces === line.text ? { ...draft, replaces: null } : draft);
    if (this.#kept.draft.replaces === line.text && !isNews(this.#kept.draft)) this.clear();
    const { draft, aside, erased } = this.#kept;
    const others = erased.filter(({ text }) => text !== line.text);
    this.#keep({ draft: freed(draft), aside: aside.map(freed), erased: [...others, line] });
    this.#send({ type: "Erase", text: line.text });
  }

  /** @param {Line} line */
  putBack(line) {
    this.#keep({ erased: this.#kept.erased.filter((other) => other !== line) });
    this.#write({ text: line.text, dice: line.dice ?? [], replaces: null });
  }

  forgetMissed() {
    this.#show({ missed: [] });
  }

  /** @param {Draft} draft */
  #write({ text, dice, replaces }) {
    return this.#send({
      type: this.#s.view.phase === "racing" ? "Claim" : "Write",
      text: text.trim(),
      dice: dice.length === 2 ? [dice[0], dice[1]] : null,
      ...(replaces && { replaces }),
    });
  }

  /** @param {Move} action */
  #send(action) {
    const { room, view, connection } = this.#s;
    /** @type {Sent} */
    const sent = {
      type: "Act",
      action,
      game_number: room.game_number,
      round: view.round,
      ref: connection.newRef(),
    };
    this.#s.error = null;
    this.#show({ sending: [...this.#kept.sending, sent] });
    return this.#deliver(sent);
  }

  /** @param {Sent} sent */
  async #deliver(sent) {
    const answer = await this.#s.connection.send(sent);
    this.#keep({ sending: this.#kept.sending.filter((other) => other !== sent) });
    if (answer.type === "Refused") this.#takeBack(sent, answer.message);
    this.#s.redraw();
    return answer.type === "Ok";
  }

  /**
   * @param {Sent} sent
   * @param {string} why
   */
  #takeBack(sent, why) {
    const { action } = sent;
    const { round, draft, aside, missed } = this.#kept;
    const { view, lastRound } = this.#s;
    if (roundOf(sent) === round) {
      this.#s.complain(why);
      if (action.type === "Erase") return;
      const dice = (action.dice ?? []).filter((die) => view.free_dice.includes(die));
      const back = { text: action.text, dice, replaces: ("replaces" in action && action.replaces) || null };
      this.#keep(draft.text ? { aside: [...aside, back] } : { draft: back });
    } else if (action.type !== "Erase") {
      // It may have arrived in time, and only its Ok have been lost.
      const shown = [...view.answers, ...(lastRound?.answers ?? []), ...(lastRound?.won ?? [])];
      const counted = shown.some(({ player, text }) => player === view.you && text === action.text);
      if (!counted) this.#keep({ missed: [...missed, action.text] });
    }
  }

  /** @param {Partial<Kept>} changes */
  #show(changes) {
    this.#keep(changes);
    this.#s.redraw();
  }

  /** @param {Partial<Kept>} changes */
  #keep(changes) {
    this.#kept = { ...this.#kept, ...changes };
    if (!this.#s.isScreen) remember(this.#name, this.#kept);
    this.#holdTheRoundOpen();
  }

  /** Whoever is typing is not done, or the last of the others could close the round in mid-word. */
  async #holdTheRoundOpen() {
    if (this.#isTakingDoneBack || !this.#s.view.legal.includes("NotDone") || !isNews(this.#kept.draft))
      return;
    this.#isTakingDoneBack = true;
    await this.#s.connection.send({ type: "Act", action: { type: "NotDone" } });
    this.#isTakingDoneBack = false;
  }
}

/** @param {{ game_number: number, round: number }} when */
function roundOf({ game_number, round }) {
  return `${game_number} ${round}`;
}
