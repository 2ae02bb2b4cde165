// The user's folder as the browser stores it, in IndexedDB. Every tab of the app shares it.

import { ROOT } from "./files.js";

const DATABASE = `kiitos ${ROOT.pathname}`;
const FORMAT_VERSION = 1;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Keeps one tab's `Folder` equal to what is stored. Its methods must be called one at a time. */
export class Store {
  /**
   * @param {import("./folder.js").Folder} folder
   * @param {() => void} release Makes Python let go of the folder, before it is filled afresh.
   */
  constructor(folder, release) {
    this.folder = folder;
    this.release = release;
    /** @type {IDBDatabase | null} */
    this.database = null;
    /** Each write stores a new random revision. Null means that the folder matches none. */
    this.revision = /** @type {string | null} */ (null);
  }

  /** Brings in what other tabs have stored. */
  refresh() {
    return this.transact("readonly", () => {});
  }

  /**
   * Runs `change` on the latest files, and resolves once all that it wrote is on the disk.
   * Browsers run one writing transaction at a time, so no other tab can come in between.
   * @template T
   * @param {() => T} change
   */
  save(change) {
    return this.transact("readwrite", (transaction) => {
      const outcome = change();
      const { written, removed } = this.folder.changes();
      const files = transaction.objectStore("files");
      for (const file of written) files.put(file);
      for (const path of removed) files.delete(path);
      if (written.length || removed.length) {
        this.revision = crypto.getRandomValues(new Uint32Array(4)).join("-");
        transaction.objectStore("state").put(this.revision, "revision");
      }
      return outcome;
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(transaction: IDBTransaction) => T} work
   * @returns {Promise<T>}
   */
  async transact(mode, work) {
    try {
      const transaction = await this.begin(mode);
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const worked = this.catchUp(transaction).then(() => work(transaction));
      worked.catch(() => transaction.error || transaction.abort());
      return (await Promise.all([worked, ended]))[0];
    } catch (error) {
      this.revision = null; // The folder may hold what was not stored.
      throw error;
    }
  }

  /** @param {IDBTransaction} transaction */
  async catchUp(transaction) {
    const stored = (await result(transaction.objectStore("state").get("revision"))) ?? "none";
    if (stored === this.revision) return;
    const files = await result(transaction.objectStore("files").getAll());
    this.release();
    this.folder.fill(files);
    this.revision = stored;
  }

  /** @param {IDBTransactionMode} mode */
  async begin(mode) {
    /** @param {IDBDatabase} database */
    const on = (database) =>
      database.transaction(["files", "state"], mode, { durability: "strict" });
    try {
      if (this.database) return on(this.database);
    } catch {
      // A browser may close the connection of a tab that it has put to sleep.
    }
    this.database = await connect();
    return on(this.database);
  }
}

async function connect() {
  const request = indexedDB.open(DATABASE, FORMAT_VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "path" });
    request.result.createObjectStore("state");
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}
