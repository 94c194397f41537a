// Connect to a room, and show its table for as long as the room will have this browser.

import { ROOT } from "../http.js";
import { Connection } from "./connection.js";
import { showNotice } from "./home.js";
import { forget, recall, remember } from "./saved.js";
import { Session } from "./session.js";

/** @import { Problem } from "../protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {string | null} seatToken Null for the big screen.
 */
export function openTable(root, code, seatToken) {
  if (seatToken) remember(`seat ${code}`, seatToken, { thisTabOnly: true });
  document.documentElement.classList.toggle("television", !seatToken);
  showNotice(root, "Finding your table…");

  /** @type {Session | undefined} */
  let session;
  /** @param {Problem} why */
  const end = (why) => {
    session?.close();
    turnAway(root, code, why);
  };
  const tokens = { seat_token: seatToken, host_token: recall(`host ${code}`) };
  const connection = new Connection(code, tokens, {
    onState(state) {
      if (seatToken && !state.view.you) end({ code: "wrong_seat_token", message: "" });
      else if (session) session.update(state);
      else session = new Session(root, connection, state);
    },
    onOffline: () => session?.redraw(),
    onEnd: end,
  });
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
    forget(`seat ${code}`);
    showNotice(root, "You are no longer at this table.", { ...again, label: "Join again" });
  } else {
    showNotice(
      root,
      why.message,
      why.code === "no_room" ? { label: "Back to the start", href: `${ROOT}/` } : again,
    );
  }
}
