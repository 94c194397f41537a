// The page that scores a sheet: four tabs, the standings, and a bar with the last step.
//
//   work                       what the host has given and ruled, and the steps that change it. `stored` keeps it
//   view                       what the host is looking at
//   sheets                     the first tab, with `adding`, `lines`, `players` and `remedies`
//   groups, rulings, results   the other three
//   standings, bar             what stays in view

import { draw, h } from "../draw.js";
import { ROOT } from "../http.js";
import { announce, find, findAll, focus } from "../page.js";
import { button, eyes } from "../pieces.js";
import { bar } from "./bar.js";
import { groupsTab, joinTicked } from "./groups.js";
import { lookAlikes } from "./players.js";
import { resultsTab } from "./results.js";
import { rulingsTab } from "./rulings.js";
import { sheetsTab, warningCount } from "./sheets.js";
import { movesInWords, standings } from "./standings.js";
import { look, onLook, view } from "./view.js";
import { host, redo, start, undo } from "./work.js";

/** @import { Tab } from "./view.js" */

/** @type {[Tab, string][]} */
const TABS = [
  ["sheets", "Sheets"],
  ["groups", "Groups"],
  ["rulings", "Rulings"],
  ["results", "Results"],
];
/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 1, ArrowUp: -1 };
const ABOVE_A_LIST = "main :is(h2, [type=search])";

const root = find("#app");
let announced = "";

function redraw() {
  const { review, before } = host;
  // Groups and results need a review. If there is none, the first tab says why.
  if (!review && !host.waiting && (view.tab === "groups" || view.tab === "results")) view.tab = "sheets";
  const tab = view.tab;
  keepingFocus(() =>
    draw(root, [
      h("header", h("h1", eyes(), "Score a sheet"), h("a", { href: `${ROOT}/` }, "Play a game")),
      h("nav", { "aria-label": "Steps" }, TABS.map(tabButton)),
      h("main", { key: tab, "aria-busy": host.waiting > 0 }, content(tab)),
      h("div.side", bar(), review && standings(review, before)),
    ]),
  );
  // A reload comes back to the same tab and round. Safari limits how often this may be written.
  const place = [tab, view.round];
  if (String(history.state) !== String(place)) history.replaceState(place, "");
  const said = host.waiting ? announced : `${host.said}. ${movesInWords(before, review)}`;
  if (host.said && said !== announced) announce(said);
  announced = said;
}

/** @param {Tab} tab */
function content(tab) {
  if (tab === "sheets") return sheetsTab();
  if (tab === "rulings") return rulingsTab();
  if (!host.review) return h("p.hint", "Scoring…");
  return tab === "groups" ? groupsTab(host.review) : resultsTab(host.review);
}

/** @param {[Tab, string]} tab */
function tabButton([tab, name]) {
  const { review, work } = host;
  const toLookAt = review ? warningCount() + lookAlikes(review).length : 0;
  const count = { sheets: toLookAt, groups: 0, rulings: work.rulings.length, results: 0 }[tab];
  const go = () => {
    look({ tab, ticked: [], notice: "", standingsOpen: false });
    scrollTo(0, 0);
  };
  const badge = count > 0 && h("small", { class: { warning: tab === "sheets" } }, count.toLocaleString("en"));
  return button("tab", [name, " ", badge], go, {
    key: tab,
    "aria-current": view.tab === tab ? "step" : undefined,
    disabled: !review && (tab === "groups" || tab === "results"),
  });
}

/**
 * An edit often removes the button that made it. The focus then goes to the same item, or to the one in its place.
 * @param {() => void} change
 */
function keepingFocus(change) {
  const focused = document.activeElement;
  const item = focused?.closest("[data-stop]");
  const wasInBar = focused?.closest("footer");
  const place = findAll("[data-stop]").indexOf(/** @type {HTMLElement} */ (item));
  change();
  if (!focused || focused.isConnected) return;
  const items = findAll("[data-stop]");
  const next = item?.isConnected ? item : items[Math.min(place, items.length - 1)];
  const control = wasInBar ? findAll("footer button").at(-1) : next?.querySelector("input:enabled, button");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  const isTyping =
    target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");
  const isCommand = event.ctrlKey || event.metaKey;
  if (key === "Escape") look({ ticked: [], standingsOpen: false });
  else if (
    ["ArrowDown", "Enter"].includes(key) &&
    target instanceof Element &&
    target.matches(ABOVE_A_LIST)
  ) {
    focus("main :is(.groups, .lines, .rulings) [data-stop] :is(input:enabled, button)");
  } else if (isTyping || event.altKey) return;
  else if (isCommand && key.toLowerCase() === "z") event.shiftKey ? redo() : undo();
  else if (!isCommand && key === "j") joinTicked();
  else if (!isCommand && key === "/") focus("main [type=search]");
  else if (isCommand || !(key in ARROWS && stepFocus(ARROWS[key]))) return;
  event.preventDefault();
}

/**
 * Go to the next or the previous item of a list, if the focus is in one.
 * @param {number} by
 */
function stepFocus(by) {
  const item = document.activeElement?.closest("[data-stop]");
  const next = by > 0 ? item?.nextElementSibling : item?.previousElementSibling;
  const control = next?.querySelector("input:enabled, button");
  if (control instanceof HTMLElement) control.focus();
  return Boolean(control);
}

[view.tab, view.round] = history.state ?? [view.tab, view.round];
addEventListener("keydown", onKey);
onLook(redraw);
start(redraw);
