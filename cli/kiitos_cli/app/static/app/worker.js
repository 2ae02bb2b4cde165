// Answers the page's calls, one at a time and in order, off the thread that draws it.

import { kept, obtain } from "./files.js";
import { Folder } from "./folder.js";
import { ESSENTIALS, HOME, EXTRAS, startEngine } from "./python.js";
import { FILES } from "./release.js";
import { Store } from "./storage.js";

/** @typedef {{kind: "ask" | "change", id: number, name: string, request: string}} Call */
/** @typedef {{status: number, body: any}} Reply As over HTTP. */
/**
 * @typedef {{kind: "reply", id: number, reply: Reply}
 *   | {kind: "progress", share: number}
 *   | {kind: "loaded", canStore: boolean}
 *   | {kind: "failed", message: string}} Report
 */

const TOTAL_BYTES = [...ESSENTIALS, ...EXTRAS].reduce(
  (sum, path) => sum + (FILES[path]?.size ?? 0),
  0,
);
let receivedBytes = 0;

/** @param {Report} message */
const report = (message) => postMessage(message);

/** @param {string} path */
function counted(path) {
  return obtain(path, (bytes) => {
    receivedBytes += bytes;
    report({ kind: "progress", share: receivedBytes / TOTAL_BYTES });
  });
}

async function start() {
  const essentials = new Map(ESSENTIALS.map((path) => [path, counted(path)]));
  await Promise.all(essentials.values());
  const { engine, disk, addExtras } = await startEngine(
    async (path) => (await essentials.get(path))?.clone() ?? counted(path),
  );
  essentials.clear();
  const store = new Store(new Folder(disk, HOME), () => engine.close());
  const canStore = await store.refresh().then(
    () => true,
    () => false,
  );
  const extras = self.name === "searcher" ? Promise.resolve() : addExtras();
  extras.then(() => report({ kind: "loaded", canStore }), reportFailure);
  // No ruling waits for their download.
  if ((await Promise.all(EXTRAS.map(kept))).every(Boolean)) await extras;
  return { engine, store };
}

/** @param {Error} error */
function reportFailure(error) {
  const cause = error instanceof TypeError ? "check the network" : error.message;
  report({ kind: "failed", message: `The app could not load: ${cause}.` });
}

/**
 * @param {Call} call
 * @returns {Promise<Reply>}
 */
async function answer({ kind, id, name, request }) {
  const { engine, store } = await started;
  const run = () => JSON.parse(engine.answer(kind, name, request));
  if (kind === "change") return store.save(run);
  await store.refresh().catch((error) => {
    // Stored house words could reverse a ruling, so a store that has worked must be read.
    if (store.database) throw error;
  });
  return waiting.has(id) ? run() : { status: 0, body: { error: "no longer wanted" } };
}

/**
 * @param {Error | null} error
 * @returns {Reply}
 */
function failure(error) {
  let message = "this browser refused to open or write its storage, so nothing was changed";
  if (error?.name === "QuotaExceededError") {
    message = "this device's storage is full, so nothing was saved: free some space";
  } else if (error && !(error instanceof DOMException)) {
    console.error(error);
    message = "a fault in Kiitos: close the app and open it again";
  }
  return { status: 500, body: { error: message } };
}

const started = start();
/** @type {Set<number>} */
const waiting = new Set();
// After a failed start no call is answered, and the page shows what `reportFailure` says.
/** @type {Promise<unknown>} */
let queue = started.catch((error) => new Promise(() => reportFailure(error)));

onmessage = (/** @type {MessageEvent<Call | {kind: "withdraw", id: number}>} */ { data: call }) => {
  if (call.kind === "withdraw") {
    waiting.delete(call.id);
    return;
  }
  waiting.add(call.id);
  queue = queue.then(async () => {
    report({ kind: "reply", id: call.id, reply: await answer(call).catch(failure) });
    waiting.delete(call.id);
  });
};
