// The bar beside the standings: the last step with its Undo, the groups that are ticked, and what went wrong.

import { h } from "../draw.js";
import { button } from "../pieces.js";
import { counted } from "../words.js";
import { joinTicked } from "./groups.js";
import { widen } from "./rulings.js";
import { movesInWords } from "./standings.js";
import { look, quoted, view } from "./view.js";
import { host, mayPass, redo, tryAgain, undo, without } from "./work.js";

export function bar() {
  const dismiss = () => look({ notice: "" });
  const hasSteps = host.done.length + host.undone.length + host.waiting > 0;
  return h(
    "footer",
    !host.isKept &&
      h("p.error", "This browser will not remember your work. Save the rulings before you leave."),
    view.notice && h("p.error", { role: "alert" }, view.notice, button("remedy", "OK", dismiss)),
    trouble(),
    view.ticked.length > 0 ? ticked(view.ticked) : hasSteps && lastStep(),
  );
}

/** @param {string[]} labels */
function ticked(labels) {
  const canJoin = labels.length > 1;
  return h(
    "div.row",
    h(
      "p",
      canJoin ? `${counted(labels.length, "group")} ticked.` : `Tick what ${quoted(labels[0])} should join.`,
    ),
    button("small", "Cancel", () => look({ ticked: [] })),
    canJoin && button("small.go", `Join ${labels.length}`, joinTicked),
  );
}

function lastStep() {
  const { said, done, undone, work, waiting } = host;
  const last = done.at(-1);
  const made = last?.said === said && view.tab === "groups" ? without(work.rulings, last.work.rulings) : [];
  const [category, ...others] = new Set(made.map((ruling) => ruling.category));
  const canWiden = Boolean(category) && !others.length;
  const scope = canWiden
    ? `, in ${quoted(String(category))}`
    : made.length && !others.length
      ? ", in every category"
      : "";
  const told = said && [h("b", movesInWords(host.before, host.review)), ` ${said}${scope}.`];
  return h(
    "div.row",
    h("p.said", { class: { busy: waiting > 0 } }, waiting ? "Scoring…" : told),
    canWiden &&
      button("small", "Widen", () => widen(made), {
        "aria-label": "Widen to every category",
        title: "Make it hold in every category",
      }),
    undone.length > 0 && button("small", "Redo", redo),
    (last || host.pending.length > 0) && button("small", "Undo", undo),
  );
}

/** One box for all that failed, since a lost signal fails many edits in a row. */
function trouble() {
  const { failures, problem, review } = host;
  const outdated = review && problem;
  const problems = [...failures.map((failure) => failure.problem), ...(outdated ? [problem] : [])];
  const giveUp = () => {
    host.failures = [];
    look();
  };
  return (
    problems.length > 0 &&
    h(
      "p.error",
      { role: "alert" },
      failures.length > 0 && `Not done: ${failures.map(({ wish }) => wish.said).join("; ")}. `,
      outdated && "The scores shown are out of date. ",
      [...new Set(problems.map(({ message }) => `${message} `))],
      problems.some(mayPass) && button("remedy", "Try again", tryAgain),
      failures.length > 0 && button("remedy", "Never mind", giveUp),
    )
  );
}
