// The page's contact with the service, which here runs in a worker of this browser.

import { Answerer } from "./app/answerer.js";
import { Failure } from "./failure.js";

/** @typedef {import("./app/files.js").Files} Files */

/** Who else may change what this page shows. */
export const ANOTHER = "Another tab";
/** Whether friends can reach the same service. */
export const IS_SHARED = false;

/** Calls wait until the start has called this. @type {(first: Answerer, essentials: Files) => void} */
export let connect;
/** @type {Promise<{first: Answerer, essentials: Files}>} */
const connected = new Promise((resolve) => {
  connect = (first, essentials) => resolve({ first, essentials });
});
/** Python has one thread, so searches get a worker of their own. @type {Promise<Answerer> | null} */
let searcher = null;
const extras = new EventTarget();

/**
 * @param {Answerer} first
 * @param {Files} files
 */
export function addExtras(first, files) {
  first.send({ kind: "extras", files }).catch(() => {}); // The judge works without them.
  extras.dispatchEvent(new Event("added"));
}

/** It waits for the first worker, whose snapshot makes its own start quick. */
async function startSearcher() {
  const { essentials } = await connected;
  const second = new Answerer();
  await second.start(essentials).catch((error) => {
    searcher = null;
    throw new Failure(`the search could not start: ${error.message}`, 500);
  });
  return second;
}

/**
 * Answers one of the service's questions.
 * @param {string} name
 * @param {Fields} [fields]
 * @param {{signal?: AbortSignal, isSearch?: boolean, onFuller?: (answer: any) => void}} [options]
 *   A search may take seconds, and no other call waits for it. It reads the same stored files, but
 *   has no meanings. `onFuller` is given the answer anew whenever more meanings have arrived.
 */
export async function ask(name, fields = {}, { signal, isSearch, onFuller } = {}) {
  const answerer = isSearch ? await (searcher ??= startSearcher()) : (await connected).first;
  if (signal?.aborted) throw new Failure("no longer wanted", 0);
  const request = JSON.stringify(fields);
  const answer = () => answerer.send({ kind: "ask", name, request }, signal);
  if (onFuller && !isSearch) {
    extras.addEventListener("added", () => answer().then(onFuller, () => {}), { signal });
  }
  return answer();
}

/**
 * Carries out one of the service's changes, and resolves once the browser has stored it.
 * @param {string} name
 * @param {Fields} fields
 */
export async function change(name, fields) {
  return (await connected).first.send({ kind: "change", name, request: JSON.stringify(fields) });
}
