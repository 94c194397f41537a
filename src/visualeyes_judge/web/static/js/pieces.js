// The things on the table, for every screen and both pages to use.

import { h } from "./draw.js";
import { SHIPPED } from "./shipped-pictures.js";
import { counted } from "./words.js";

/** @import { Child, Props } from "./draw.js" */
/** @import { Session } from "./game/session.js" */
/** @import { Picture } from "./protocol.js" */

export const COLOURS = [
  "#ff8a7a",
  "#5fd4ff",
  "#ffd23f",
  "#6ee7a8",
  "#ff9bdd",
  "#b9a2ff",
  "#ffae52",
  "#c6ec5b",
];
const PYRAMID_ROWS = [5, 4, 3, 2, 1];

/**
 * By order of arrival, so that the first eight players all differ.
 * @param {Session} s
 * @param {string} player
 */
export function colourOf(s, player) {
  return COLOURS[Object.keys(s.view.names).indexOf(player) % COLOURS.length];
}

export function eyes() {
  return h("span.eyes", { "aria-hidden": true }, h("i"), h("i"));
}

/**
 * @param {Session} s
 * @param {string} player
 */
export function avatar(s, player) {
  const asleep = s.view.seats.some((seat) => seat.id === player && (seat.away || seat.left));
  const bot = s.room.bots.includes(player);
  return h("span.avatar", { class: { bot, asleep }, style: { "--colour": colourOf(s, player) } }, eyes());
}

/**
 * A player's face and name.
 * @param {Session} s
 * @param {string} player
 */
export function who(s, player) {
  return h("span.who", { key: player }, avatar(s, player), h("bdi", s.name(player)));
}

/**
 * What the judge has to say.
 * @param {string} advice
 * @param {string[]} evidence
 */
export function judgeSays(advice, evidence = []) {
  return h(
    "div.judge",
    h("span.face", { "aria-hidden": true }, "⚖️"),
    h(
      "div",
      h("p", advice),
      evidence.length > 0 &&
        h(
          "ul",
          evidence.map((line) => h("li", line)),
        ),
    ),
  );
}

/**
 * The same, for a question that has not gone to a vote.
 * @param {boolean | null} yes
 * @param {string[]} evidence
 */
export function judgeSuggests(yes, evidence) {
  return judgeSays(
    yes == null ? "The judge is not sure." : `The judge suggests ${yes ? "yes" : "no"}.`,
    evidence,
  );
}

/**
 * Penalty blocks, filled from the bottom. The last `fresh` of them drop into place.
 * @param {number} blocks
 * @param {string} colour
 */
export function pyramid(blocks, colour, fresh = 0) {
  let placed = 0;
  const place = () => {
    const order = placed++;
    const isFresh = order < blocks && order >= blocks - fresh;
    return h("i", {
      class: { full: order < blocks, fresh: isFresh },
      style: { "--order": order - blocks + fresh },
    });
  };
  return h(
    "span.pyramid",
    { role: "img", "aria-label": counted(blocks, "block"), style: { "--colour": colour } },
    PYRAMID_ROWS.map((width) => h("span", Array.from({ length: width }, place))),
  );
}

/**
 * The built-in dice's pictures come with the page, as some systems have no glyph for them.
 * @param {Picture} face
 */
export function picture({ emoji, name }) {
  const place = SHIPPED.indexOf(emoji);
  return place < 0
    ? h("span", emoji || name)
    : h("span.picture", { style: { "--place": place, "--last": SHIPPED.length - 1 } });
}

/**
 * The two pictures that a phrase was made from.
 * @param {Picture[]} pictures
 * @param {number[] | null | undefined} dice
 */
export function pair(pictures, dice) {
  if (!dice) return null;
  const [first, second] = dice.map((die) => pictures[die]);
  return h(
    "span.pair",
    { role: "img", "aria-label": `${first.name} and ${second.name}` },
    [first, second].map(picture),
  );
}

/** Props for a button that leaves the focus in the answer box, so that a phone keeps its keyboard up. */
export const keepFocus = { onMouseDown: (/** @type {Event} */ event) => event.preventDefault() };

/**
 * @param {string} kind
 * @param {Child} label
 * @param {() => unknown} onClick
 * @param {Props<"button">} props
 */
export function button(kind, label, onClick, props = {}) {
  return h(
    `button.${kind}`,
    { type: "button", key: typeof label === "string" ? label : null, onClick, ...props },
    label,
  );
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function field(label, control) {
  return h("label.field", { key: label }, h("span", label), control);
}

/**
 * `options` are pairs of a value and its label. Values keep their types.
 * @template Value
 * @param {(readonly [Value, string])[]} options
 * @param {Value} current
 * @param {(value: Value) => void} onChange
 */
export function select(options, current, onChange) {
  return h(
    "select",
    { value: JSON.stringify(current), onChange: (event) => onChange(JSON.parse(event.currentTarget.value)) },
    options.map(([value, label]) => h("option", { key: label, value: JSON.stringify(value) }, label)),
  );
}

/**
 * A form's submit handler. `handle` is given its fields by name.
 * @param {(fields: Record<string, string>) => unknown} handle
 * @returns {(event: { currentTarget: HTMLFormElement, preventDefault(): void }) => void}
 */
export function submitting(handle) {
  return (event) => {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)];
    handle(Object.fromEntries(fields.map(([name, value]) => [name, String(value)])));
  };
}
