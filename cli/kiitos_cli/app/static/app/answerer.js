// The page's end of one worker, in which Python answers calls.

import { Failure } from "../failure.js";

export class Answerer {
  constructor() {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Map<number, (reply: import("./worker.js").Reply) => void>} */
    this.unanswered = new Map();
    this.lastId = 0;
    /** Settles when the worker's scripts have arrived, or failed to. */
    this.loaded = new Promise((resolve, reject) => {
      this.unanswered.set(0, resolve);
      this.worker.onerror = () => reject(new Error("one of its scripts did not arrive whole"));
    });
    this.worker.onmessage = ({ data: { id, reply } }) => {
      this.unanswered.get(id)?.(reply);
      this.unanswered.delete(id);
    };
  }

  /**
   * Starts Python, and resolves to whether the browser lets it store anything.
   * @param {import("./files.js").Files} files
   * @returns {Promise<boolean>}
   */
  async start(files) {
    await this.loaded;
    return this.send({ kind: "start", files }).catch((error) => {
      this.stop();
      throw error;
    });
  }

  /**
   * Resolves to the reply's body, or rejects with a `Failure`.
   * @param {import("./worker.js").Order} order
   * @param {AbortSignal} [signal] Withdraws a question that has not been begun.
   */
  async send(order, signal) {
    const id = ++this.lastId;
    this.worker.postMessage({ id, order });
    signal?.addEventListener("abort", () => this.worker.postMessage({ id, order: null }));
    const { status, body } = await new Promise((resolve) => this.unanswered.set(id, resolve));
    if (status !== 200) throw new Failure(body.error, status, body);
    return body;
  }

  stop() {
    this.worker.terminate();
  }
}
