// Who is at the table. The host can remove a player, or add a bot.

import { h } from "../../draw.js";
import { button, who } from "../../pieces.js";

/** @import { Session } from "../session.js" */

/** @param {Session} s */
export function playerList(s) {
  const { view } = s;
  const players = [...view.seats.filter((seat) => !seat.left).map((seat) => seat.id), ...view.joining];
  /** @param {string} player */
  const remove = (player) => () => {
    const sure = view.phase === "waiting" || confirm(`Remove ${s.name(player)} from this game?`);
    if (sure) s.host({ type: "Remove", player });
  };
  /** @param {string} player */
  const row = (player) =>
    h(
      "li",
      { key: player },
      who(s, player),
      player === view.you && h("small", "you"),
      s.room.bots.includes(player) && h("small", "bot"),
      s.isHost &&
        player !== view.you &&
        button("remove", "×", remove(player), { "aria-label": `Remove ${s.name(player)}` }),
    );
  return h(
    "ul.players",
    players.map(row),
    s.isHost &&
      h(
        "li.add",
        button("quiet", "+ Add a bot", () => s.send({ type: "AddBot" })),
      ),
    !s.isHost && players.length === 0 && h("li.add", "Nobody yet"),
  );
}
