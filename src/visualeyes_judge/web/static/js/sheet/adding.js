// Bring a sheet in: pasted, typed or as files. A rulings file is taken here too, since hosts will try that.

import { h } from "../draw.js";
import { focus } from "../page.js";
import { button, field, submitting } from "../pieces.js";
import { counted } from "../words.js";
import { base64Of, fileChooser } from "./files.js";
import { isRulingsFile, loadRulings } from "./rulings.js";
import { look, quoted, view } from "./view.js";
import { change, host } from "./work.js";

/** @import { Source } from "./work.js" */

const EXAMPLE = `Game: Eye to Eye
Category: Things in a living room
Ann: couch, lamp, TV
Bo: sofa, Lamps, rug
Cy: televison, couch, piano`;
// The server takes 10 MB, and base64 adds a third. More is not worth sending.
const MOST_BYTES = 7_400_000;

export function addingForm() {
  const { sheets, rulings } = host.work;
  const { text, replaces } = view.draft ?? { text: "" };
  const write = (/** @type {string} */ text) => look({ draft: { text, replaces } });
  return h(
    "form.card",
    { onSubmit: submitting(() => takeText(text, replaces)) },
    field(
      replaces ? `The text of ${replaces}` : "Paste the answers",
      h("textarea", {
        id: "pasted",
        rows: 8,
        value: text,
        placeholder: EXAMPLE,
        required: true,
        spellcheck: false,
        onInput: (event) => write(event.currentTarget.value),
      }),
    ),
    h(
      "div.actions",
      h("button.primary", "Score it"),
      !replaces && fileChooser("Or choose files", takeFiles, true),
      sheets.length > 0 && button("quiet", "Cancel", () => look({ draft: null })),
      !text && !sheets.length && button("link", "Try the example", () => write(EXAMPLE)),
    ),
    h(
      "small",
      "A typed list, a chat, or a form's CSV, .xlsx or zip. Several sheets make a season.",
      !sheets.length && rulings.length > 0 && ` Your ${counted(rulings.length, "ruling")} will apply.`,
    ),
  );
}

/**
 * @param {string} text
 * @param {string} [replaces]
 */
async function takeText(text, replaces) {
  const file = new File([text], "the pasted text");
  if (await isRulingsFile(file)) {
    look({ draft: null });
    return loadRulings(file);
  }
  if (!host.work.sheets.some(({ source }) => source.name === replaces)) {
    return add([{ name: `Sheet ${host.work.sheets.length + 1}`, sheet: text }]);
  }
  const sheets = host.work.sheets.map(({ source, reading }) => {
    if (source.name !== replaces) return { source, reading };
    const [skip_lines, keep_lines] = [reading.skip_lines, reading.keep_lines].map((numbers) =>
      renumbered(numbers ?? [], source.sheet ?? "", text),
    );
    return { source: { name: source.name, sheet: text }, reading: { ...reading, skip_lines, keep_lines } };
  });
  look({ draft: null });
  return change(`Edited ${replaces}`, { sheets });
}

/**
 * Where some lines of a text now stand. One that was changed or deleted is left to the reader again.
 * @param {number[]} numbers
 * @param {string} before
 * @param {string} after
 */
function renumbered(numbers, before, after) {
  const [old, now] = [before, after].map((text) => text.split(/\r\n?|\n/));
  /** @type {(lines: string[], text: string) => number[]} */
  const numbersOf = (lines, text) => lines.flatMap((line, less) => (line === text ? [less + 1] : []));
  return numbers.flatMap((number) => {
    const text = old[number - 1];
    return numbersOf(now, text)[numbersOf(old, text).indexOf(number)] ?? [];
  });
}

/** @param {File[]} files */
async function takeFiles(files) {
  /** @type {Source[]} */
  const sources = [];
  try {
    for (const file of files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
      if (file.size > MOST_BYTES) return tooBig();
      if (await isRulingsFile(file)) await loadRulings(file);
      else sources.push({ name: file.name.slice(0, 150), file: await base64Of(file) });
    }
  } catch {
    return look({ notice: "That file cannot be read. Choose it again." });
  }
  if (sources.length) return add(sources);
}

function tooBig() {
  look({ notice: "That is too big for this page. Score it with the command: visualeyes-judge score FILE" });
}

/** @param {Source[]} sources */
async function add(sources) {
  const sheets = [...host.work.sheets];
  for (const source of sources) {
    const twin = sheets.find((own) => own.source.file === source.file && own.source.sheet === source.sheet);
    if (twin) return look({ notice: `That is ${quoted(twin.source.name)} again, and it would count twice.` });
    let name = source.name;
    for (let copy = 2; sheets.some((own) => own.source.name === name); copy++)
      name = `${source.name} (${copy})`;
    sheets.push({ source: { ...source, name }, reading: {} });
  }
  const sizes = sheets.map(({ source }) => source.sheet?.length ?? (source.file?.length ?? 0) * 0.75);
  if (sizes.reduce((sum, size) => sum + size) > MOST_BYTES) return tooBig();

  look({ draft: null, notice: "", sheet: null, searches: {}, shown: {}, ticked: [] });
  const firstNewRound = (host.review?.rounds.length ?? 0) + 1;
  await change(
    `Added ${sources.length > 1 ? counted(sources.length, "sheet") : sheets.at(-1)?.source.name}`,
    { sheets },
  );
  const review = host.review;
  const isClean = review && !review.warnings.length && review.sheets.every((own) => !own.warnings.length);
  look({ round: firstNewRound, ...(isClean && { tab: "groups" }) });
  focus("main h2");
}
