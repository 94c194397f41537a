// One browser's time at a table: the latest State, and what the player is in the middle of.
// Every screen is a function of this object, which it calls `s`.

import { draw } from "../draw.js";
import { ROOT, request } from "../http.js";
import { announce, find, findAll, focus } from "../page.js";
import { runCountdowns } from "./countdown.js";
import { focusDock, frame } from "./frame.js";
import { stepsOut } from "./show.js";
import { play } from "./sounds.js";
import { Typed } from "./typed.js";

/** @import { Command, Connection } from "./connection.js" */
/** @import { Picked } from "./screens/objections.js" */
/** @import { Action, ActionOf, HostAction, RoomState, Told } from "../protocol.js" */

const TOAST_MS = 3500;
const ERROR_MS = 6000;
const KEPT_EVENTS = 200;
const TICKING_SECONDS = 5;
// What is still in the box this close to the deadline is handed in. A weak signal adds its own delay.
const LAST_MOMENT_SECONDS = 0.8;
const LONGEST_DELAY_SECONDS = 1.5;
// What happens without leaving a mark on the screen, and so is worth a passing note.
/** @type {Set<Told["event"]["type"]>} */
const TOASTED = new Set([
  "ClaimWon",
  "ClaimLost",
  "VoteClosed",
  "Vetoed",
  "Ruled",
  "Undone",
  "PlayerJoined",
  "PlayerLeft",
  "WaitEnded",
]);

export class Session {
  /** @type {Told[]} This game's latest events, with their sentences. */
  news = [];
  /** @type {Picked | null} */
  picked = null;
  /** @type {Set<string>} The prompts of the doubts that the player has dismissed. */
  dismissed = new Set();
  /** @type {number | null} The phase whose show the player has skipped. */
  skippedShow = null;
  dieInFocus = 0;
  /** @type {string | null} */
  toast = null;
  /** @type {string | null} */
  error = null;
  #state;
  #closed = false;
  #stepsDrawn = 0;
  /** @type {Record<string, number>} */
  #timers = {};

  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   * @param {RoomState} state The first to arrive.
   */
  constructor(root, connection, state) {
    this.root = root;
    this.connection = connection;
    this.code = state.room.code;
    this.isScreen = !state.view.you;
    this.joinUrl = `${location.origin}${ROOT}/r/${this.code}`;
    this.#state = state;
    this.typed = new Typed(this);
    this.#show(null);
    this.#findJoinUrl();
    setInterval(() => this.#everyMoment(), 200);
    addEventListener("resize", () => this.redraw());
  }

  get view() {
    return this.#state.view;
  }

  get room() {
    return this.#state.room;
  }

  get isHost() {
    return this.#state.is_host;
  }

  get lastRound() {
    return this.#state.last_round;
  }

  /** @param {RoomState} state */
  update(state) {
    const before = this.#state;
    this.#state = state;
    this.#show(before);
  }

  /** Stop drawing, so that something else can have the page. */
  close() {
    this.#closed = true;
  }

  /** @param {string} player */
  name(player) {
    return this.view.names[player] ?? "";
  }

  /**
   * The view's ready-made action with these fields, if this player may send it now.
   * @template {Action["type"]} Type
   * @param {Type} type
   * @param {Partial<ActionOf<Type>>} fields
   */
  choice(type, fields = {}) {
    const wanted = Object.entries({ type, ...fields });
    /** @param {Record<string, unknown>} choice */
    const fits = (choice) => wanted.every(([field, value]) => choice[field] === value);
    return /** @type {ActionOf<Type> | undefined} */ (this.view.choices.find(fits));
  }

  /** @param {Action} action */
  act(action) {
    return this.send(this.#command(action));
  }

  /**
   * Open or close the panel for a revealed answer. The timer waits while it is open.
   * @param {Picked | null} picked
   */
  pick(picked) {
    const choosing = picked !== null;
    const isWaitedFor = this.view.choosing.some((player) => player === this.view.you);
    const isNews = choosing !== (this.picked !== null) || choosing !== isWaitedFor;
    // A refusal is not worth a complaint: the timer just runs on.
    if (isNews && this.view.legal.includes("Choose")) {
      this.connection.send(this.#command({ type: "Choose", choosing }));
    }
    this.picked = picked;
    this.redraw();
    if (picked) focus(".objections", { preventScroll: true });
  }

  /**
   * @param {Action} action
   * @returns {Command}
   */
  #command(action) {
    const when = action.type !== "Leave" && { game_number: this.room.game_number, round: this.view.round };
    return { type: "Act", action, ...when };
  }

  /** @param {HostAction} action */
  host(action) {
    return this.send({ type: "Host", action });
  }

  /**
   * Resolves to whether it was played. If not, the player is told why.
   * @param {Command} message
   */
  async send(message) {
    this.error = null;
    const answer = await this.connection.send(message);
    if (answer.type === "Refused") this.complain(answer.message);
    this.redraw();
    return answer.type === "Ok";
  }

  /** @param {string} message */
  complain(message) {
    this.#flash("error", message, ERROR_MS);
  }

  redraw() {
    if (this.#closed) return;
    const focused = document.activeElement;
    const wasInDock = focused?.closest(".dock");
    draw(this.root, frame(this));
    runCountdowns(this.connection.now());
    if (!focused?.isConnected && !(wasInDock && focusDock())) this.#focusStage();
    if (this.isScreen) shrinkToFit();
  }

  /** @param {RoomState | null} before */
  #show(before) {
    const { view, room, events } = this.#state;
    const sameGame = before?.room.game_number === room.game_number;
    const fresh = sameGame ? events.filter(({ event }) => event.seq > before.view.seq) : events;
    this.news = [...(sameGame ? this.news : []), ...fresh].slice(-KEPT_EVENTS);

    this.typed.follow();
    // A change of cards makes a new game, while the host is still busy in the same waiting room.
    const sameRoom = view.phase === "waiting" && before?.view.game === view.game;
    const newStage =
      !(sameGame || sameRoom) || view.phase !== before?.view.phase || view.reader !== before.view.reader;
    if (newStage) {
      this.picked = null;
      this.skippedShow = null;
      this.dismissed.clear();
      this.toast = null;
      this.error = null;
    }
    if (before) this.#tell(fresh.filter(({ event }) => event.type !== "SettingsChanged"));
    if (before) this.#sound(before.view, newStage);
    if (before && !before.is_host && this.isHost) this.#note("You are the host now.");
    if (before && view.phase === "writing" && fresh.some(({ event }) => event.type === "TimerRestarted")) {
      this.#note("The host is ending the round. Last words!");
    }

    document.documentElement.dataset.game = view.game;
    document.title = `Room ${this.code}`;
    this.redraw();
    if (newStage) this.#focusStage({ fromTop: true });
    // The dock holds a vote that waits for a player. One that they called is on the stage, maybe out of sight.
    if (fresh.some(({ event }) => event.type === "VoteOpened" && event.player === view.you)) {
      this.root.querySelector("main .vote")?.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Told[]} events */
  #tell(events) {
    for (const { event, text } of events.filter(({ text }) => text)) {
      announce(text);
      if (TOASTED.has(event.type) && this.view.phase !== "waiting") this.#flash("toast", text, TOAST_MS);
    }
  }

  /**
   * @param {RoomState["view"]} before
   * @param {boolean} newStage
   */
  #sound(before, newStage) {
    const { phase, result, votes } = this.view;
    const isMyTurn = phase === "writing" || phase === "racing" || this.choice("Roll") || this.choice("Draw");
    const isAsked = votes.some(
      ({ number }) => this.choice("Vote", { number }) && !before.votes.some((old) => old.number === number),
    );
    if (newStage && result?.winners.length) play("winner");
    else if ((newStage && isMyTurn) || isAsked) play("turn");
  }

  /** Bring out the next answer when its time comes. A phone sounds only for its own. */
  #runShow() {
    const out = stepsOut(this) ?? [];
    if (out.length === this.#stepsDrawn) return;
    this.#stepsDrawn = out.length;
    const answers = out.at(-1) ?? [];
    if (answers.some(({ player }) => this.isScreen || player === this.view.you)) {
      play(answers[0].score ? "block" : "match");
    }
    this.redraw();
  }

  /** @param {string} text */
  #note(text) {
    announce(text);
    this.#flash("toast", text, TOAST_MS);
  }

  /**
   * @param {"toast" | "error"} field
   * @param {string} text
   * @param {number} milliseconds
   */
  #flash(field, text, milliseconds) {
    this[field] = text;
    clearTimeout(this.#timers[field]);
    this.#timers[field] = setTimeout(() => {
      this[field] = null;
      this.redraw();
    }, milliseconds);
  }

  /** Put the focus where the next thing to do is, unless the player is in the menu. */
  #focusStage({ fromTop = false } = {}) {
    if (fromTop) find("main").scrollTop = 0;
    if (this.root.querySelector("dialog[open]")) return;
    // On a touch screen the keyboard would cover the dice, before the player has seen them.
    const mayType = matchMedia("(pointer: fine)").matches || !this.view.pictures.length;
    const isTyping = mayType && focus("#answer", { preventScroll: true });
    if (!isTyping) focus("h1", { preventScroll: true });
  }

  #everyMoment() {
    if (this.#closed) return;
    const now = this.connection.now();
    if (this.connection.online) runCountdowns(now);
    this.#runShow();
    const { phase, deadline } = this.view;
    if (phase !== "writing" || deadline === null || !this.connection.online) return;
    const left = deadline - now;
    /** @type {(what: string, act: () => unknown) => void} */
    const once = (what, act) => {
      if (this.#timers[what] !== deadline) act();
      this.#timers[what] = deadline;
    };
    if (left < 10) once("warned", () => announce(`${Math.ceil(left)} seconds left.`));
    if (left > 0 && left < TICKING_SECONDS) once(`tick ${Math.ceil(left)}`, () => play("tick"));
    if (left < LAST_MOMENT_SECONDS + Math.min(this.connection.trip, LONGEST_DELAY_SECONDS)) {
      once("handedIn", () => this.typed.handInAll({ changes: false }));
    }
  }

  async #findJoinUrl() {
    const room = await request("/rooms/{code}", { code: this.code }).catch(() => null);
    this.joinUrl = room?.join_url ?? this.joinUrl;
    this.redraw();
  }
}

/** Nobody can scroll a television, so what does not fit is drawn smaller. */
function shrinkToFit() {
  for (const box of findAll("main, .scores")) {
    if (box.querySelector("details[open]")) continue; // Whoever opened that can scroll.
    for (let zoom = 1; zoom > 0.35; zoom -= 0.08) {
      box.style.setProperty("--zoom", String(zoom));
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }
}
