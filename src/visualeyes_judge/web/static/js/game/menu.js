// The menu: how to play, the last round, the host's powers, and the way out.

import { h } from "../draw.js";
import { ROOT } from "../http.js";
import { find } from "../page.js";
import { button } from "../pieces.js";
import { decisions } from "./screens/decisions.js";
import { howToPlay } from "./screens/how-to-play.js";
import { invitation } from "./screens/invitation.js";
import { playerList } from "./screens/players.js";
import { answersOf } from "./screens/recap.js";

/** @import { Child } from "../draw.js" */
/** @import { Session } from "./session.js" */
/** @import { HostAction } from "../protocol.js" */

// When the host skips the timer, every page needs time to hear of it and hand in what is in its box.
const LAST_WORDS_SECONDS = 3;

const dialog = () => /** @type {HTMLDialogElement} */ (find("dialog"));

export function openMenu() {
  dialog().showModal();
}

/** @param {Session} s */
export function menu(s) {
  const { view } = s;
  const playing = view.phase !== "waiting" && view.phase !== "over";
  const close = () => dialog().close();
  /** @type {(title: string, content: Child) => Child} */
  const section = (title, content) => h("details", { key: title }, h("summary", title), content);
  const leave = () => confirm("Leave this game for good?") && s.act({ type: "Leave" });
  return h(
    "dialog.menu",
    { "aria-label": "Menu", onClick: (event) => event.target === dialog() && close() },
    h(
      "div",
      h("header", h("h2", `Room ${s.code}`), button("quiet", "Close", close)),
      s.isHost && playing && hostPowers(s, close),
      s.isHost && view.phase !== "waiting" && section("Players", playerList(s)),
      section("How to play", howToPlay(view)),
      s.lastRound && section("Last round", answersOf(s, s.lastRound)),
      section("What has happened", h("ol.news", latestNews(s))),
      section("Invite a friend", invitation(s)),
      s.isScreen
        ? h("a.button.quiet", { href: `${ROOT}/r/${s.code}` }, "Play on this device")
        : h(
            "a.button.quiet",
            { href: `${ROOT}/r/${s.code}/screen`, target: "_blank" },
            "Open the big screen",
          ),
      view.legal.includes("Leave")
        ? button("danger", "Leave the game", leave)
        : h("a.button.quiet", { href: `${ROOT}/` }, "Home"),
    ),
  );
}

/**
 * @param {Session} s
 * @param {() => void} close
 */
function hostPowers(s, close) {
  const { view } = s;
  /** @param {HostAction} action */
  const host = (action) => {
    close();
    s.host(action);
  };
  const skip = () =>
    host({ type: "EndPhase", phase_number: view.phase_number, warning_seconds: LAST_WORDS_SECONDS });
  const counts = view.phase === "reading" ? "The answers on show count, and whoever is then" : "Whoever is";
  const end = () =>
    confirm(`End the game now? ${counts} ahead wins.`) && host({ type: "EndGame", count_reading: true });
  return h(
    "section.powers",
    h("h3", "You are the host"),
    h(
      "div.buttons",
      !view.paused && button("quiet", "Skip the timer", skip),
      button("danger", "End the game", end),
    ),
    decisions(s),
    view.won.map(({ text, number }) =>
      button("quiet", `Take back “${text}”`, () => host({ type: "TakeBack", number })),
    ),
  );
}

/** @param {Session} s */
function latestNews({ news }) {
  const told = news.filter(({ text }) => text).slice(-30);
  return told.reverse().map(({ event, text }) => h("li", { key: event.seq }, text));
}
