// The socket to a room. It reconnects by itself, sends again what was not acknowledged, and keeps the
// server's time.
//
// Every action carries an id, and the engine plays an id once. So if the server dies between saving Ann's
// answer and saying "Ok", sending it again is harmless; and if it died before, sending it again saves it.

import { ROOT } from "../http.js";

/** @import { ClientMessage, Hello, Ok, Refused, RoomState, ServerMessage } from "../protocol.js" */

const PING_MS = 4000; // A socket that is silent from one ping to the next but one is taken for dead.
const WAKE_MS = 2000; // The same, for a phone that has just woken: its socket often is dead.
const LONGEST_RETRY_MS = 2000;
const FINAL = new Set(["no_room", "wrong_seat_token", "wrong_host_token", "room_full", "replaced"]);

/**
 * @typedef {Exclude<ClientMessage, Hello>} Command
 *
 * @typedef {object} Listener
 * @property {(state: RoomState) => void} onState
 * @property {() => void} onOffline
 * @property {(why: Refused) => void} onEnd The room will not have this browser, so it has stopped trying.
 */

export class Connection {
  online = false;
  /** The seconds that the latest ping took, there and back. */
  trip = 0;
  #code;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string | null, { message: Command, round: string | null, resolve(answer: Ok | Refused): void }>} */
  #waiting = new Map(); // by ref
  /** @type {string | null} */
  #round = null;
  #heardAt = 0;
  #failures = 0;
  #offset = 0;
  #fastestTrip = Infinity;
  #ended = false;

  /**
   * @param {string} code
   * @param {Omit<Hello, "type">} tokens
   * @param {Listener} listener
   */
  constructor(code, tokens, listener) {
    this.#code = code;
    this.tokens = tokens;
    this.#listener = listener;
    this.#open();
    setInterval(() => this.#probe(2 * PING_MS), PING_MS);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      this.#fastestTrip = Infinity; // The page's clock may have slept.
      this.#probe(WAKE_MS);
    });
  }

  /** The server's time, in seconds. */
  now() {
    return performance.now() / 1000 + this.#offset;
  }

  newRef() {
    return crypto.getRandomValues(new Uint32Array(2)).join("-");
  }

  /**
   * Resolves to the server's "Ok" or "Refused". A message that brings its own `ref` is played only once.
   * @param {Command} message
   * @returns {Promise<Ok | Refused>}
   */
  send(message) {
    const ref = message.ref ?? this.newRef();
    message = { ...message, ref };
    if ("action" in message) message.action = { ...message.action, id: ref };
    if (this.online) this.#socket?.send(JSON.stringify(message));
    return new Promise((resolve) => this.#waiting.set(ref, { message, round: this.#round, resolve }));
  }

  close() {
    this.#ended = true;
    if (this.#socket) this.#lose(this.#socket);
  }

  #open() {
    const scheme = location.protocol.replace("http", "ws");
    const socket = new WebSocket(`${scheme}//${location.host}${ROOT}/rooms/${this.#code}/socket`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: "Hello", ...this.tokens }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose(socket);
  }

  /** @param {WebSocket} socket */
  #lose(socket) {
    if (socket !== this.#socket) return;
    socket.onmessage = this.#socket = null;
    socket.close();
    this.online = false;
    if (this.#ended) return;
    this.#listener.onOffline();
    setTimeout(() => this.#open(), Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#heardAt = performance.now();
    if (message.type === "State") {
      this.#round = `${message.room.game_number} ${message.view.round}`;
      if (!this.online) this.#arrive(message.now);
      this.#listener.onState(message);
    } else if (this.#waiting.has(message.ref)) {
      this.#waiting.get(message.ref)?.resolve(message);
      this.#waiting.delete(message.ref);
    } else if (message.type === "Refused" && FINAL.has(message.code)) {
      this.#ended = true;
      this.#listener.onEnd(message);
    }
  }

  /** @param {number} now */
  #arrive(now) {
    this.online = true;
    this.#failures = 0;
    this.#offset = now - performance.now() / 1000;
    this.#fastestTrip = Infinity;
    for (const [ref, { message, round, resolve }] of this.#waiting) {
      // An answer for one round must not land in the next, and only actions are safe to send twice.
      if ("action" in message && round === this.#round) {
        this.#socket?.send(JSON.stringify(message));
      } else {
        this.#waiting.delete(ref);
        resolve({ type: "Refused", ref, code: "offline", message: "That was lost while you were offline." });
      }
    }
    this.#setClock();
  }

  /** @param {number} patience */
  #probe(patience) {
    const socket = this.#socket;
    const askedAt = performance.now();
    if (this.online) this.#setClock();
    setTimeout(() => socket && this.#heardAt < askedAt && this.#lose(socket), patience);
  }

  /** The server read its clock about halfway through the trip, and the fastest trip leaves the least doubt. */
  async #setClock() {
    const sentAt = performance.now() / 1000;
    const answer = await this.send({ type: "Ping" });
    const trip = performance.now() / 1000 - sentAt;
    if (answer.type !== "Ok") return;
    this.trip = trip;
    if (trip <= this.#fastestTrip) {
      this.#fastestTrip = trip;
      this.#offset = answer.now - (sentAt + trip / 2);
    }
  }
}
