// The way in for a friend: the QR code, the address and the room's four letters.

import { h } from "../../draw.js";
import { ROOT } from "../../http.js";

/** @import { Session } from "../session.js" */

/** @param {Session} s */
export function invitation(s) {
  const address = new URL(s.joinUrl);
  const onlyHere = ["127.0.0.1", "localhost"].includes(address.hostname);
  return h(
    "section.card.invitation",
    h("img", { src: `${ROOT}/rooms/${s.code}/qr.svg`, alt: `QR code for ${s.joinUrl}` }),
    h(
      "div",
      h("p", "Scan, or go to ", h("b", address.host + ROOT)),
      h(
        "p.room-code",
        { role: "img", "aria-label": `Room code ${[...s.code].join(" ")}` },
        [...s.code].map((letter) => h("span", letter)),
      ),
    ),
    s.room.locked && h("p.note", "The room is locked, so nobody new can join."),
    onlyHere &&
      s.isHost &&
      h("p.note", "Only this computer can join. For phones, start the server with ", h("code", "--lan"), "."),
  );
}
