// What the host is looking at, and the pieces that several tabs use. None of it is a step that can be undone.

import { h } from "../draw.js";
import { button } from "../pieces.js";
import { recall, remember } from "../saved.js";

/** @import { Child } from "../draw.js" */
/** @import { Problem } from "../protocol.js" */

/** @typedef {"sheets" | "groups" | "rulings" | "results"} Tab */

const FIRST_SHOWN = 50;
const MORE_SHOWN = 2000; // Any list of a thousand players is then whole, and a longer one is still quick to draw.

export const view = {
  tab: /** @type {Tab} */ ("sheets"),
  /** From 1, or 0 for every round's questions. */
  round: 1,
  onlyToCheck: false,
  /** The labels of the groups that are ticked. */
  ticked: /** @type {string[]} */ ([]),
  /** The sheet whose lines are shown, or null for the last. */
  sheet: /** @type {string | null} */ (null),
  /** The form for a sheet: what is typed, and the name of the sheet that it replaces. */
  draft: /** @type {{ text: string, replaces?: string } | null} */ (recall("sheet draft")),
  standingsOpen: false,
  /** Something that the host tried and that could not be done. */
  notice: "",
  /** What is typed in each search box, and how many items each list shows. */
  searches: /** @type {Record<string, string>} */ ({}),
  shown: /** @type {Record<string, number>} */ ({}),
};

let redraw = () => {};

/** @param {() => void} listener */
export function onLook(listener) {
  redraw = listener;
}

/** @param {Partial<typeof view>} changes */
export function look(changes = {}) {
  Object.assign(view, changes);
  if ("draft" in changes) remember("sheet draft", view.draft, { thisTabOnly: true });
  redraw();
}

/**
 * The start of a long list, and a button for the rest.
 * @template Item
 * @param {string} name
 * @param {Item[]} items
 * @returns {[Item[], Child]}
 */
export function paged(name, items, first = FIRST_SHOWN) {
  const shown = view.shown[name] ?? first;
  const left = items.length - shown;
  const label = left > MORE_SHOWN ? "Show more" : `Show all ${items.length.toLocaleString("en")}`;
  const showMore = () => look({ shown: { ...view.shown, [name]: shown + MORE_SHOWN } });
  return [items.slice(0, shown), left > 0 && button("link.more", label, showMore)];
}

/**
 * A search box, and a test of whether any of some texts has what is typed in it.
 * @param {string} label
 * @returns {[Child, (texts: string[]) => boolean]}
 */
export function search(label) {
  const typed = view.searches[label] ?? "";
  const sought = plain(typed.trim());
  const seek = (/** @type {string} */ text) => look({ searches: { ...view.searches, [label]: text } });
  const box = h("input", {
    type: "search",
    value: typed,
    placeholder: label,
    "aria-label": label,
    onInput: (event) => seek(event.currentTarget.value),
    onKeyDown: (event) => {
      if (event.key !== "Escape" || !typed) return;
      event.stopPropagation(); // It clears the search first, and the ticks only if pressed again.
      seek("");
    },
  });
  return [box, (texts) => !sought || texts.some((text) => plain(text).includes(sought))];
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * What the server gives for something, asked once. It is undefined while on its way.
 * @template {unknown[]} About
 * @template Answer
 * @param {(...about: About) => Promise<Answer>} ask
 * @returns {(...about: About) => { answer?: Answer, problem?: Problem, again: () => void }}
 */
export function fetchedFor(ask) {
  /** @type {{ about: unknown[], answer?: Answer, problem?: Problem, again: () => void } | null} */
  let latest = null;
  const again = () => {
    latest = null;
    look();
  };
  return (...about) => {
    if (latest?.about.every((part, place) => part === about[place])) return latest;
    const own = { about, again };
    latest = own;
    ask(...about)
      .then(
        (answer) => Object.assign(own, { answer }),
        (problem) => Object.assign(own, { problem }),
      )
      .then(() => look());
    return own;
  };
}

/** @param {string} text */
export function quoted(text) {
  return `“${isolated(text.length > 60 ? `${text.slice(0, 59)}…` : text)}”`;
}

/**
 * Right-to-left text would turn the words and scores beside it round.
 * @param {string} text
 */
export function isolated(text) {
  return /[\u0590-\u08ff\u202a-\u202e]/.test(text) ? `\u2068${text}\u2069` : text;
}
