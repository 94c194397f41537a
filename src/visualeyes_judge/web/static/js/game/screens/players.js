// Who is at the table, and who asks to be. The host can remove a player, add a bot, lock the room or step down.

import { h } from "../../draw.js";
import { button, keepFocus, select, who } from "../../pieces.js";

/** @import { Session } from "../session.js" */

/** @param {Session} s */
export function playerList(s) {
  const { view, room } = s;
  const seated = view.seats.filter((seat) => !seat.left).map((seat) => seat.id);
  const players = [...seated, ...view.joining];
  const mayChange = s.isHost && !view.result;
  /** @param {string} player */
  const remove = (player) => () => {
    const ending = seated.length === 2 && seated.includes(player) ? " That ends the game." : "";
    const sure = view.phase === "waiting" || confirm(`Remove ${s.name(player)} from this game?${ending}`);
    if (sure) s.host({ type: "Remove", player });
  };
  /** @param {string} player */
  const row = (player) => {
    const notes = [
      player === view.you && "you",
      player === room.host && "host",
      room.bots.includes(player) && "bot",
    ].filter(Boolean);
    return h(
      "li",
      { key: player },
      who(s, player),
      notes.length > 0 && h("small", notes.join(", ")),
      mayChange &&
        player !== view.you &&
        button("remove", "×", remove(player), { "aria-label": `Remove ${s.name(player)}` }),
    );
  };
  return [
    h(
      "ul.players",
      players.map(row),
      mayChange &&
        h(
          "li.add",
          button("quiet", "+ Add a bot", () => s.send({ type: "AddBot" })),
        ),
      !s.isHost && players.length === 0 && h("li.add", "Nobody yet"),
    ),
    s.isHost && door(s),
  ];
}

/** @param {Session} s */
function door(s) {
  const { locked, online } = s.room;
  const others = online.filter((player) => player !== s.view.you);
  /** @type {[string, string][]} */
  const options = [
    ["", "Change host…"],
    ...others.map((player) => /** @type {[string, string]} */ ([player, s.name(player)])),
  ];
  /** @param {string} player */
  const makeHost = (player) => {
    if (confirm(`Make ${s.name(player)} the host in your place?`)) s.send({ type: "MakeHost", player });
    s.redraw();
  };
  return h(
    "div.door",
    button("quiet", locked ? "Unlock the room" : "Lock the room", () =>
      s.send({ type: "Lock", locked: !locked }),
    ),
    others.length > 0 && h("label", h("span.unseen", "Change host"), select(options, "", makeHost)),
  );
}

/**
 * The requests for a seat that this player may answer.
 * @param {Session} s
 */
export function seatRequests(s) {
  const { view, room } = s;
  const isSeated = view.seats.some((seat) => seat.id === view.you);
  const mine = room.seat_requests.filter(({ player }) => s.isHost || (isSeated && player === room.host));
  // One at a time, so that they leave room for the game.
  return mine.slice(0, 1).map(({ number, player }) => {
    /** @type {(kind: string, label: string, yes: boolean) => ReturnType<typeof button>} */
    const answer = (kind, label, yes) =>
      button(kind, label, () => s.send({ type: "AnswerSeatRequest", number, yes }), keepFocus);
    return h(
      "section.card.seat-request",
      { key: number, role: "status" },
      h("p.question", "Somebody asks for ", h("bdi", s.name(player)), "'s seat. Is it really them?"),
      h("div.buttons.small", answer("danger", "Refuse", false), answer("yes", "Give the seat", true)),
    );
  });
}
