// What surrounds every screen: the top bar, the scores, and the dock under the player's thumb.
//
// A screen gives { title, hint, stage, dock }. The title says what is going on, the stage shows it, and the
// dock holds the one thing to do about it.

import { h } from "../draw.js";
import { GAMES } from "../games.js";
import { avatar, button, colourOf, pyramid } from "../pieces.js";
import { countdown } from "./countdown.js";
import { menu, openMenu } from "./menu.js";
import { invitation } from "./screens/invitation.js";
import { over } from "./screens/over.js";
import { racing, writing } from "./screens/pad.js";
import { reading } from "./screens/reading.js";
import { drawing, picking, rolling, vetoing } from "./screens/turns.js";
import { waiting } from "./screens/waiting.js";

const SCREENS = { waiting, rolling, racing, drawing, picking, vetoing, writing, reading, over };

export function frame(s) {
  const { phase } = s.view;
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
      (!s.isScreen || s.isHost) && dock,
    ),
    s.toast && h("p.toast", { key: s.toast, "aria-hidden": true }, s.toast),
    menu(s),
  );
}

/** Returns what took the focus, if anything. A vote takes it as a whole, so that a stray Enter casts none. */
export function focusDock() {
  const target = document.querySelector(".dock .vote") ?? document.querySelector(".dock :is(input, button)");
  target?.focus();
  return target;
}

function topBar(s, playing) {
  const { view } = s;
  const game = GAMES[view.game];
  const pause = () => s.host({ type: "Pause" });
  return h(
    "header.bar",
    button("menu-button", [h("i"), s.code], openMenu, { "aria-label": `Menu, room ${s.code}` }),
    h("p.where", playing ? [`Round ${view.round}`, h("span", game.status(view))] : game.name),
    playing && s.isHost && !view.paused && button("pause", h("i"), pause, { "aria-label": "Pause" }),
    playing && countdown(view.deadline, view.timer_seconds, view.seconds_left),
  );
}

function banner(s) {
  const { view } = s;
  if (!s.connection.online) return h("p.banner", { role: "status" }, "Reconnecting… your seat is kept.");
  if (view.paused) {
    const resume = s.isHost && button("primary", "Resume", () => s.host({ type: "Unpause" }));
    return h("div.banner", h("strong", "Paused"), resume);
  }
  return view.joining.includes(view.you) && h("p.banner", "You're in! You play from the next round.");
}

function scores(s) {
  const { view } = s;
  return h(
    "aside.scores",
    { "aria-label": "Scores", tabindex: 0 },
    h(
      "div",
      h("h2", GAMES[view.game].goal(view)),
      h(
        "ul",
        view.seats.map((seat) => score(s, seat)),
      ),
      s.isScreen && invitation(s),
    ),
  );
}

function score(s, seat) {
  const { view } = s;
  const { hasPenalties } = GAMES[view.game];
  const status = seat.left ? "left" : seat.away ? "away" : view.ready.includes(seat.id) ? "ready" : null;
  const gained = view.phase === "drawing" ? s.lastRound?.gains[seat.id] : 0;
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
      ? pyramid(seat.score, colourOf(s, seat.id), gained)
      : h("span.progress", { style: { "--share": Math.min(1, seat.score / view.settings.target) } }),
    h("b.total", { key: seat.score, "aria-hidden": hasPenalties }, seat.score),
  );
}
