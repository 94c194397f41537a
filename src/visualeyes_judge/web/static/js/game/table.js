// Connect to a room, and show its table for as long as the room will have this browser.

import { ROOT } from "../http.js";
import { forget, recall, rememberSeat } from "../saved.js";
import { Connection } from "./connection.js";
import { showNotice } from "./home.js";
import { Session } from "./session.js";

/** @import { Problem, RoomState } from "../protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {string | null} seatToken Null for the big screen.
 */
export function openTable(root, code, seatToken) {
  document.documentElement.classList.toggle("television", !seatToken);
  showNotice(root, "Finding your table…");

  /** @type {Session | undefined} */
  let session;
  /** @param {Problem} why */
  const end = (why) => {
    connection.close();
    session?.close();
    turnAway(root, code, why);
  };
  const tokens = { seat_token: seatToken, host_token: recall(`host ${code}`) };
  const connection = new Connection(code, tokens, {
    onState(state) {
      const { view, asks_for } = state;
      if (asks_for) {
        const { host } = state.room;
        const who = host === asks_for ? "another player" : host ? view.names[host] : "the host";
        const message = `Ask ${who} to give you ${view.names[asks_for]}'s seat. The question is on their screen.`;
        showNotice(root, message, { label: "Never mind", href: `${ROOT}/` });
      } else if (seatToken && !view.you) {
        if (session) forget(`host ${code}`); // Whoever has left hosts no more.
        end({ code: "wrong_seat_token", message: farewell(session, state) });
      } else if (session) {
        session.update(state);
      } else {
        if (seatToken && view.you) rememberSeat(code, seatToken, view.names[view.you]);
        session = new Session(root, connection, state);
      }
    },
    onOffline: () => session?.redraw(),
    onEnd: end,
  });
}

/**
 * @param {Session | undefined} session
 * @param {RoomState} state The first in which this browser has no seat.
 */
function farewell(session, { events }) {
  if (!session) return "You were not given that seat.";
  const you = session.view.you;
  const removed = events.some(
    ({ event }) => event.type === "PlayerLeft" && event.player === you && event.removed,
  );
  return removed ? "The host has removed you from this room." : "You have left the game.";
}

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {Problem} why
 */
function turnAway(root, code, why) {
  const again = { label: "Try again", href: location.pathname };
  if (why.code === "wrong_host_token") {
    forget(`host ${code}`); // It was for an older room with this code.
    location.reload();
  } else if (why.code === "wrong_seat_token") {
    forget(recall(`asking ${code}`) ? `asking ${code}` : `seat ${code}`);
    showNotice(root, why.message, { ...again, label: "Join again" });
  } else {
    showNotice(
      root,
      why.message,
      why.code === "no_room" ? { label: "Back to the start", href: `${ROOT}/` } : again,
    );
  }
}
