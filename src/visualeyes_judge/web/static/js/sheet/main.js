// The page that scores a sheet. It is a form for POST /v1/score: answering a question adds that answer's
// ruling to the request, and the sheet is scored again.

import { draw, h } from "../draw.js";
import { GAMES } from "../games.js";
import { request } from "../http.js";
import { announce } from "../page.js";
import { button, eyes, field, select, submitting } from "../pieces.js";
import { report, withFlagsExplained } from "./report.js";

const EXAMPLE =
  "Category: Things in a living room\nAnn: couch, lamp, TV\nBo: sofa, Lamps, rug\nCy: televison, couch, piano";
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

const root = document.getElementById("app");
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

/** Score the sheet with these rulings. They are kept only if the server takes them. */
async function score(rulings, focusOn) {
  const asked = ++latest;
  update({ busy: true, error: null });
  const sheet = page.file ? { file: page.file.base64 } : { sheet: page.text };
  const outcome = await request("/v1/score", { ...sheet, ...page.options, rulings }).then(
    (result) => ({ result, rulings }),
    (error) => ({ error: explained(error), ...(rulings === page.rulings && { result: null }) }),
  );
  if (asked !== latest) return;
  update({ ...outcome, busy: false });
  if (outcome.result) announce(`Scored. In the lead: ${outcome.result.leaders.slice(0, 5).join(", ")}.`);
  root.querySelector(outcome.error ? ".error" : focusOn)?.focus();
}

function explained({ code, message }) {
  if (code === "no_game") return "The sheet does not say which game it is for. Choose the game above.";
  return withFlagsExplained(message);
}

function update(changes = {}) {
  Object.assign(page, changes);
  const settle = (rulings) => page.busy || score(rulings, "#questions");
  draw(
    root,
    h("header.top", h("a", { href: "/" }, "← Play a game")),
    h(
      "main",
      h("div.input", h("h1.logo", eyes(), h("span", "Score a sheet")), form()),
      h("div.report", { "aria-busy": page.busy }, page.result && report(page.result, page.rulings, settle)),
    ),
  );
}

function form() {
  const games = [
    [null, "As the sheet says"],
    ...Object.entries(GAMES).map(([game, { name }]) => [game, name]),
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
              onInput: (event) => update({ text: event.target.value }),
            }),
          ),
          !page.text && button("link", "Try the example", example),
          field(
            "Or upload text, CSV, JSON or .xlsx",
            h("input", { type: "file", onChange: (event) => upload(event.target.files[0]) }),
          ),
        ],
    field("Game", select(games, page.options.game, setting("game"))),
    h("details", h("summary", "Reading and judging"), h("div.options", optionFields())),
    page.error && h("p.error", { role: "alert", tabindex: -1 }, page.error),
    h("button.primary", page.busy ? "Scoring…" : "Score it"),
  );
}

function optionFields() {
  const choose = (label, name, options) =>
    field(label, select(options, page.options[name] ?? options[0][0], setting(name)));
  const type = (label, name, placeholder, parse = (text) => text) => {
    const onChange = ({ target }) => setting(name)(target.value.trim() ? parse(target.value.trim()) : null);
    return field(label, h("input", { placeholder, onChange }));
  };
  return [
    choose("Layout", "layout", [[null, "Work it out"], ...Object.entries(LAYOUTS)]),
    type("Player column", "player_column", "Name, or 1"),
    type("Answer columns", "answer_columns", "2, 3, 4", (text) => text.split(/\s*,\s*/)),
    type("Separator", "separator", "; or space, or none"),
    type("Encoding of the file", "encoding", "cp1251"),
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

function setting(name) {
  return (value) => {
    update({ options: { ...page.options, [name]: value } });
    if (page.result || page.error) score(page.rulings, null);
  };
}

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
    update({ file: { name: file.name, base64: reader.result.split(",")[1] ?? "" } });
    score(page.rulings, "#reading");
  };
  reader.readAsDataURL(file);
}

update();
