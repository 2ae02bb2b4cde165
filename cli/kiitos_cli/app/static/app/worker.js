// Carries out the page's orders, one at a time and in order, off the thread that draws it.

import { Folder } from "./folder.js";
import { HOME, startEngine } from "./python.js";
import { Store } from "./storage.js";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {{kind: "ask" | "change", name: string, request: string}} Call */
/** @typedef {Call | {kind: "start", files: Files} | {kind: "extras", files: Files}} Order */
/** @typedef {{status: number, body: any}} Reply As over HTTP. */

/** @type {Awaited<ReturnType<typeof startEngine>>} */
let python;
/** @type {Store} */
let store;
/** @type {Set<number>} */
const wanted = new Set();
let queue = Promise.resolve();

/**
 * @param {number} id
 * @param {Order} order
 * @returns {Promise<Reply>}
 */
function carryOut(id, order) {
  if (order.kind === "start") return start(order.files).catch(failedStart);
  if (order.kind !== "extras") return answer(id, order).catch(failure);
  return python.addExtras(order.files).then(() => ({ status: 200, body: {} }), failure);
}

/** @param {Files} files */
async function start(files) {
  python = await startEngine(files);
  store = new Store(new Folder(python.disk, HOME), () => python.engine.close());
  const canStore = await store.refresh().then(
    () => true,
    () => false,
  );
  return { status: 200, body: canStore };
}

/**
 * @param {number} id
 * @param {Call} call
 */
async function answer(id, { kind, name, request }) {
  const run = () => JSON.parse(python.engine.answer(kind, name, request));
  if (kind === "change") return store.save(run);
  await store.refresh().catch((error) => {
    // Stored house words could reverse a ruling, so a store that has worked must be read.
    if (store.database) throw error;
  });
  return wanted.has(id) ? run() : { status: 0, body: { error: "no longer wanted" } };
}

/** @param {Error} error */
function failedStart(error) {
  const lastLine = String(error.message).trim().split("\n").pop(); // Of a traceback, the cause.
  const cause = error instanceof RangeError ? "this device is short of memory" : lastLine;
  return { status: 500, body: { error: cause } };
}

/** @param {Error | null} error */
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

// With no order, a message withdraws the one of its id.
onmessage = (/** @type {MessageEvent<{id: number, order: Order | null}>} */ { data }) => {
  const { id, order } = data;
  if (!order) {
    wanted.delete(id);
    return;
  }
  wanted.add(id);
  queue = queue.then(async () => {
    postMessage({ id, reply: await carryOut(id, order) });
    wanted.delete(id);
  });
};
postMessage({ id: 0 }); // The scripts have arrived.
