// The one queue of changes. They go to the service one at a time and in order, each sent again until
// it is answered, by this tab or by the next one that is opened. Every change is safe to repeat: it
// has a ticket, or it says what the result is to be.

import { attempt } from "./dialogs.js";
import { isStale } from "./failure.js";
import { refresh, showAnswer, untilAnswered } from "./room.js";
import { notify, state, update } from "./state.js";
import { newTicket } from "./tickets.js";
import { change } from "./transport.js";
import { forget, isHeld, keep } from "./waiting.js";

/**
 * Given a refusal, resolves to the fields to send instead, or to null to leave the change out.
 * Meanwhile the change is still kept, and those behind it wait.
 * @typedef {(refusal: unknown, job: Job) => Promise<Fields | null>} Reconsider
 */

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * Resolves to the service's answer once that is on show, or rejects with its refusal. Resolves to
 * null if the change is left out, or if another tab has taken it over while this one slept.
 * @param {Job} change
 * @param {Reconsider} [reconsider]
 * @returns {Promise<Told | null>}
 */
export function send(change, reconsider = (refusal) => Promise.reject(refusal)) {
  const job = { id: newTicket(), made: performance.timeOrigin + performance.now(), ...change };
  keep(job);
  update({ outbox: [...state.outbox, job] });
  const answer = turn
    .then(() => deliver(job, reconsider))
    .finally(() => {
      forget(job);
      update({ outbox: state.outbox.filter((each) => each !== job) });
    });
  turn = answer.catch(() => {});
  return answer;
}

/**
 * Sends a change, and tells what it did.
 * @param {Job} job
 */
export const announce = async (job) => notify((await send(job))?.story);

/**
 * The same for a button, which has no form in which to show a refusal.
 * @param {Job} job
 */
export const announceOrTell = (job) => attempt(job.label, () => announce(job));

/**
 * @param {QueuedJob} job
 * @param {Reconsider} reconsider
 */
async function deliver(job, reconsider) {
  for (;;) {
    try {
      return await untilAnswered(async () =>
        isHeld(job) ? showAnswer(() => change(job.name, job.fields)) : null,
      );
    } catch (refusal) {
      if (isStale(refusal)) await untilAnswered(refresh); // To show what got there first.
      const fields = await reconsider(refusal, job);
      if (!fields) return null;
      job.fields = fields;
    }
  }
}
