// The ways in: the home page, and the question of a name.

import { draw, h } from "../draw.js";
import { EVERY_GAME, GAMES } from "../games.js";
import { ROOT, request } from "../http.js";
import { focus } from "../page.js";
import { eyes, field, pyramid, submitting } from "../pieces.js";
import { recall, remember } from "../saved.js";
import { listed } from "../words.js";
import { join } from "./joining.js";

/** @import { Child } from "../draw.js" */
/** @import { Game } from "../protocol.js" */

/**
 * Runs work that asks the server something. What it resolves to, or else its refusal, is shown in the form.
 * @typedef {(work: () => Promise<Child>) => void} Attempt
 */

/** @param {HTMLElement} root */
export function showHome(root) {
  /** @type {string | null} */
  let lastRoom = null;
  const page = formPage(root, (attempt, error) => [
    h("h1.logo", eyes(), h("span", "VisualEyes"), h("span", "& Eye to Eye")),
    h("p.tagline", "Two word games for a room full of phones"),
    lastRoom && h("a.button.primary", { href: `${ROOT}/r/${lastRoom}` }, `Back to room ${lastRoom}`),
    h(
      "form.card.join",
      {
        onSubmit: submitting(({ code, name }) =>
          attempt(() => joinAndGo(code.trim().toUpperCase(), name, attempt)),
        ),
      },
      h("h2", "Join your friends"),
      h("div.fields", field("Room code", codeInput()), field("Your name", nameInput())),
      error,
      h("button.primary", "Join"),
    ),
    h("h2", "Or start a game"),
    h(
      "div.games",
      EVERY_GAME.map((game) => gameCard(game, () => attempt(() => makeRoom(game)))),
    ),
    h("a", { href: `${ROOT}/sheet` }, "Played on paper? Score a sheet"),
  ]);
  const code = recall("last room");
  if (code && recall(`seat ${code}`)) {
    request("/rooms/{code}", { code }).then(
      () => {
        lastRoom = code;
        page.redraw();
      },
      () => {},
    );
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {(seatToken: string) => void} onSeated
 */
export async function showJoin(root, code, onSeated) {
  let room;
  try {
    room = await request("/rooms/{code}", { code });
  } catch (error) {
    return showNotice(root, messageOf(error), { label: "Back to the start", href: `${ROOT}/` });
  }
  document.documentElement.dataset.game = room.game;
  const isHost = recall(`host ${code}`) !== null;
  formPage(root, (attempt, error) => [
    h("h1.logo", eyes(), h("span", GAMES[room.game].name)),
    h(
      "p.tagline",
      room.players.length ? `Room ${code}, with ${listed(room.players)}` : `Room ${code} is open`,
    ),
    h(
      "form.card.join",
      { onSubmit: submitting(({ name }) => attempt(() => join(code, name, attempt, onSeated))) },
      field("Your name", nameInput()),
      error,
      h("button.primary", isHost ? "Take a seat" : "Join"),
    ),
    h("a.button.quiet", { href: `${ROOT}/r/${code}/screen` }, "Use this as the big screen"),
  ]);
  focus("input");
}

/**
 * @param {HTMLElement} root
 * @param {string} message
 * @param {{ label: string, href: string }} [link]
 */
export function showNotice(root, message, link) {
  draw(
    root,
    h(
      "main.home.notice",
      h("div.logo", eyes()),
      h("h1", { tabindex: -1 }, message),
      link && h("a.button.primary", { href: link.href }, link.label),
    ),
  );
  focus("h1");
}

/**
 * @param {Game} game
 * @param {() => unknown} onClick
 * @param {boolean} [pressed]
 */
export function gameCard(game, onClick, pressed) {
  const art = GAMES[game].hasDice ? [h("span.die", "🌳"), h("span.die", "🏠")] : pyramid(11, "#ff8a7a");
  return h(
    "button.game",
    { type: "button", "data-card": game, onClick, "aria-pressed": pressed },
    h("span.art", { "aria-hidden": true }, art),
    h("strong", GAMES[game].name),
    h("span", GAMES[game].pitch),
  );
}

/**
 * A page whose buttons each ask the server something. One runs at a time, and its refusal is shown.
 * @param {HTMLElement} root
 * @param {(attempt: Attempt, error: Child) => Child} content
 */
function formPage(root, content) {
  /** @type {Child} */
  let problem = null;
  let busy = false;
  const redraw = () => draw(root, h("main.home", content(attempt, problem)));
  /** @param {() => Promise<Child>} work */
  async function attempt(work) {
    if (busy) return;
    busy = true;
    try {
      problem = await work();
    } catch (error) {
      problem = h("p.error", { role: "alert" }, messageOf(error));
    }
    if (problem) redraw(); // Otherwise the table may have the page by now.
    busy = false;
  }
  redraw();
  return { redraw };
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

function codeInput() {
  return h("input.code", {
    name: "code",
    required: true,
    maxlength: 4,
    pattern: "[A-Za-z]{4}",
    title: "Four letters",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
  });
}

function nameInput() {
  return h("input", {
    name: "name",
    required: true,
    maxlength: 20,
    autocomplete: "nickname",
    defaultValue: recall("name") ?? "",
  });
}

/** @param {Game} game */
async function makeRoom(game) {
  const settings = { follow_suggestions: GAMES[game].followsJudge, show_seconds: 2.5, undo_seconds: 5 };
  const { code, host_token } = await request("/rooms", { body: { game, settings } });
  remember(`host ${code}`, host_token);
  location.assign(`${ROOT}/r/${code}`);
  return null;
}

/**
 * @param {string} code
 * @param {string} name
 * @param {Attempt} attempt
 */
function joinAndGo(code, name, attempt) {
  return join(code, name, attempt, () => location.assign(`${ROOT}/r/${code}`));
}
