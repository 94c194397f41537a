// What a browser remembers: its keys to each room, the player's name, and what they have typed. The sheet
// page keeps here only what is unfinished.
//
// A tab's own memory comes first, so that two tabs can be two players. The browser's comes second, so that a
// phone whose tab was closed gets its seat back.

/** @import { Kept } from "./game/typed.js" */
/** @import { Wish } from "./sheet/work.js" */

/**
 * @typedef {{
 *   [name: `seat ${string}` | `host ${string}` | `name ${string}` | `asking ${string}`]: string,
 *   [name: `cards ${string}`]: string,
 *   [name: `typed ${string}`]: Kept,
 *   name: string,
 *   muted: boolean,
 *   "last room": string,
 *   "sheet draft": { text: string, replaces?: string } | null,
 *   "sheet edits": Wish[],
 * }} Saved
 */

const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * @template {keyof Saved} Name
 * @param {Name} name
 * @returns {Saved[Name] | null}
 */
export function recall(name) {
  for (const store of STORES) {
    const value = attempt(() => JSON.parse(window[store].getItem(name) ?? "null"));
    if (value != null) return value;
  }
  return null;
}

/**
 * @template {keyof Saved} Name
 * @param {Name} name
 * @param {Saved[Name]} value
 */
export function remember(name, value, { thisTabOnly = false } = {}) {
  for (const store of thisTabOnly ? STORES.slice(0, 1) : STORES) {
    attempt(() => window[store].setItem(name, JSON.stringify(value)));
  }
}

/**
 * @param {string} code
 * @param {string} token
 * @param {string} name
 */
export function rememberSeat(code, token, name) {
  remember(`seat ${code}`, token);
  forget(`asking ${code}`);
  remember(`name ${code}`, name);
  remember("last room", code);
}

/**
 * Forget a value, unless another tab has since stored its own.
 * @param {keyof Saved} name
 */
export function forget(name) {
  const value = JSON.stringify(recall(name));
  for (const store of STORES) {
    attempt(() => window[store].getItem(name) === value && window[store].removeItem(name));
  }
}

/**
 * A browser's settings may forbid storage. The game then works until the page is loaded again.
 * @template Result
 * @param {() => Result} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
