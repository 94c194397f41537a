// The third tab: every ruling that the browser remembers, to widen, withdraw, save, load or clear.

import { h } from "../draw.js";
import { button } from "../pieces.js";
import { counted, listed } from "../words.js";
import { base64Of, download, fileChooser } from "./files.js";
import { paged, quoted, search } from "./view.js";
import { addRulings, forgetEverything, host, withdraw } from "./work.js";

/** @import { Ruling } from "./work.js" */

const FORMAT = "visualeyes-judge rulings";
const RULED = { merge: "are the same", split: "are different", accept: "counts", reject: "is void" };

export function rulingsTab() {
  const { rulings } = host.work;
  const [box, matches] = search("Find a ruling");
  const newestFirst = rulings
    .filter((ruling) => matches([inWords(ruling), String(ruling.category ?? "")]))
    .reverse();
  const [first, more] = paged("rulings", newestFirst);
  const clear = () => withdraw(`Cleared ${counted(rulings.length, "ruling")}`, rulings);
  const forget = () =>
    confirm("Forget the sheets, the rulings and the settings? This cannot be undone.") && forgetEverything();
  return [
    h("h2", { tabindex: -1 }, counted(rulings.length, "ruling")),
    h(
      "p",
      "This browser remembers them, and they apply to every later sheet. Each holds for its own category until you widen it.",
    ),
    h(
      "div.actions",
      rulings.length > 0 && button("quiet", "Save rulings", () => download("rulings.json", fileOf(rulings))),
      fileChooser("Load rulings", ([file]) => file && loadRulings(file)),
      rulings.length > 0 && button("quiet", "Clear rulings", clear),
    ),
    rulings.length > 10 && box,
    first.length > 0 && h("ul.card.rows.rulings", first.map(row)),
    more,
    button("link", "Forget everything in this browser", forget),
  ];
}

/** @param {Ruling} ruling */
function row(ruling) {
  const told = inWords(ruling);
  const remove = () => withdraw(`Withdrew: ${told}`, [ruling]);
  return h(
    "li.row",
    { key: JSON.stringify(ruling), "data-stop": "" },
    h(
      "div",
      told,
      h("small", ruling.category ? `in ${quoted(String(ruling.category))}` : "in every category"),
    ),
    Boolean(ruling.category) &&
      button("small", "Widen", () => widen([ruling]), { "aria-label": `Widen: ${told}` }),
    button("small", "Withdraw", remove, { "aria-label": `Withdraw: ${told}` }),
  );
}

/** @param {Ruling} ruling */
function inWords(ruling) {
  const [kind, verdict] = Object.entries(RULED).find(([kind]) => kind in ruling) ?? ["", ""];
  return `${listed([ruling[kind]].flat().map((text) => quoted(String(text))))} ${verdict}`;
}

/**
 * One to a line, as the command writes them.
 * @param {Ruling[]} rulings
 */
function fileOf(rulings) {
  const lines = rulings.map((ruling) => `\n  ${JSON.stringify(ruling)}`);
  return `{"format": "${FORMAT}", "version": 1, "rulings": [${lines.join(",")}\n]}\n`;
}

/**
 * Make some rulings hold for every category.
 * @param {Ruling[]} narrow
 */
export function widen(narrow) {
  const rulings = narrow.map(({ category, ...ruling }) => ruling);
  return addRulings(`Widened: ${inWords(narrow[0])}`, { add: rulings }, narrow);
}

/** @param {Blob} file */
export async function isRulingsFile(file) {
  const [start, end] = await Promise.all([file.slice(0, 400).text(), file.slice(-400).text()]);
  return (start + end).replaceAll("\0", "").includes(`"${FORMAT}"`);
}

/**
 * They join those that the browser has, and win where the two disagree.
 * @param {File} file
 */
export async function loadRulings(file) {
  return addRulings(`Loaded ${file.name}`, { file: await base64Of(file) });
}
