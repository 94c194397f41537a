// The page that scores a sheet: four tabs, the standings, and a bar with the last step.
//
//   work      what the host has given and ruled, and the steps that change it     stored   keeps it in the browser
//   view      what the host is looking at
//   sheets    the first tab, with adding, lines, players and remedies             groups, rulings, results

import { draw, h } from "../draw.js";
import { ROOT } from "../http.js";
import { announce, find, findAll, focus } from "../page.js";
import { button, eyes } from "../pieces.js";
import { counted } from "../words.js";
import { groupsTab, joinTicked } from "./groups.js";
import { lookAlikes } from "./players.js";
import { resultsTab } from "./results.js";
import { rulingsTab, widen } from "./rulings.js";
import { sheetsTab, warningCount } from "./sheets.js";
import { movesInWords, standings } from "./standings.js";
import { look, onLook, quoted, view } from "./view.js";
import { host, redo, start, undo, without } from "./work.js";

/** @import { Tab } from "./view.js" */
/** @import { Failure } from "./work.js" */

/** @type {[Tab, string][]} */
const TABS = [
  ["sheets", "Sheets"],
  ["groups", "Groups"],
  ["rulings", "Rulings"],
  ["results", "Results"],
];
/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 1, ArrowUp: -1 };

const root = find("#app");
let announced = "";

function redraw() {
  const { review, before } = host;
  // Groups and results need a review. If there is none, the first tab says why.
  if (!review && !host.waiting && (view.tab === "groups" || view.tab === "results")) view.tab = "sheets";
  const content = { sheets: sheetsTab, rulings: rulingsTab };
  const scored = { groups: groupsTab, results: resultsTab };
  const tab = view.tab;
  keepingFocus(() =>
    draw(root, [
      h("header", h("h1", eyes(), "Score a sheet"), h("a", { href: `${ROOT}/` }, "Play a game")),
      h("nav", { "aria-label": "Steps" }, TABS.map(tabButton)),
      h(
        "main",
        { key: tab, "aria-busy": host.waiting > 0 },
        tab === "sheets" || tab === "rulings"
          ? content[tab]()
          : review
            ? scored[tab](review)
            : h("p.hint", "Scoring…"),
      ),
      h("div.side", lastStep(), review && standings(review, before)),
    ]),
  );
  // A reload comes back to the same tab and round. Safari limits how often this may be written.
  const place = [tab, view.round];
  if (String(history.state) !== String(place)) history.replaceState(place, "");
  const said = host.waiting ? announced : `${host.said}. ${movesInWords(before, review)}`;
  if (host.said && said !== announced) announce(said);
  announced = said;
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

function lastStep() {
  const { said, done, undone, work, waiting } = host;
  const made =
    said && said === done.at(-1)?.said ? without(work.rulings, done[done.length - 1].work.rulings) : [];
  const categories = new Set(made.map(({ category }) => category));
  const [category] = categories;
  const canWiden = categories.size === 1 && Boolean(category) && view.tab === "groups";
  const scope = canWiden ? ` in ${quoted(String(category))}` : "";
  const ticks = view.ticked.length;
  return h(
    "footer",
    !host.isKept &&
      h("p.error", "This browser will not remember your work. Save the rulings before you leave."),
    view.notice &&
      h(
        "p.error",
        { role: "alert" },
        view.notice,
        button("remedy", "OK", () => look({ notice: "" })),
      ),
    host.failures.map(failure),
    ticks > 0
      ? h(
          "div.row",
          h(
            "p",
            ticks > 1
              ? `${counted(ticks, "group")} ticked.`
              : `Tick what ${quoted(view.ticked[0])} should join.`,
          ),
          button("small", "Cancel", () => look({ ticked: [] })),
          ticks > 1 && button("small.go", `Join ${ticks}`, joinTicked),
        )
      : (done.length > 0 || undone.length > 0 || waiting > 0) &&
          h(
            "div.row",
            h(
              "p.said",
              { class: { busy: waiting > 0 } },
              waiting
                ? "Scoring…"
                : said && [h("b", movesInWords(host.before, host.review)), ` ${said}${scope}.`],
            ),
            canWiden &&
              button("small", "Widen", () => widen(made), {
                "aria-label": "Widen to every category",
                title: "Make it hold in every category",
              }),
            undone.length > 0 && button("small", "Redo", redo),
            done.length > 0 && button("small", "Undo", undo, { title: `Undo: ${done.at(-1)?.said}` }),
          ),
  );
}

/** @param {Failure} failed */
function failure(failed) {
  const drop = () => {
    host.failures = host.failures.filter((own) => own !== failed);
    look();
  };
  const again = () => {
    drop();
    failed.again();
  };
  return h(
    "p.error",
    { role: "alert" },
    `Not done: ${failed.said}. ${failed.problem.message} `,
    failed.problem.code !== "bad_input" && button("remedy", "Try again", again),
    button("remedy", "OK", drop),
  );
}

/**
 * An edit often removes the button that made it. The focus then goes to the same item, or to the one in its place.
 * @param {() => void} change
 */
function keepingFocus(change) {
  const focused = document.activeElement;
  const item = focused?.closest("[data-stop]");
  const place = findAll("[data-stop]").indexOf(/** @type {HTMLElement} */ (item));
  change();
  if (!focused || focused.isConnected) return;
  const items = findAll("[data-stop]");
  const next = item?.isConnected ? item : items[Math.min(place, items.length - 1)];
  const control = next?.querySelector("input:enabled, button") ?? document.querySelector("footer button");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  const isTyping =
    target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");
  const isCommand = event.ctrlKey || event.metaKey;
  if (key === "Escape") look({ ticked: [], standingsOpen: false });
  else if (isTyping || event.altKey) return;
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
