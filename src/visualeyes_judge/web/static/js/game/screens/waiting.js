// The waiting room: the code to pass around, who has come, and the host's choice of game, cards and rules.

import { h } from "../../draw.js";
import { EVERY_GAME, GAMES } from "../../games.js";
import { button } from "../../pieces.js";
import { gameCard } from "../home.js";
import { cards, cardsAreReady } from "./cards.js";
import { houseRules } from "./house-rules.js";
import { howToPlay } from "./how-to-play.js";
import { invitation } from "./invitation.js";
import { playerList } from "./players.js";

/** @import { Screen } from "../frame.js" */
/** @import { Session } from "../session.js" */
/** @import { Game } from "../../protocol.js" */

/**
 * @param {Session} s
 * @returns {Screen}
 */
export function waiting(s) {
  const { view } = s;
  /** @param {Game} game */
  const switchTo = (game) => () => game !== view.game && s.send({ type: "NewGame", game });
  const games = EVERY_GAME.map((game) => gameCard(game, switchTo(game), game === view.game));
  const hasCards = !GAMES[view.game].hasDice;
  const start = async () => (!hasCards || (await cardsAreReady(s))) && s.host({ type: "StartGame" });
  return {
    title: s.isScreen ? "Get your phones out!" : s.isHost ? "Invite your friends" : "You're in!",
    stage: h(
      "div.lobby",
      h("div", invitation(s)),
      h("div", h("section", h("h2", "At the table"), playerList(s))),
      h(
        "div",
        s.isHost && h("section", h("h2", "The game"), h("div.games", games)),
        hasCards && cards(s),
        s.isHost && houseRules(s),
        h("section.panel", h("h2", `How to play ${GAMES[view.game].name}`), howToPlay(view)),
        !s.isHost && !s.isScreen && houseRules(s),
      ),
    ),
    dock: s.isHost
      ? button("primary", `Start ${GAMES[view.game].name}`, start)
      : h("p.waiting", `${s.room.host ? s.name(s.room.host) : "The host"} will start the game`),
  };
}
