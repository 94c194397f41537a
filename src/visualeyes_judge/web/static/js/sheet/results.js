// The last tab: the results, to copy into a chat or to download. The server writes them, as `score --output` does.

import { h } from "../draw.js";
import { request } from "../http.js";
import { announce, find } from "../page.js";
import { button } from "../pieces.js";
import { counted } from "../words.js";
import { download } from "./files.js";
import { fetchedFor, look } from "./view.js";
import { host, season } from "./work.js";

/** @import { Problem } from "../protocol.js" */
/** @import { Review, Work } from "./work.js" */

/** @type {["md" | "html" | "csv", string][]} */
const FILES = [
  ["md", "Markdown"],
  ["html", "HTML"],
  ["csv", "CSV"],
];

// Safari lets a page copy only in the instant of a tap, so the text is fetched before.
const fetched = fetchedFor((/** @type {Work} */ work) =>
  request("/v1/results", { body: { ...season(work), format: "txt" } }),
);
let copied = "";

/** @param {Review} review */
export function resultsTab(review) {
  const { answer, problem, again } = fetched(host.work);
  const text = host.waiting ? undefined : answer?.text;
  const open = review.rounds.reduce((sum, { questions }) => sum + questions.length, 0);
  return [
    h("h2", { tabindex: -1 }, "Results to post"),
    open > 0 &&
      h(
        "p",
        `The judge still has ${counted(open, "question")}. You may post without answering. `,
        button("link", "See them", () => look({ tab: "groups", round: 0 })),
      ),
    problem && h("p.error", { role: "alert" }, problem.message, " ", button("remedy", "Try again", again)),
    h(
      "div.actions",
      button("primary", text && text === copied ? "Copied" : "Copy for a chat", () => text && copy(text), {
        key: "copy",
        disabled: !text,
      }),
      FILES.map(([format, name]) =>
        button("quiet", `⤓ ${name}`, () => save(format), {
          "aria-label": `Download ${name}`,
          disabled: host.waiting > 0,
        }),
      ),
    ),
    h("textarea", {
      id: "post",
      rows: 18,
      readOnly: true,
      "aria-label": "The text for a chat",
      value: text ?? "…",
    }),
  ];
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // There is no `clipboard` on plain HTTP, which is how a phone on the Wi-Fi reaches the server.
    /** @type {HTMLTextAreaElement} */ (find("#post")).select();
    if (!document.execCommand("copy")) return look({ notice: "The text is selected. Copy it from the box." });
  }
  copied = text;
  announce("Copied.");
  look();
}

/** @param {"md" | "html" | "csv"} format */
async function save(format) {
  try {
    const { text } = await request("/v1/results", { body: { ...season(host.work), format } });
    download(`results.${format}`, text);
  } catch (problem) {
    look({ notice: /** @type {Problem} */ (problem).message });
  }
}
