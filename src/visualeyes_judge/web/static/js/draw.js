// Describe elements, and have Preact draw them, changing only what differs from the last drawing.
//
//   draw(root, h("p.note", { title: "Hi" }, "Ann has ", 3, " points"))
//
// Props are Preact's: `onClick`, `style: { "--colour": "red" }`. A `value` is put back at every drawing, so a
// field that keeps its own text takes `defaultValue`. Strings only ever become text, so players' text is safe.

import { createElement, isValidElement, render, toChildArray } from "../vendor/preact.js";
import { steadily } from "./taps.js";

/** @import { JSX, VNode } from "../vendor/preact.js" */

/** @typedef {VNode | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {keyof HTMLElementTagNameMap & keyof JSX.IntrinsicElements} Tag */

/**
 * @template {Tag} T
 * @typedef {WithOurs<JSX.IntrinsicElements[T]>} Props
 */
/**
 * The props of an <img> or an <a> are a union, and `extends` takes its members one at a time.
 * @template Theirs
 * @typedef {Theirs extends unknown ? Omit<Theirs, "class" | "key"> & OurProps : never} WithOurs
 */
/**
 * @typedef {{
 *   class?: Record<string, unknown>,
 *   key?: string | number | null,
 *   [data: `data-${string}`]: string | number | null,
 * }} OurProps
 */

/**
 * Preact's `h`, with the classes in the selector. Those that come and go are given as `class: { won: true }`.
 * `props` may be left out, and a child that is null or false is skipped.
 *
 * An element is kept from one drawing to the next, with its focus, caret and scroll position, only if it has
 * the same selector and `key`. Give a `key` to each item of a list that can change.
 * @template {Tag} T
 * @param {T | `${T}.${string}`} selector
 * @param {Props<T> | Child} [first]
 * @param {Children} rest
 * @returns {VNode}
 */
export function h(selector, first, ...rest) {
  /** @type {[OurProps, Children]} */
  const [props, children] = isProps(first) ? [first, rest] : [{}, [first, ...rest]];
  const [tag, ...classes] = selector.split(".");
  for (const [name, isOn] of Object.entries(props.class ?? {})) if (isOn) classes.push(name);
  // By its tag alone, Preact would turn one screen's <div> into the next one's, and skip its animation.
  const key = `${selector} ${props.key ?? ""}`;
  return createElement(tag, { ...props, key, class: classes.join(" ") || undefined }, toChildArray(children));
}

/**
 * @param {OurProps | Child} value
 * @returns {value is OurProps}
 */
function isProps(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isValidElement(value);
}

/**
 * The page has changed by the time this returns, so the caller can move the focus or measure it.
 * @param {HTMLElement} root
 * @param {Child} content
 */
export function draw(root, content) {
  const focused = document.activeElement;
  steadily(() => render(content, root));
  // In a browser with no `moveBefore`, moving an element takes its focus away.
  if (focused instanceof HTMLElement && focused.isConnected && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}
