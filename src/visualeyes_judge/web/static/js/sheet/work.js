// The host's work, and the steps that change it.
//
// The work is all that the page remembers: sheets, settings, rulings, and whose names are one person's. It is never
// changed in place, so undoing a step is putting the earlier work back. The server keeps nothing, and makes a review
// of whatever work it is sent: groups, questions and standings.
//
// A change of a sheet or a setting holds at once. An edit of the groups holds when the server has turned it into
// rulings. Requests go one at a time, so quick taps all count, in order.

import { request } from "../http.js";
import { keep, onKeptElsewhere, recall } from "./stored.js";

/** @import { AnswerFrom, Problem, RequestTo } from "../protocol.js" */

/**
 * @typedef {AnswerFrom<"/v1/review">} Review
 * @typedef {Review["rulings"][number]} Ruling
 * @typedef {RequestTo<"/v1/review">} Asked
 * @typedef {NonNullable<Asked["edit"]>} Edit
 * @typedef {Asked["sheets"][number]} NamedSheet
 * @typedef {Pick<Asked, "game" | "answers_each" | "rank_by" | "follow_suggestions" | "strict">} Settings
 * @typedef {Omit<NamedSheet, "name" | "sheet" | "file">} Reading
 * @typedef {{ name: string, sheet?: string, file?: string }} Source
 * @typedef {{ source: Source, reading: Reading }} Sheet Steps share a source, so it is stored only once.
 *
 * @typedef {object} Work
 * @property {Sheet[]} sheets
 * @property {Settings} settings
 * @property {Ruling[]} rulings
 * @property {string[][]} samePlayers
 * @property {string[][]} twoPlayers Names that look alike, and that the host has told apart.
 *
 * @typedef {{ said: string, work: Work }} Step What was done, and the work on the other side of it.
 * @typedef {{ said: string, problem: Problem, again: () => void }} Failure
 */

const MOST_STEPS = 100;

/** @type {Work} */
const FRESH = {
  sheets: [],
  settings: { game: null, answers_each: null, rank_by: "blocks", follow_suggestions: true, strict: false },
  rulings: [],
  samePlayers: [],
  twoPlayers: [],
};

export const host = {
  work: FRESH,
  done: /** @type {Step[]} */ ([]),
  undone: /** @type {Step[]} */ ([]),
  /** The last step in words. */
  said: "",
  review: /** @type {Review | null} */ (null),
  /** The review before it, to show who moved. */
  before: /** @type {Review | null} */ (null),
  /** Why the work has no review. */
  problem: /** @type {Problem | null} */ (null),
  /** Edits that were not made. Each is shown until the host has dealt with it. */
  failures: /** @type {Failure[]} */ ([]),
  waiting: 0,
  isKept: true,
};

/** @type {WeakMap<Work, Review>} */
const reviews = new WeakMap();
let queue = Promise.resolve();
let changed = () => {};

/** @param {() => void} onChange */
export async function start(onChange) {
  changed = onChange;
  onKeptElsewhere(takeUp);
  await takeUp();
}

async function takeUp() {
  try {
    Object.assign(host, await recall(), { undone: [], said: "", review: null });
  } catch {
    host.isKept = false;
  }
  inTurn(refresh);
}

/**
 * The part of a request that says what to score.
 * @param {Work} work
 */
export function season({ sheets, settings, rulings, samePlayers }) {
  return {
    ...settings,
    rank_by: settings.game === "visualeyes" ? undefined : settings.rank_by,
    sheets: sheets.map(({ source, reading }) => ({ ...source, ...reading })),
    rulings,
    same_players: samePlayers,
  };
}

/**
 * @param {string} said
 * @param {Partial<Work>} changes
 */
export function change(said, changes) {
  step(said, { ...host.work, ...changes });
  return inTurn(refresh);
}

/**
 * @param {Sheet} sheet
 * @param {string} said
 * @param {Reading} changes
 */
export function changeReading({ source }, said, changes) {
  const sheets = host.work.sheets.map((own) =>
    own.source === source ? { source, reading: { ...own.reading, ...changes } } : own,
  );
  return change(said, { sheets });
}

/**
 * @param {string} said
 * @param {Edit} made
 */
export function edit(said, made) {
  const sheets = host.work.sheets;
  return attempt(said, async () => {
    const work = host.work;
    if (!haveSameSources(sheets, work.sheets)) return; // Its round is gone.
    const review = await request("/v1/review", { body: { ...season(work), edit: made } });
    const isCurrent = host.work === work;
    stepTo(said, review.rulings);
    if (isCurrent) show(review);
  });
}

/**
 * Only the server knows which of the old rulings the new ones contradict.
 * @param {string} said
 * @param {{ add: Ruling[] } | { file: string }} more
 * @param {Ruling[]} withdrawn
 */
export function addRulings(said, more, withdrawn = []) {
  return attempt(said, async () => {
    const body = { rulings: without(host.work.rulings, withdrawn), ...more };
    const { rulings } = await request("/v1/rulings", { body });
    stepTo(said, rulings);
    await refresh();
  });
}

/**
 * Every change of the rulings waits its turn, so that none is made on an outdated list.
 * @param {string} said
 * @param {Ruling[]} rulings
 */
export function withdraw(said, rulings) {
  return inTurn(() => {
    stepTo(said, without(host.work.rulings, rulings));
    return refresh();
  });
}

/**
 * @param {string} said
 * @param {() => Promise<void>} task
 * @returns {Promise<void>}
 */
function attempt(said, task) {
  return inTurn(() =>
    task().catch((problem) => {
      host.failures.push({ said, problem, again: () => attempt(said, task) });
    }),
  );
}

export const undo = () => travel(host.done, host.undone, "Undone");
export const redo = () => travel(host.undone, host.done, "Redone");
export const tryAgain = () => inTurn(refresh);

/**
 * @param {Step[]} from
 * @param {Step[]} to
 * @param {string} verb
 */
function travel(from, to, verb) {
  return inTurn(() => {
    const last = from.pop();
    if (!last) return;
    to.push({ said: last.said, work: host.work });
    moveTo(last.work, `${verb}: ${last.said}`);
    return refresh();
  });
}

export function forgetEverything() {
  host.done.length = host.undone.length = 0;
  moveTo(FRESH, "");
  return inTurn(refresh);
}

/**
 * @param {Ruling[]} rulings
 * @param {Ruling[]} others
 */
export function without(rulings, others) {
  const gone = new Set(others.map((ruling) => JSON.stringify(ruling)));
  return rulings.filter((ruling) => !gone.has(JSON.stringify(ruling)));
}

/**
 * Steps share the rulings that they have in common, or a year's would be stored a hundred times over.
 * @param {string} said
 * @param {Ruling[]} rulings
 */
function stepTo(said, rulings) {
  const held = new Map(host.work.rulings.map((ruling) => [JSON.stringify(ruling), ruling]));
  step(said, { ...host.work, rulings: rulings.map((ruling) => held.get(JSON.stringify(ruling)) ?? ruling) });
}

/**
 * @param {string} said
 * @param {Work} work
 */
function step(said, work) {
  if (host.done.push({ said, work: host.work }) > MOST_STEPS) host.done.shift();
  host.undone.length = 0;
  moveTo(work, said);
}

/**
 * @param {Work} work
 * @param {string} said
 */
function moveTo(work, said) {
  if (!haveSameSources(work.sheets, host.work.sheets)) host.review = null;
  Object.assign(host, { work, said, before: null, problem: null });
  keep({ work, done: host.done }).then(
    () => noteKept(true),
    () => noteKept(false),
  );
}

/** @param {boolean} isKept */
function noteKept(isKept) {
  if (isKept === host.isKept) return;
  host.isKept = isKept;
  changed();
}

/**
 * @param {Sheet[]} some
 * @param {Sheet[]} others
 */
function haveSameSources(some, others) {
  return some.length === others.length && some.every(({ source }, place) => source === others[place].source);
}

async function refresh() {
  const work = host.work;
  if (!work.sheets.length) return;
  try {
    const review = reviews.get(work) ?? (await request("/v1/review", { body: season(work) }));
    if (host.work === work) show(review);
  } catch (problem) {
    if (host.work === work) Object.assign(host, { review: null, problem });
  }
}

/** @param {Review} review */
function show(review) {
  reviews.set(host.work, review);
  if (review !== host.review) Object.assign(host, { before: host.review, review, problem: null });
}

/** @param {() => Promise<void> | void} task */
function inTurn(task) {
  host.waiting++;
  changed();
  queue = queue.then(task).finally(() => {
    host.waiting--;
    changed();
  });
  return queue;
}
