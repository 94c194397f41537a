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
  const switchTo = (game) => () => game !== view.game && changeGame(s, game);
  const games = EVERY_GAME.map((game) => gameCard(game, switchTo(game), game === view.game));
  const hasCards = !GAMES[view.game].hasDice;
  const start = async () => (!hasCards || (await cardsAreReady(s))) && s.host({ type: "StartGame" });
  const startButton =
    view.seats.length > 1
      ? button("primary", `Start ${GAMES[view.game].name}`, start)
      : h("p.waiting", "It takes two: invite a friend, or add a bot");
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
      ? startButton
      : h("p.waiting", `${s.room.host ? s.name(s.room.host) : "The host"} will start the game`),
  };
}

/**
 * House rules carry over. But a host who left "follow the judge" as one game starts gets it as the other does.
 * @param {Session} s
 * @param {Game} game
 */
async function changeGame(s, game) {
  const { settings, game: before } = s.view;
  if (
    (await s.send({ type: "NewGame", game })) &&
    settings.follow_suggestions === GAMES[before].followsJudge
  ) {
    const follow_suggestions = GAMES[game].followsJudge;
    await s.host({ type: "ChangeSettings", settings: { ...settings, follow_suggestions } });
  }
}
