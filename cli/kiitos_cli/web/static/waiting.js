// The outbox as the browser stores it, so that a change outlives its tab.
//
// A tab renews its hold on its own changes, and takes over those whose hold has lapsed. A page
// served over plain HTTP has no locks, but two tabs that send one change at once do no harm.

import { stash, stashed } from "./stash.js";
import { state } from "./state.js";
import { newTicket, SENDER } from "./tickets.js";

/**
 * @typedef {import("./state.js").Job & {id: string, made: number}} Waiting
 * @typedef {{version: number, job: Waiting, holder: string, heldUntil: number}} Stored
 */

const FORMAT_VERSION = 1;
const PREFIX = `kiitos waiting ${new URL(".", location.href).pathname} `;
const [RENEWAL_MS, HOLD_MS] = [1000, 4000];

/** Where storage is refused or full, a change lasts only as long as its tab. @type {Set<string>} */
const stored = new Set();

/** @param {Waiting} job */
export function keep(job, heldUntil = Date.now() + HOLD_MS) {
  /** @type {Stored} */
  const record = { version: FORMAT_VERSION, job, holder: SENDER, heldUntil };
  try {
    localStorage.setItem(PREFIX + job.id, JSON.stringify(record));
    stored.add(job.id);
  } catch {
    // See `stored`.
  }
}

/** @param {Waiting} job */
export const isTakenOver = ({ id }) => stored.has(id) && read(PREFIX + id)?.holder !== SENDER;

/** @param {Waiting} job */
export function forget(job) {
  if (stored.has(job.id) && !isTakenOver(job)) localStorage.removeItem(PREFIX + job.id);
  stored.delete(job.id);
}

/** @param {(job: import("./state.js").Job) => void} resend Given each change that a tab has left. */
export function takeOverLeftChanges(resend) {
  function renew() {
    held().forEach((job) => keep(job));
    lapsed().forEach(resend);
  }
  // Kiitos 1.1 kept them with the tab, and with no version.
  for (const job of stashed("outbox") ?? []) resend({ id: newTicket(), ...job });
  stash("outbox", []);
  renew();
  setInterval(renew, RENEWAL_MS);
  addEventListener("pagehide", () => held().forEach((job) => keep(job, 0)));
}

const held = () => state.outbox.filter((job) => !isTakenOver(job));

/** The oldest first. */
function lapsed() {
  const records = keys().flatMap((key) => read(key) ?? []);
  return records
    .filter(({ holder, heldUntil }) => holder !== SENDER && heldUntil < Date.now())
    .map(({ job }) => job)
    .filter(({ id }) => !stored.has(id))
    .sort((one, other) => one.made - other.made);
}

function keys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/**
 * A newer version's record is left for that version.
 * @param {string} key
 * @returns {Stored | null}
 */
function read(key) {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? "null");
    return record?.version === FORMAT_VERSION ? record : null;
  } catch {
    return null;
  }
}
