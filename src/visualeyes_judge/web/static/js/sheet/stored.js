// Keep the host's work in the browser. IndexedDB has room for a season of workbooks, which localStorage has not.
//
// What is stored is a promise, like a file. A later release reads version 1, and tests/stored keeps a copy of one.

/** @import { Step, Work } from "./work.js" */
/** @typedef {{ work: Work, done: Step[] }} Kept */

const FORMAT = { format: "visualeyes-judge sheet page", version: 1 };
const [DATABASE, STORE, KEY] = ["visualeyes-judge", "sheet page", "work"];

// Without this, a tab left open since last week would write its old rulings over the new.
const otherTabs = new BroadcastChannel(STORE);
/** @type {Promise<IDBDatabase> | undefined} */
let opened;
let isFromLaterRelease = false;

/** @returns {Promise<Kept | undefined>} */
export async function recall() {
  const kept = await inStore("readonly", (store) => store.get(KEY));
  isFromLaterRelease = kept?.version > FORMAT.version;
  if (isFromLaterRelease) throw new Error("A later release stored this.");
  return kept && { work: kept.work, done: kept.done };
}

/** @param {Kept} kept */
export async function keep(kept) {
  if (isFromLaterRelease) throw new Error("A later release's work must stay as it is.");
  await inStore("readwrite", (store) => store.put({ ...FORMAT, ...kept }, KEY));
  otherTabs.postMessage(null);
}

/** @param {() => void} listener */
export function onKeptElsewhere(listener) {
  otherTabs.onmessage = listener;
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} use
 */
async function inStore(mode, use) {
  opened ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await opened).transaction(STORE, mode);
  const asked = use(transaction.objectStore(STORE));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return asked.result;
}
