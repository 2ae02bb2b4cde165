// The files of this version: downloaded once, checked, and kept in the browser's cache.

import { FILES, VERSION } from "./release.js";

/** @typedef {Record<string, Blob>} Files By their paths. */

export const ROOT = new URL("..", import.meta.url);

// One host may serve several clubs' apps, which must not clear each other's caches.
const FAMILY = `kiitos ${ROOT.pathname} `;
const CACHE = FAMILY + VERSION;
const TOTAL_BYTES = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
/** How many bytes of each file are here. @type {Map<string, number>} */
const arrived = new Map();

/**
 * The path of one of the app's files, or null for any other address.
 * @param {string | URL} address
 */
export function pathOf(address) {
  const { origin, pathname } = new URL(address, ROOT);
  const path = pathname.slice(ROOT.pathname.length) || "index.html";
  const isOurs = origin === ROOT.origin && pathname.startsWith(ROOT.pathname);
  return isOurs && Object.keys(FILES).includes(path) ? path : null;
}

/**
 * Without https, or with storage refused or full, there is no cache. The app still runs.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 * @returns {Promise<T | undefined>}
 */
async function withCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/** @param {string} path */
export const kept = (path) => withCache((cache) => cache.match(new URL(path, ROOT)));

/**
 * @param {string} path
 * @param {Response} response
 */
export const keep = (path, response) =>
  withCache((cache) => cache.put(new URL(path, ROOT), response));

export async function isComplete() {
  return (await Promise.all(Object.keys(FILES).map(kept))).every(Boolean);
}

export async function forgetOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Every file that can be had is kept, so that a retry fetches only the others.
 * @param {string[]} paths
 * @param {import("../account.js").Attempt} attempt
 * @returns {Promise<Files>}
 */
export async function obtainAll(paths, { signal, advance }) {
  const files = paths.map(async (path) => {
    /** @param {number} bytes */
    function count(bytes) {
      arrived.set(path, bytes);
      advance([...arrived.values()].reduce((sum, each) => sum + each) / TOTAL_BYTES);
    }
    const file = await (await obtain(path, count, signal)).blob();
    count(file.size);
    return [path, file];
  });
  await Promise.allSettled(files);
  return Object.fromEntries(await Promise.all(files));
}

export async function hostHasAnotherVersion() {
  const release = await download("app/release.js").catch(() => null);
  return Boolean(release && (await release.text()).match(`VERSION = "(?!${VERSION})`));
}

/**
 * A file of this version, from the cache if it is there. A failure's message is its cause.
 * @param {string} path
 * @param {(bytes: number) => void} [onReceived] Told how much has been downloaded so far.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function obtain(path, onReceived, signal) {
  const found = await kept(path);
  if (found) return found;
  let file = await unchanged(path);
  if (!file) {
    file = await download(path, onReceived, signal);
    if (!(await isOfThisVersion(path, file))) {
      throw new Error(`its host's ${path} is damaged, or is of another version`);
    }
  }
  await keep(path, new Response(file));
  return new Response(file);
}

/**
 * The file from an earlier version, if it is the same: most updates leave Python as it is.
 * @param {string} path
 */
async function unchanged(path) {
  const earlier = await withCache(() => caches.match(new URL(path, ROOT)));
  const file = await earlier?.blob();
  return file && (await isOfThisVersion(path, file)) ? file : null;
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} [onReceived]
 * @param {AbortSignal} [signal]
 */
async function download(path, onReceived, signal) {
  const lost = () => Promise.reject(new Error("the connection was lost"));
  // With "no-cache", a damaged copy in the browser's HTTP cache would be given to every retry.
  const response = await fetch(new URL(path, ROOT), { cache: "no-store", signal }).catch(lost);
  if (!response.ok || !response.body) {
    throw new Error(`its host answers ${response.status} for ${path}`);
  }
  const reader = response.body.getReader();
  const pieces = [];
  for (let bytes = 0, piece; !(piece = await reader.read().catch(lost)).done;) {
    pieces.push(piece.value);
    onReceived?.((bytes += piece.value.length));
  }
  // Some hosts do not know WebAssembly, which a browser runs only under its own type.
  const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("content-type");
  return new Blob(pieces, { type: type ?? "" });
}

/**
 * @param {string} path
 * @param {Blob} file
 */
async function isOfThisVersion(path, file) {
  const { size, sha256 } = FILES[path];
  if (!sha256) return (await file.text()).includes(VERSION);
  if (!isSecureContext) return file.size === size; // Browsers work out checksums only over https.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}
