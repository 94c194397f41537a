// One sheet as it was read: each column and each line, with a tap to skip or restore it.

import { h } from "../draw.js";
import { request } from "../http.js";
import { button, field, select } from "../pieces.js";
import { listed } from "../words.js";
import { LAYOUTS, setLine } from "./remedies.js";
import { fetchedFor, paged, search } from "./view.js";
import { change, changeReading, host } from "./work.js";

/** @import { AnswerFrom, Layout, MarkedColumn, MarkedLine } from "../protocol.js" */
/** @import { Reading, Sheet, Source } from "./work.js" */

/** @type {Record<string, string>} */
const COLUMN_USES = {
  names: "the players' names",
  answers: "answers",
  skipped: "skipped",
  other: "no answers",
};

const fetched = fetchedFor(askForLines);
/** The last lines stay in view while the next are on their way, so that the page does not jump. */
let last = /** @type {{ source: Source, marked: AnswerFrom<"/v1/lines"> } | null} */ (null);

/**
 * @param {Sheet} sheet
 * @param {number | null | undefined} answers_each
 */
function askForLines(sheet, answers_each) {
  const { name, ...content } = sheet.source;
  const { categories, ...reading } = sheet.reading;
  return request("/v1/lines", { body: { ...content, ...reading, answers_each } });
}

/** @param {Sheet} sheet */
export function howItWasRead(sheet) {
  const { name } = sheet.source;
  const { answer, problem, again } = fetched(sheet, host.work.settings.answers_each);
  if (answer) last = { source: sheet.source, marked: answer };
  const marked = !problem && last?.source === sheet.source ? last.marked : null;
  return h(
    "section.card.reading",
    { key: name, "aria-busy": !answer && !problem },
    h("h3", { id: "reading", tabindex: -1 }, "How ", h("bdi", name), " was read"),
    options(sheet, marked?.columns ?? []),
    problem &&
      problem.code !== "bad_sheet" &&
      h("p.error", problem.message, button("remedy", "Try again", again)),
    marked && marked.columns.length > 0 && columns(sheet, marked.columns),
    marked && lines(sheet, marked.lines),
  );
}

/**
 * @param {Sheet} sheet
 * @param {MarkedColumn[]} columns
 */
function options(sheet, columns) {
  const { reading } = sheet;
  /** @type {(label: string, name: keyof Reading) => (value: unknown) => unknown} */
  const set = (label, name) => (value) => changeReading(sheet, `Changed “${label}”`, { [name]: value });
  /** @type {(label: string, name: "separator" | "encoding", placeholder: string) => ReturnType<h>} */
  const typed = (label, name, placeholder) =>
    field(
      label,
      h("input", {
        key: reading[name],
        defaultValue: reading[name] ?? "",
        placeholder,
        autocapitalize: "off",
        onChange: (event) => set(label, name)(event.currentTarget.value.trim() || null),
      }),
    );
  /** @type {[Layout | null, string][]} */
  const layouts = [[null, "Work it out"], .../** @type {[Layout, string][]} */ (Object.entries(LAYOUTS))];
  /** @type {(readonly [string | number | null, string])[]} */
  const names = [
    [null, "Work it out"],
    ...columns.map((own) => /** @type {const} */ ([own.number, titleOf(own)])),
  ];
  const isCorrected = Object.values(reading).some(
    (value) => Object.keys(value ?? {}).length > 0 || Number(value) > 0,
  );
  const afresh = () =>
    change(`Read ${sheet.source.name} afresh`, {
      sheets: host.work.sheets.map((own) => (own === sheet ? { ...own, reading: {} } : own)),
    });
  return [
    h(
      "div.fields",
      field("Layout", select(layouts, reading.layout ?? null, set("Layout", "layout"))),
      columns.length > 0 &&
        field(
          "Column of names",
          select(names, reading.player_column ?? null, set("Column of names", "player_column")),
        ),
      typed("Separator", "separator", "; or space, or none"),
      sheet.source.file !== undefined && typed("Encoding", "encoding", "such as cp1251"),
    ),
    isCorrected && button("link", "Drop my corrections to this sheet", afresh),
  ];
}

/** @param {MarkedColumn} column */
function titleOf({ number, title }) {
  return title ? `${number}. ${title.slice(0, 120)}` : `Column ${number}`;
}

/**
 * @param {Sheet} sheet
 * @param {MarkedColumn[]} all
 */
function columns(sheet, all) {
  const isPlayerEach = host.review?.sheets.some(
    ({ name, layout }) => name === sheet.source.name && layout === "player-columns",
  );
  // The host's own ticks are known before the server has read the sheet with them.
  const picked = sheet.reading.answer_columns;
  const ticked = picked?.length
    ? picked
    : all.filter((own) => own.read_as === "answers").map((own) => own.number);
  /** @param {MarkedColumn} column */
  const row = (column) => {
    const isTicked = ticked.includes(column.number);
    const others = ticked.filter((number) => number !== column.number).map(Number);
    const toggle = () =>
      changeReading(sheet, `${isTicked ? "Skipped" : "Restored"} column ${column.number}`, {
        answer_columns: isTicked ? others : [...others, column.number].sort((a, b) => a - b),
        ...(isPlayerEach && { layout: "player-columns" }),
      });
    const disabled = column.read_as === "names" || (isTicked && !others.length);
    return h(
      "li",
      { key: column.number },
      h(
        "label.tick",
        h("input", { type: "checkbox", checked: isTicked, disabled, onChange: toggle }),
        h("bdi", titleOf(column)),
        h("small", COLUMN_USES[column.read_as]),
      ),
    );
  };
  const [first, more] = paged("columns", all, 30);
  return [h("h4", "Columns"), h("ul.columns", first.map(row)), more];
}

/**
 * @param {Sheet} sheet
 * @param {MarkedLine[]} all
 */
function lines(sheet, all) {
  const [box, matches] = search("Find a line");
  const found = all.filter(({ place, cells, read_as }) => matches([place, read_as, ...cells]));
  const [first, more] = paged("lines", found);
  /** @param {MarkedLine} line */
  const row = (line) => {
    const { number, place, cells } = line;
    const isSkipped = line.read_as === "skipped";
    const [label, wish] = isSkipped
      ? /** @type {const} */ (["Restore", "restore"])
      : /** @type {const} */ (["Skip", "skip"]);
    return h(
      "li",
      { key: place, class: { skipped: isSkipped }, "data-stop": "" },
      h("small.number", number ?? place),
      h("div", h("bdi.text", cells.filter(Boolean).join(" · ").slice(0, 600)), h("small", meaning(line))),
      number !== null &&
        (!isSkipped || line.restorable) &&
        button("small", label, () => setLine(sheet, number, wish), {
          key: "tap",
          "aria-label": `${label} ${place}`,
        }),
    );
  };
  return [
    h("h4", "Lines"),
    all.length > 15 && box,
    all.at(-1)?.number === null &&
      h("p", "Several worksheets hold answers, so to skip a row, delete it in the file."),
    h("ul.lines", first.map(row)),
    more,
  ];
}

/** @param {MarkedLine} line */
function meaning({ read_as, reason, players, rounds, answers }) {
  if (read_as === "skipped") return `Skipped: ${reason}`;
  if (read_as !== "answers")
    return { name: "A player's name", heading: "A heading", other: "No answers" }[read_as];
  const who = players.length > 3 ? `${players.length} players` : listed(players);
  return rounds.length > 1 || players.length > 3
    ? `${who}: ${answers.length} answers, in round ${rounds[0]}${rounds.length > 1 ? ` to ${rounds.at(-1)}` : ""}`
    : `Round ${rounds[0]}, ${who}: ${answers.map((answer) => `“${answer.slice(0, 80)}”`).join(" ")}`;
}
