// The page that scores a sheet. It is a form for POST /v1/score: answering a question adds that answer's
// ruling to the request, and the sheet is scored again.

import { draw, h } from "../draw.js";
import { EVERY_GAME, GAMES } from "../games.js";
import { ROOT, request } from "../http.js";
import { announce, find, focus } from "../page.js";
import { button, eyes, field, select, submitting } from "../pieces.js";
import { report, withFlagsExplained } from "./report.js";

/** @import { Layout, Problem, RequestTo } from "../protocol.js" */
/** @import { Scores, SheetRuling } from "./report.js" */

const EXAMPLE =
  "Category: Things in a living room\nAnn: couch, lamp, TV\nBo: sofa, Lamps, rug\nCy: televison, couch, piano";
/** @type {Record<Layout, string>} */
const LAYOUTS = {
  lines: "A line for each player",
  blocks: "A name, then answers below it",
  chat: "Messages copied from a chat",
  "rounds-by-player": "A name, then a line for each round",
  "answer-rows": "A row for each answer",
  "player-rows": "A row for each player",
  "question-columns": "A column for each round",
  "player-columns": "A column for each player",
};
// The server takes 10 MB, and base64 adds a third. A bigger file is not worth sending.
const LARGEST_FILE = 7_500_000;

const root = find("#app");
/**
 * @typedef {RequestTo<"/v1/score">} Options
 *
 * @typedef {object} Page
 * @property {string} text
 * @property {{ name: string, base64: string } | null} file
 * @property {Options} options
 * @property {SheetRuling[]} rulings
 * @property {Scores | null} result
 * @property {string | null} error
 * @property {boolean} busy
 */

/** @type {Page} */
const page = {
  text: "",
  file: null,
  options: { game: null },
  rulings: [],
  result: null,
  error: null,
  busy: false,
};
let latest = 0;

/**
 * Score the sheet with these rulings. They are kept only if the server takes them.
 * @param {SheetRuling[]} rulings
 * @param {string | null} focusOn
 */
async function score(rulings, focusOn) {
  const asked = ++latest;
  update({ busy: true, error: null });
  const sheet = page.file ? { file: page.file.base64 } : { sheet: page.text };
  /** @type {Partial<Page>} */
  const outcome = await request("/v1/score", { body: { ...sheet, ...page.options, rulings } }).then(
    (result) => ({ result, rulings }),
    (error) => ({ error: explained(error), ...(rulings === page.rulings && { result: null }) }),
  );
  if (asked !== latest) return;
  update({ ...outcome, busy: false });
  if (outcome.result) announce(`Scored. In the lead: ${outcome.result.leaders.slice(0, 5).join(", ")}.`);
  const target = outcome.error ? ".error" : focusOn;
  if (target) focus(target);
}

/** @param {Problem} problem */
function explained({ code, message }) {
  if (code === "no_game") return "The sheet does not say which game it is for. Choose the game above.";
  return withFlagsExplained(message);
}

/** @param {Partial<Page>} changes */
function update(changes = {}) {
  Object.assign(page, changes);
  const settle = (/** @type {SheetRuling[]} */ rulings) => page.busy || score(rulings, "#questions");
  draw(root, [
    h("header.top", h("a", { href: `${ROOT}/` }, "← Play a game")),
    h(
      "main",
      h("div.input", h("h1.logo", eyes(), h("span", "Score a sheet")), form()),
      h("div.report", { "aria-busy": page.busy }, page.result && report(page.result, page.rulings, settle)),
    ),
  ]);
}

function form() {
  /** @type {(readonly [Options["game"], string])[]} */
  const games = [
    [null, "As the sheet says"],
    ...EVERY_GAME.map((game) => /** @type {const} */ ([game, GAMES[game].name])),
  ];
  const example = () => update({ text: EXAMPLE, options: { game: "eye-to-eye" } });
  return h(
    "form.card",
    { onSubmit: submitting(() => score(page.rulings, "#reading")) },
    page.file
      ? h(
          "p.file",
          h("bdi", page.file.name),
          button("quiet", "Use another", () => update({ file: null })),
        )
      : [
          field(
            "Paste the answers",
            h("textarea", {
              rows: 7,
              value: page.text,
              placeholder: EXAMPLE,
              required: true,
              spellcheck: false,
              onInput: (event) => update({ text: event.currentTarget.value }),
            }),
          ),
          !page.text && button("link", "Try the example", example),
          field(
            "Or upload text, CSV, JSON or .xlsx",
            h("input", { type: "file", onChange: (event) => upload(event.currentTarget.files?.[0]) }),
          ),
        ],
    field("Game", select(games, page.options.game, setting("game"))),
    h("details", h("summary", "Reading and judging"), h("div.options", optionFields())),
    page.error && h("p.error", { role: "alert", tabindex: -1 }, page.error),
    h("button.primary", page.busy ? "Scoring…" : "Score it"),
  );
}

function optionFields() {
  const layouts = /** @type {[Layout, string][]} */ (Object.entries(LAYOUTS));
  return [
    choose("Layout", "layout", [[null, "Work it out"], ...layouts]),
    type("Player column", "Name, or 1", setting("player_column")),
    type("Answer columns", "2, 3, 4", (text) => setting("answer_columns")(text?.split(/\s*,\s*/))),
    type("Separator", "; or space, or none", setting("separator")),
    type("Encoding of the file", "cp1251", setting("encoding")),
    choose("Open questions", "follow_suggestions", [
      [false, "Change nothing"],
      [true, "Follow the judge"],
    ]),
    choose("Typos", "strict", [
      [false, "Forgive them"],
      [true, "Be strict"],
    ]),
  ];
}

/**
 * @template {keyof Options} Name
 * @param {string} label
 * @param {Name} name
 * @param {[Options[Name], string][]} options
 */
function choose(label, name, options) {
  return field(label, select(options, page.options[name] ?? options[0][0], setting(name)));
}

/**
 * @param {string} label
 * @param {string} placeholder
 * @param {(text: string | null) => void} onChange
 */
function type(label, placeholder, onChange) {
  return field(
    label,
    h("input", { placeholder, onChange: (event) => onChange(event.currentTarget.value.trim() || null) }),
  );
}

/**
 * @template {keyof Options} Name
 * @param {Name} name
 * @returns {(value: Options[Name]) => void}
 */
function setting(name) {
  return (value) => {
    update({ options: { ...page.options, [name]: value } });
    if (page.result || page.error) score(page.rulings, null);
  };
}

/** @param {File | undefined} file */
function upload(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE) {
    return update({
      error: "That file is too big for this page. Score it with: visualeyes-judge score FILE",
    });
  }
  const reader = new FileReader();
  reader.onerror = () => update({ error: "That file cannot be read. Choose it again." });
  reader.onload = () => {
    update({ file: { name: file.name, base64: String(reader.result).split(",")[1] ?? "" } });
    score(page.rulings, "#reading");
  };
  reader.readAsDataURL(file);
}

update();
