// The little that is done to the page directly, and not by drawing it.

/**
 * An element that must be there.
 * @param {string} selector
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** @param {string} selector */
export function findAll(selector) {
  return [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * Focus an element if it is there, and say whether it was.
 * @param {string} selector
 * @param {FocusOptions} [options]
 */
export function focus(selector, options) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) element.focus(options);
  return element !== null;
}

/**
 * Have a screen reader say this.
 * @param {string} text
 */
export function announce(text) {
  const log = find("#announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > 20) log.children[0].remove();
}
