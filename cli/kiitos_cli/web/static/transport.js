// All contact with kiitos.service, here over HTTP. The installable app has its own such module.

import { Failure } from "./failure.js";

/** Who else may change what this page shows. */
export const ANOTHER = "Another phone";
/** Whether friends can reach the same service. */
export const IS_SHARED = true;

const PATIENCE_MS = 5000;
const SLOW_PATIENCE_MS = 30000;
const SLOW_CALLS = ["hint", "games", "games/import", "house/import"];

/**
 * Asks a question, which changes nothing. Rejects with a `Failure`.
 * @param {string} name
 * @param {Fields} [fields] Those that are undefined are left out.
 * @param {{signal?: AbortSignal, isSearch?: boolean, onFuller?: (answer: any) => void}} [options]
 *   A search may take seconds, and no other call waits for it. A server has its meanings from the
 *   start, so it never has a fuller answer for `onFuller`.
 * @returns {Promise<any>}
 */
export function ask(name, fields = {}, { signal, isSearch } = {}) {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(fields)) {
    // A list repeats its key, and one empty value stands for the empty list.
    const values = Array.isArray(value) && value.length === 0 ? [""] : [value].flat();
    for (const each of values) if (each !== undefined) query.append(key, String(each));
  }
  return request(`${name}?${query}`, isSearch || SLOW_CALLS.includes(name), { signal });
}

/**
 * Makes a change, and resolves once it is stored. Rejects with a `Failure`.
 * @param {string} name
 * @param {Fields} fields
 * @returns {Promise<any>}
 */
export function change(name, fields) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(fields);
  return request(name, SLOW_CALLS.includes(name), { method: "POST", headers, body });
}

/**
 * @param {string} address
 * @param {boolean} isSlow
 * @param {RequestInit} options
 */
async function request(address, isSlow, options) {
  const giveUp = new AbortController(); // Safari 15 has no AbortSignal.timeout.
  const timer = setTimeout(() => giveUp.abort(), isSlow ? SLOW_PATIENCE_MS : PATIENCE_MS);
  options.signal?.addEventListener("abort", () => giveUp.abort());
  let response, body;
  try {
    response = await fetch(`api/${address}`, { ...options, signal: giveUp.signal });
    body = await response.json();
  } catch {
    throw new Failure("No connection to the Kiitos server. Trying again…", 0);
  } finally {
    clearTimeout(timer);
  }
  if (response.status === 401) throw new Failure("Scan the server's QR code again to get in.", 401);
  if (!response.ok) throw new Failure(body.error, response.status, body);
  return body;
}
