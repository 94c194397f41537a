// The host's work, and the steps that change it.
//
// The work is all that the page remembers: sheets, settings, rulings, and whose names are one person's. It is never
// changed in place, so undoing a step is putting the earlier work back. The server keeps nothing, and makes a review
// of whatever work it is sent: groups, questions and standings.
//
// A change of a sheet or a setting holds at once. An edit of the groups holds when the server has turned it into
// rulings. Requests go one at a time, so quick taps all count, in order.

import { request } from "../http.js";
import * as saved from "../saved.js";
import { keep, onKeptElsewhere, recall } from "./stored.js";

/** @import { AnswerFrom, Problem, RequestTo, RoundGroups } from "../protocol.js" */

/**
 * @typedef {Omit<AnswerFrom<"/v1/review">, "rounds"> & { rounds: RoundGroups[] }} Review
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
 *
 * @typedef {object} Wish A change of the rulings that needs the server: an `edit`, or `more` rulings.
 * @property {string} said
 * @property {Edit} [edit]
 * @property {{ add: Ruling[] } | { file: string }} [more]
 * @property {Ruling[]} [withdrawn] Rulings that go as the others come.
 *
 * @typedef {{ wish: Wish, stop: AbortController }} Pending
 * @typedef {{ wish: Wish, problem: Problem }} Failure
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
  /** Why the work has no review, or only an outdated one. */
  problem: /** @type {Problem | null} */ (null),
  pending: /** @type {Pending[]} */ ([]),
  /** Edits that were not made. Each is shown until the host has dealt with it. */
  failures: /** @type {Failure[]} */ ([]),
  waiting: 0,
  isKept: true,
};

/** @type {WeakMap<Work, Review>} */
const reviews = new WeakMap();
/** The work that was last shown. */
let shown = FRESH;
let queue = Promise.resolve();
let changed = () => {};

/** @param {() => void} onChange */
export async function start(onChange) {
  changed = () => {
    const unmade = [...host.failures, ...host.pending].map(({ wish }) => wish);
    saved.remember("sheet edits", unmade, { thisTabOnly: true });
    onChange();
  };
  const problem = { code: "offline", message: "The page was closed first." };
  host.failures = (saved.recall("sheet edits") ?? []).map((wish) => ({ wish, problem }));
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
    follow_suggestions: settings.follow_suggestions && !settings.strict,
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
 * @param {string} said
 * @param {Settings} changes
 */
export function changeSettings(said, changes) {
  return change(said, { settings: { ...host.work.settings, ...changes } });
}

/**
 * @param {Sheet} sheet
 * @param {string} said
 * @param {Reading} changes
 */
export function changeReading({ source }, said, changes) {
  // Other columns make other rounds, whose numbers the categories would miss.
  const renumbered = "answer_columns" in changes || "layout" in changes ? { categories: {} } : {};
  const sheets = host.work.sheets.map((own) =>
    own.source === source ? { source, reading: { ...own.reading, ...renumbered, ...changes } } : own,
  );
  return change(said, { sheets });
}

/**
 * @param {string} said
 * @param {Edit} made
 */
export const edit = (said, made) => attempt({ said, edit: made });

/**
 * Only the server knows which of the old rulings the new ones contradict.
 * @param {string} said
 * @param {Wish["more"]} more
 * @param {Ruling[]} [withdrawn]
 */
export const addRulings = (said, more, withdrawn) => attempt({ said, more, withdrawn });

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

/** @param {Wish} wish */
async function attempt(wish) {
  if (host.pending.some((own) => JSON.stringify(own.wish) === JSON.stringify(wish))) return; // A second tap.
  const pending = { wish, stop: new AbortController() };
  host.pending.push(pending);
  await inTurn(async () => {
    try {
      if (host.pending.includes(pending)) await grant(pending);
    } catch (problem) {
      if (host.pending.includes(pending))
        host.failures.push({ wish, problem: /** @type {Problem} */ (problem) });
    }
    host.pending = host.pending.filter((own) => own !== pending);
    await refresh();
  });
}

/** @param {Pending} pending */
async function grant({ wish, stop }) {
  const work = host.work;
  const review = wish.edit && (await reviewOf(work, wish.edit, stop));
  const body = { rulings: without(work.rulings, wish.withdrawn ?? []), ...wish.more };
  const { rulings } = review ?? (await request("/v1/rulings", { body, stop }));
  const isCurrent = host.work === work;
  stepTo(wish.said, rulings);
  if (review && isCurrent) reviews.set(host.work, review);
}

/** An edit that is still on its way is the last step, so it is the one to go. */
export function undo() {
  const last = host.pending.pop();
  if (!last) return travel(host.done, host.undone, "Undone");
  last.stop.abort();
  Object.assign(host, { said: `Undone: ${last.wish.said}`, before: null });
  return changed();
}

export const redo = () => travel(host.undone, host.done, "Redone");

/** @param {Problem} problem */
export function mayPass({ code }) {
  return ["offline", "busy", "too_fast", "too_slow"].includes(code);
}

export function tryAgain() {
  const again = host.failures.filter(({ problem }) => mayPass(problem));
  host.failures = host.failures.filter((failure) => !again.includes(failure));
  for (const { wish } of again) attempt(wish);
  return inTurn(refresh);
}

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
  const isSame = rulings.length === held.size && !without(rulings, host.work.rulings).length;
  if (isSame) Object.assign(host, { said: `Nothing was left to change: ${said}`, before: null });
  else
    step(said, {
      ...host.work,
      rulings: rulings.map((ruling) => held.get(JSON.stringify(ruling)) ?? ruling),
    });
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
  const stay = host.work.sheets.every(({ source }, place) => source === work.sheets[place]?.source);
  if (!stay || work.sheets.length > host.work.sheets.length) host.review = null;
  if (!stay) dropEdits();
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

/** Their rounds have gone. */
function dropEdits() {
  for (const { wish, stop } of host.pending) if (wish.edit) stop.abort();
  host.pending = host.pending.filter(({ wish }) => !wish.edit);
  host.failures = host.failures.filter(({ wish }) => !wish.edit);
}

async function refresh() {
  const work = host.work;
  if (!work.sheets.length) return;
  try {
    const review = reviews.get(work) ?? (await reviewOf(work));
    if (host.work === work) show(review);
  } catch (problem) {
    if (host.work !== work) return;
    host.problem = /** @type {Problem} */ (problem);
    if (!mayPass(host.problem)) host.review = null;
  }
}

/**
 * If only rulings have changed, the server scores just the rounds that they touch. So a season is as quick as a week.
 * @param {Work} work
 * @param {Edit} [edit]
 * @param {AbortController} [stop]
 * @returns {Promise<Review>}
 */
async function reviewOf(work, edit, stop) {
  const isAlike =
    work.sheets === shown.sheets &&
    work.settings === shown.settings &&
    work.samePlayers === shown.samePlayers;
  const earlier = isAlike ? reviews.get(shown) : undefined;
  const since = earlier && {
    rulings: earlier.rulings,
    rounds: earlier.rounds.map(({ category, scores, agreement }) => ({ category, scores, agreement })),
  };
  const review = await request("/v1/review", { body: { ...season(work), edit, since }, stop });
  const rounds = review.rounds.flatMap((round, place) => round ?? earlier?.rounds[place] ?? []);
  return { ...review, rounds, warnings: (earlier ?? review).warnings };
}

/** @param {Review} review */
function show(review) {
  shown = host.work;
  reviews.set(shown, review);
  host.problem = null;
  if (review !== host.review) Object.assign(host, { before: host.review, review });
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
