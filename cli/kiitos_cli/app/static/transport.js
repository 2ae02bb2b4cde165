// The page's contact with the service, which here runs in a worker of this browser.

import { install } from "./app/installing.js";
import { show, showProgress } from "./app/status.js";
import { Failure } from "./failure.js";

/** @typedef {import("./app/worker.js").Reply} Reply */
/** @typedef {import("./app/worker.js").Report} Report */

/** Who else may change what this page shows. */
export const ANOTHER = "Another tab";
/** Whether friends can reach the same service. */
export const IS_SHARED = false;

/** @param {string} name */
const startWorker = (name) =>
  new Worker(new URL("app/worker.js", import.meta.url), { type: "module", name });

const worker = startWorker("service");
/** Python has one thread, so searches get a worker of their own. @type {Promise<Worker> | null} */
let searcher = null;
/** @type {Map<number, (reply: Reply) => void>} */
const unanswered = new Map();
let lastId = 0;

worker.onerror = () => offerRetry("The app could not start.");
worker.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) => {
  if (report.kind === "reply") unanswered.get(report.id)?.(report.reply);
  else if (report.kind === "progress") showProgress(report.share);
  else if (report.kind === "failed") offerRetry(report.message);
  else if (report.canStore) install();
  else show("This browser lets Kiitos store nothing, so only the judge and the hints work.");
};

/** @param {string} message */
function offerRetry(message) {
  show(message, { "Try again": () => location.reload() });
}

/** It waits for the first worker, whose downloads and snapshot make its own start quick. */
async function startSearcher() {
  await ask("version").catch(() => {});
  const second = startWorker("searcher");
  return new Promise((resolve, reject) => {
    function giveUp() {
      second.terminate();
      searcher = null;
      reject(new Failure("the search could not start: try again", 500));
    }
    second.onerror = giveUp;
    second.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) => {
      if (report.kind === "reply") unanswered.get(report.id)?.(report.reply);
      else if (report.kind === "loaded") resolve(second);
      else if (report.kind === "failed") giveUp();
    };
  });
}

/**
 * @param {Worker} worker
 * @param {"ask" | "change"} kind
 * @param {string} name
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function call(worker, kind, name, fields, signal) {
  const id = ++lastId;
  worker.postMessage({ kind, id, name, request: JSON.stringify(fields) });
  signal?.addEventListener("abort", () => worker.postMessage({ kind: "withdraw", id }));
  /** @type {Reply} */
  const { status, body } = await new Promise((resolve) => unanswered.set(id, resolve));
  unanswered.delete(id);
  if (status !== 200) throw new Failure(body.error, status);
  return body;
}

/**
 * Answers one of the service's questions.
 * @param {string} name
 * @param {Fields} [fields]
 * @param {{signal?: AbortSignal, isSearch?: boolean}} [options] A search may take seconds, and
 *   no other call waits for it. It reads the same stored files, but has no meanings.
 */
export async function ask(name, fields = {}, { signal, isSearch } = {}) {
  const answerer = isSearch ? await (searcher ??= startSearcher()) : worker;
  if (signal?.aborted) throw new Failure("no longer wanted", 0);
  return call(answerer, "ask", name, fields, signal);
}

/**
 * Carries out one of the service's changes, and resolves once the browser has stored it.
 * @param {string} name
 * @param {Fields} fields
 */
export async function change(name, fields) {
  const answer = await call(worker, "change", name, fields);
  navigator.storage?.persist?.(); // Asks the browser not to clear the games when space runs low.
  return answer;
}
