// The page's contact with the service, which here runs in a worker of this browser.

import { install } from "./app/installing.js";
import { show, showProgress } from "./app/status.js";
import { Failure } from "./failure.js";

/** @typedef {import("./app/worker.js").Reply} Reply */
/** @typedef {import("./app/worker.js").Report} Report */

const worker = new Worker(new URL("app/worker.js", import.meta.url), { type: "module" });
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

/**
 * @param {"ask" | "change"} kind
 * @param {string} name
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function call(kind, name, fields, signal) {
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
 * @param {{signal?: AbortSignal}} [options]
 */
export function ask(name, fields = {}, { signal } = {}) {
  return call("ask", name, fields, signal);
}

/**
 * Carries out one of the service's changes, and resolves once the browser has stored it.
 * @param {string} name
 * @param {Fields} fields
 */
export async function change(name, fields) {
  const answer = await call("change", name, fields);
  navigator.storage?.persist?.(); // Asks the browser not to clear the games when space runs low.
  return answer;
}
