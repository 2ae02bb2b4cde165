// The files of this version: downloaded once, checked, and kept in the browser's cache.

import { FILES, VERSION } from "./release.js";

export const ROOT = new URL("..", import.meta.url);

// One host may serve several clubs' apps, which must not clear each other's caches.
const FAMILY = `kiitos ${ROOT.pathname} `;
const CACHE = FAMILY + VERSION;
const network = fetch.bind(self); // Taken now, because python.js replaces it.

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
 * A file of this version, from the cache if it is there.
 * @param {string} path
 * @param {(bytes: number) => void} [onReceived] Told the size of each piece that is downloaded.
 * @returns {Promise<Response>}
 */
export async function obtain(path, onReceived = () => {}) {
  const found = await kept(path);
  if (found) return found;
  const file = (await unchanged(path)) ?? (await download(path, onReceived));
  const response = () => new Response(file, { headers: { "content-type": file.type } });
  await keep(path, response());
  return response();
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
 * @param {(bytes: number) => void} onReceived
 */
async function download(path, onReceived) {
  const response = await network(new URL(path, ROOT), { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`its host does not have ${path}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    onReceived(piece.value.length);
  }
  // Some hosts do not know WebAssembly, which a browser runs only under its own type.
  const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("content-type");
  const file = new Blob(pieces, { type: type ?? "" });
  if (!(await isOfThisVersion(path, file))) throw new Error(`its host has another ${path}`);
  return file;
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
