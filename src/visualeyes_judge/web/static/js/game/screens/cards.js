// The waiting room's choice of cards: the packs, and a box to paste the table's own categories into.
// There is no button to forget: a change is sent when the host leaves the box, and Start waits for it.

import { h } from "../../draw.js";
import { Refusal, request } from "../../http.js";
import { field } from "../../pieces.js";
import { recall, remember } from "../../saved.js";
import { counted } from "../../words.js";

/** @import { Session } from "../session.js" */
/** @import { Deck } from "../../protocol.js" */

// What the host has chosen and the server has not taken, and why not if it has refused.
/** @type {{ cards?: string, packs?: string[] }} */
const unsent = {};
let problem = "";
let sending = Promise.resolve();

/** @param {Session} s */
export function cards(s) {
  const { deck } = s.room;
  if (!s.isHost) return h("p.panel", h("b", "Cards: "), inWords(deck));
  const chosen = unsent.packs ?? deck.packs.filter((pack) => pack.chosen).map((pack) => pack.name);
  /** @type {(name: string, isOn: boolean) => void} */
  const tick = (name, isOn) => {
    unsent.packs = [...chosen.filter((other) => other !== name), ...(isOn ? [name] : [])];
    send(s);
  };
  const packs = deck.packs.map(({ name, title }) =>
    h(
      "label",
      { key: name },
      h("input", {
        type: "checkbox",
        checked: chosen.includes(name),
        onChange: (event) => tick(name, event.currentTarget.checked),
      }),
      title,
    ),
  );
  const box = h("textarea", {
    rows: 4,
    placeholder: "Pizza toppings\nReasons Sam is late",
    defaultValue: unsent.cards ?? recall(`cards ${s.code}`) ?? "",
    onInput: (event) => {
      unsent.cards = event.currentTarget.value;
    },
    onBlur: () => send(s),
  });
  return h(
    "details.panel.deck",
    h("summary", "Cards: ", h("span", inWords(deck))),
    h("fieldset.packs", { "aria-label": "Packs" }, packs),
    field("Your own categories, one a line", box),
    h("p", { role: "status", class: { problem } }, problem || advice(deck)),
    deck.own > 0 &&
      h(
        "button.quiet",
        {
          type: "button",
          onClick: (event) => {
            const pasted = event.currentTarget.parentElement?.querySelector("textarea");
            if (pasted) pasted.value = "";
            unsent.cards = "";
            send(s);
          },
        },
        "Remove your own",
      ),
  );
}

/**
 * Whether the server has the cards that the host sees. If not, the host is told why.
 * @param {Session} s
 */
export async function cardsAreReady(s) {
  await send(s);
  if (problem) s.complain(problem);
  s.redraw();
  return !problem;
}

/** @param {Deck} deck */
function inWords({ packs, own }) {
  const titles = packs.filter((pack) => pack.chosen).map((pack) => pack.title);
  return [...(own ? [`${own} of your own`] : []), ...titles].join(" + ");
}

/** @param {Deck} deck */
function advice({ packs, own }) {
  if (!own) return "Paste a list, or type a few. Bots will have a go at them too.";
  const made = `That makes ${counted(Math.ceil(own / 2), "card")}`;
  return packs.some((pack) => pack.chosen)
    ? `${made}, dealt by turns with the packs. Untick the packs to play only yours.`
    : `${made}. Tick a pack to mix it in.`;
}

/** @param {Session} s */
function send(s) {
  sending = sending.then(async () => {
    const change = { ...unsent };
    if (!Object.keys(change).length) return;
    try {
      await request("/rooms/{code}/cards", { code: s.code, body: { ...change, ...s.connection.tokens } });
      problem = "";
      if (change.cards !== undefined) remember(`cards ${s.code}`, change.cards);
      if (unsent.cards === change.cards) delete unsent.cards;
      if (unsent.packs === change.packs) delete unsent.packs;
      // The new State may come after this answer. A ping's answer comes after both.
      await s.connection.send({ type: "Ping" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
    }
    s.redraw();
  });
  return sending;
}
