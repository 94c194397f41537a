// What surrounds every screen: the top bar, the scores, and the dock under the player's thumb.

import { h } from "../draw.js";
import { GAMES } from "../games.js";
import { focus } from "../page.js";
import { avatar, button, colourOf, pyramid } from "../pieces.js";
import { countdown } from "./countdown.js";
import { menu, openMenu } from "./menu.js";
import { invitation } from "./screens/invitation.js";
import { over } from "./screens/over.js";
import { missedNote, racing, writing } from "./screens/pad.js";
import { seatRequests } from "./screens/players.js";
import { reading } from "./screens/reading.js";
import { drawing, picking, rolling, vetoing } from "./screens/turns.js";
import { waiting } from "./screens/waiting.js";
import { landed } from "./show.js";
import { muteButton } from "./sounds.js";

/** @import { Child } from "../draw.js" */
/** @import { Session } from "./session.js" */
/** @import { Phase, Seat } from "../protocol.js" */

/**
 * @typedef {object} Screen
 * @property {Child} title Says what is going on.
 * @property {Child} [hint]
 * @property {Child} stage Shows it.
 * @property {Child} [dock] Holds the one thing to do about it.
 */

/** @type {Record<Exclude<Phase, "between">, (s: Session) => Screen>} */
const SCREENS = { waiting, rolling, racing, drawing, picking, vetoing, writing, reading, over };

/** @param {Session} s */
export function frame(s) {
  const { phase } = s.view;
  if (phase === "between") throw new Error("A game never stops between rounds.");
  const { title, hint, stage, dock } = SCREENS[phase](s);
  const playing = phase !== "waiting" && phase !== "over";
  const skippable = phase === "reading" && !s.isScreen; // Every answer is a stop for the Tab key.
  return h(
    "div.table",
    { "data-phase": phase, class: { playing } },
    topBar(s, playing),
    playing && scores(s),
    h(
      "main",
      { tabindex: 0 },
      h(
        "div.stage",
        h("div.heading", h("h1", { tabindex: -1 }, title), hint && h("p.hint", hint)),
        skippable && button("skip", "Skip to your move", focusDock),
        stage,
      ),
    ),
    h(
      "footer.dock",
      h("div", { role: "alert" }, s.error && h("p.error", s.error)),
      banner(s),
      missedNote(s),
      seatRequests(s),
      (!s.isScreen || s.isHost) && dock,
    ),
    s.toast && h("p.toast", { key: s.toast, "aria-hidden": true }, s.toast),
    menu(s),
  );
}

/** Returns whether anything took the focus. A vote takes it as a whole, so that a stray Enter casts none. */
export function focusDock() {
  return focus(".dock .vote") || focus(".dock :is(input, button):not(.seat-request *, .missed-note *)");
}

/**
 * @param {Session} s
 * @param {boolean} playing
 */
function topBar(s, playing) {
  const { view } = s;
  const game = GAMES[view.game];
  const pause = () => s.host({ type: "Pause" });
  return h(
    "header.bar",
    button("menu-button", [h("i"), s.code], openMenu, { "aria-label": `Menu, room ${s.code}` }),
    h("p.where", playing ? [`Round ${view.round}`, h("span", game.status(withPoolLeft(s)))] : game.name),
    muteButton(() => s.redraw()),
    playing && s.isHost && !view.paused && button("pause", h("i"), pause, { "aria-label": "Pause" }),
    playing && timer(s),
  );
}

/**
 * A wait has a deadline too, but a player's own time starts only after it.
 * @param {Session} s
 */
function timer({ view }) {
  return view.waits_for && view.waiting_for.length > 0
    ? h("span.timer-waits", { role: "img", "aria-label": "The timer waits" }, "…")
    : countdown(view.deadline, view.timer_seconds, view.seconds_left);
}

/**
 * The view, less the blocks that the reveal has put on the pyramids.
 * @param {Session} s
 */
function withPoolLeft(s) {
  const { view } = s;
  const taken = view.seats.reduce((sum, { id }) => sum + landed(s, id), 0);
  return view.pool === null ? view : { ...view, pool: Math.max(0, view.pool - taken) };
}

/** @param {Session} s */
function banner(s) {
  const { view } = s;
  if (!s.connection.online) return h("p.banner", { role: "status" }, "Reconnecting… your seat is kept.");
  if (view.paused) {
    const resume = s.isHost && button("primary", "Resume", () => s.host({ type: "Unpause" }));
    return h("div.banner", h("strong", "Paused"), resume);
  }
  return (
    view.joining.some((player) => player === view.you) &&
    h("p.banner", `You're in! You play from the next ${view.result ? "game" : "round"}.`)
  );
}

/** @param {Session} s */
function scores(s) {
  const { view } = s;
  return h(
    "aside.scores",
    { "aria-label": "Scores", tabindex: 0 },
    h(
      "div",
      h("h2", GAMES[view.game].goal(withPoolLeft(s))),
      h(
        "ul",
        view.seats.map((seat) => score(s, seat)),
      ),
      s.isScreen && invitation(s),
    ),
  );
}

/**
 * @param {Session} s
 * @param {Seat} seat
 */
function score(s, seat) {
  const { view } = s;
  const { hasPenalties } = GAMES[view.game];
  const status = seat.left ? "left" : seat.away ? "away" : view.ready.includes(seat.id) ? "ready" : null;
  const fresh = hasPenalties ? landed(s, seat.id) : 0;
  const total = seat.score + fresh;
  return h(
    "li.score",
    {
      key: seat.id,
      class: { you: seat.id === view.you },
      "data-status": status,
      style: { "--colour": colourOf(s, seat.id) },
    },
    avatar(s, seat.id),
    h("bdi.name", s.name(seat.id)),
    status && h("span.status", h("span", status)),
    seat.has_veto && h("span.chip", { role: "img", "aria-label": "has a veto chip" }),
    hasPenalties
      ? pyramid(total, colourOf(s, seat.id), fresh)
      : h("span.progress", { style: { "--share": Math.min(1, seat.score / view.settings.target) } }),
    h("b.total", { key: total, "aria-hidden": hasPenalties }, total),
  );
}
