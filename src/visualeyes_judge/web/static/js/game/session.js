// One browser's time at a table: the latest State, and what the player is in the middle of.
// Every screen is a function of this object, which it calls `s`.

import { draw } from "../draw.js";
import { request } from "../http.js";
import { announce } from "../page.js";
import { Connection } from "./connection.js";
import { runCountdowns } from "./countdown.js";
import { focusDock, frame } from "./frame.js";
import { showNotice } from "./home.js";
import { forget, recall, remember } from "./saved.js";
import { handIn } from "./screens/pad.js";

const TOAST_MS = 3500;
const ERROR_MS = 6000;
const KEPT_EVENTS = 200;
// What is still in the box this close to the deadline is handed in. Less risks arriving late.
const LAST_MOMENT_SECONDS = 0.8;
// What happens without leaving a mark on the screen, and so is worth a passing note.
const TOASTED = new Set([
  "ClaimWon",
  "ClaimLost",
  "VoteClosed",
  "Vetoed",
  "Ruled",
  "PlayerJoined",
  "PlayerLeft",
]);

export class Session {
  view = null;
  news = []; // this game's latest events, with their sentences
  joinUrl = null;
  draft = { text: "", dice: [], replaces: null }; // the answer being typed
  picked = []; // revealed answers that the player has tapped
  dieInFocus = 0;
  toast = null;
  error = null;
  #timers = {};

  constructor(root, code, seatToken) {
    Object.assign(this, { root, code, isScreen: !seatToken });
    if (seatToken) remember(`seat ${code}`, seatToken, { thisTabOnly: true });
    document.documentElement.classList.toggle("television", this.isScreen);
    showNotice(root, "Finding your table…");
    this.connection = new Connection(
      code,
      { seat_token: seatToken, host_token: recall(`host ${code}`) },
      {
        onState: (state) => this.#update(state),
        onOffline: () => this.redraw(),
        onEnd: (why) => this.#end(why),
      },
    );
    setInterval(() => this.#everyMoment(), 200);
    addEventListener("resize", () => this.redraw());
  }

  name(player) {
    return this.view.names[player] ?? "";
  }

  /** The view's ready-made action with these fields, if this player may send it now. */
  choice(type, fields = {}) {
    const wanted = Object.entries({ type, ...fields });
    return this.view.choices.find((choice) => wanted.every(([field, value]) => choice[field] === value));
  }

  act(action) {
    return this.send({ type: "Act", action });
  }

  host(action) {
    return this.send({ type: "Host", action });
  }

  /** Resolves to whether it was played. If not, the player is told why. */
  async send(message) {
    this.error = null;
    const answer = await this.connection.send(message);
    if (answer.type === "Refused") this.#flash("error", answer.message, ERROR_MS);
    this.redraw();
    return answer.type === "Ok";
  }

  setDraft(changes) {
    this.draft = { ...this.draft, ...changes };
    remember(`draft ${this.code}`, { ...this.draft, round: this.#round() }, { thisTabOnly: true });
    this.redraw();
  }

  redraw() {
    if (!this.view) return;
    const focused = document.activeElement;
    const wasInDock = focused.closest(".dock");
    draw(this.root, frame(this));
    runCountdowns(this.root, this.connection.now());
    if (!focused.isConnected && !(wasInDock && focusDock())) this.#focusStage();
    if (this.isScreen) shrinkToFit(this.root);
  }

  #round() {
    return this.view && `${this.room.game_number} ${this.view.round}`;
  }

  #update({ view, room, is_host, events, last_round }) {
    if (!view.you && !this.isScreen) return this.#end({ code: "wrong_seat_token" });
    const [before, roundBefore] = [this.view, this.#round()];
    const sameGame = this.room?.game_number === room.game_number;
    const fresh = sameGame ? events.filter(({ event }) => event.seq > before.seq) : events;
    this.news = [...(sameGame ? this.news : []), ...fresh].slice(-KEPT_EVENTS);
    Object.assign(this, { view, room, isHost: is_host, lastRound: last_round });

    if (this.#round() !== roundBefore) {
      const kept = recall(`draft ${this.code}`);
      this.draft = kept?.round === this.#round() ? kept : { text: "", dice: [], replaces: null };
    }
    this.draft.dice = this.draft.dice.filter((die) => view.free_dice.includes(die));
    const newStage = !sameGame || view.phase !== before.phase || view.reader !== before.reader;
    if (newStage) Object.assign(this, { picked: [], error: null });
    if (before) this.#tell(fresh.filter(({ event }) => event.type !== "SettingsChanged"));
    if (!this.joinUrl) this.#findJoinUrl();

    document.documentElement.dataset.game = view.game;
    document.title = `Room ${this.code}`;
    this.redraw();
    if (newStage) this.#focusStage({ fromTop: true });
    // The dock holds a vote that waits for a player. One that they called is on the stage, maybe out of sight.
    if (fresh.some(({ event }) => event.type === "VoteOpened" && event.player === view.you)) {
      this.root.querySelector("main .vote")?.scrollIntoView({ block: "nearest" });
    }
  }

  #tell(events) {
    for (const { event, text } of events.filter(({ text }) => text)) {
      announce(text);
      if (TOASTED.has(event.type) && this.view.phase !== "waiting") this.#flash("toast", text, TOAST_MS);
    }
  }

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
    if (fromTop) this.root.querySelector("main").scrollTop = 0;
    if (this.root.querySelector("dialog[open]")) return;
    // On a touch screen the keyboard would cover the dice, before the player has seen them.
    const mayType = matchMedia("(pointer: fine)").matches || !this.view.pictures.length;
    const target = (mayType && this.root.querySelector("#answer")) || this.root.querySelector("h1");
    target.focus({ preventScroll: true });
  }

  #everyMoment() {
    if (!this.view) return;
    const now = this.connection.now();
    if (this.connection.online) runCountdowns(this.root, now);
    if (this.view.phase !== "writing" || this.view.deadline === null || !this.connection.online) return;
    const left = this.view.deadline - now;
    const once = (what, act) => {
      if (this.#timers[what] !== this.view.deadline) act();
      this.#timers[what] = this.view.deadline;
    };
    if (left < 10) once("warned", () => announce(`${Math.ceil(left)} seconds left.`));
    if (left < LAST_MOMENT_SECONDS) once("handedIn", () => handIn(this));
  }

  async #findJoinUrl() {
    this.joinUrl = `${location.origin}/r/${this.code}`;
    this.joinUrl = (await request(`/rooms/${this.code}`).catch(() => null))?.join_url ?? this.joinUrl;
    this.redraw();
  }

  #end({ code, message }) {
    this.view = null;
    const again = { label: "Try again", href: location.pathname };
    if (code === "wrong_host_token") {
      forget(`host ${this.code}`); // It was for an older room with this code.
      location.reload();
    } else if (code === "wrong_seat_token") {
      forget(`seat ${this.code}`);
      showNotice(this.root, "You are no longer at this table.", { ...again, label: "Join again" });
    } else {
      showNotice(this.root, message, code === "no_room" ? { label: "Back to the start", href: "/" } : again);
    }
  }
}

/** Nobody can scroll a television, so what does not fit is drawn smaller. */
function shrinkToFit(root) {
  for (const box of root.querySelectorAll("main, .scores")) {
    if (box.querySelector("details[open]")) continue; // Whoever opened that can scroll.
    for (let zoom = 1; zoom > 0.35; zoom -= 0.08) {
      box.style.setProperty("--zoom", zoom);
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }
}
