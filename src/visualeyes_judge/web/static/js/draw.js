// Describe elements, and have Preact draw them, changing only what differs from the last drawing.
//
//   draw(root, h("p.note", { title: "Hi" }, "Ann has ", 3, " points"))
//
// Props are Preact's: `onClick`, `style: { "--colour": "red" }`. A `value` is put back at every drawing, so a
// field that keeps its own text takes `defaultValue`. Strings only ever become text, so players' text is safe.

import { createElement, isValidElement, render, toChildArray } from "../vendor/preact.js";

/**
 * Preact's `h`, with the classes in the selector. Those that come and go are given as `class: { won: true }`.
 * `props` may be left out, and a child that is null or false is skipped.
 *
 * An element is kept from one drawing to the next, with its focus, caret and scroll position, only if it has
 * the same selector and `key`. Give a `key` to each item of a list that can change.
 */
export function h(selector, ...rest) {
  const props = isProps(rest[0]) ? rest.shift() : {};
  const [tag, ...classes] = selector.split(".");
  for (const [name, isOn] of Object.entries(props.class ?? {})) if (isOn) classes.push(name);
  // By its tag alone, Preact would turn one screen's <div> into the next one's, and skip its animation.
  const key = `${selector} ${props.key ?? ""}`;
  return createElement(tag, { ...props, key, class: classes.join(" ") || undefined }, toChildArray(rest));
}

function isProps(value) {
  return value?.constructor === Object && !isValidElement(value);
}

/** The page has changed by the time this returns, so the caller can move the focus or measure it. */
export function draw(root, content) {
  const focused = document.activeElement;
  render(content, root);
  // In a browser with no `moveBefore`, moving an element takes its focus away.
  if (focused instanceof HTMLElement && focused.isConnected && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}
