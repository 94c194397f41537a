// The waiting room: the code to pass around, who has come, and the host's choice of game and house rules.

import { h } from "../../dom.js";
import { GAMES, button, who } from "../../pieces.js";
import { gameCard } from "../home.js";
import { howToPlay } from "../menu.js";
import { houseRules } from "./house-rules.js";

export function waiting(s) {
  const { view } = s;
  const switchTo = (game) => () => game !== view.game && s.send({ type: "NewGame", game });
  const games = Object.keys(GAMES).map((game) => gameCard(game, switchTo(game), game === view.game));
  return {
    title: s.isScreen ? "Get your phones out!" : s.isHost ? "Invite your friends" : "You're in!",
    stage: h(
      "div.lobby",
      h("div", invitation(s)),
      h("div", h("section", h("h2", "At the table"), playerList(s))),
      h(
        "div",
        s.isHost && h("section", h("h2", "The game"), h("div.games", games)),
        s.isHost && houseRules(s),
        h("section.panel", h("h2", `How to play ${GAMES[view.game].name}`), howToPlay(view)),
        !s.isHost && !s.isScreen && houseRules(s),
      ),
    ),
    dock: s.isHost
      ? button("primary", `Start ${GAMES[view.game].name}`, () => s.host({ type: "StartGame" }))
      : h("p.waiting", "The host will start the game"),
  };
}

export function invitation(s) {
  const address = new URL(s.joinUrl);
  const onlyHere = ["127.0.0.1", "localhost"].includes(address.hostname);
  return h(
    "section.card.invitation",
    h("img", { src: `/rooms/${s.code}/qr.svg`, alt: `QR code for ${s.joinUrl}` }),
    h(
      "div",
      h("p", "Scan, or go to ", h("b", address.host)),
      h(
        "p.room-code",
        { role: "img", "aria-label": `Room code ${[...s.code].join(" ")}` },
        [...s.code].map((letter) => h("span", letter)),
      ),
    ),
    onlyHere &&
      s.isHost &&
      h("p.note", "Only this computer can join. For phones, start the server with ", h("code", "--lan"), "."),
  );
}

export function playerList(s) {
  const { view } = s;
  const players = [...view.seats.filter((seat) => !seat.left).map((seat) => seat.id), ...view.joining];
  const remove = (player) => () => {
    const sure = view.phase === "waiting" || confirm(`Remove ${s.name(player)} from this game?`);
    if (sure) s.host({ type: "Remove", player });
  };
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
