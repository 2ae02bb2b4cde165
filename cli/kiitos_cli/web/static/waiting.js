// The outbox as the browser stores it, so that a change outlives its tab.
//
// A tab renews its hold on its own changes, and takes over those whose hold has lapsed. A page
// served over plain HTTP has no locks, but two tabs that send one change at once do no harm.

import { keyOf, sharedStash, tabStash } from "./stash.js";
import { state } from "./state.js";
import { SENDER } from "./tickets.js";

/** @typedef {{version: number, job: QueuedJob, holder: string, heldUntil: number}} Stored */

const FORMAT_VERSION = 1;
const PREFIX = `kiitos waiting ${new URL(".", location.href).pathname} `;
const [RENEWAL_MS, HOLD_MS] = [1000, 4000];

/** @param {QueuedJob} job */
export function keep(job, heldUntil = Date.now() + HOLD_MS) {
  sharedStash.set(PREFIX + job.id, { version: FORMAT_VERSION, job, holder: SENDER, heldUntil });
}

/** @param {QueuedJob} job */
export const isHeld = (job) => sharedStash.get(PREFIX + job.id)?.holder === SENDER;

/** @param {QueuedJob} job */
export function forget(job) {
  if (isHeld(job)) sharedStash.remove(PREFIX + job.id);
}

/** @param {(job: Job) => void} resend Given each change that a tab has left. */
export function takeOverLeftChanges(resend) {
  function renew() {
    state.outbox.filter(isHeld).forEach((job) => keep(job));
    lapsed().forEach(resend);
  }
  // Kiitos 1.1 kept them with the tab, and with no version.
  tabStash.get(keyOf("outbox"))?.forEach(resend);
  tabStash.remove(keyOf("outbox"));
  renew();
  setInterval(renew, RENEWAL_MS);
  addEventListener("pagehide", () => state.outbox.filter(isHeld).forEach((job) => keep(job, 0)));
}

/** The oldest first. A newer version's record is left for that version. */
function lapsed() {
  /** @type {string[]} */
  const keys = sharedStash.use(Object.keys) ?? [];
  /** @type {Stored[]} */
  const records = keys.filter((key) => key.startsWith(PREFIX)).map((key) => sharedStash.get(key));
  return records
    .filter((record) => record?.version === FORMAT_VERSION && record.heldUntil < Date.now())
    .map(({ job }) => job)
    .filter(({ id }) => !state.outbox.some((queued) => queued.id === id))
    .sort((one, other) => one.made - other.made);
}
