// The one queue of changes. They go to the service one at a time and in order, each sent again until
// it is answered, by this tab or by the next one that is opened. Every change is safe to repeat: it
// has a ticket, or it says what the result is to be.

import { isStale, isUnanswered, messageOf } from "./failure.js";
import { pause, refresh, showAnswer } from "./room.js";
import { state, update } from "./state.js";
import { newTicket } from "./tickets.js";
import { change } from "./transport.js";
import { forget, isTakenOver, keep } from "./waiting.js";
import { sentence } from "./wording.js";

/** @typedef {import("./state.js").Job} Job */
/** @typedef {import("./waiting.js").Waiting} Waiting */
/**
 * Given a refusal, resolves to the fields to send instead, or to null to leave the change out.
 * Meanwhile the change is still kept, and those behind it wait.
 * @typedef {(refusal: unknown, job: Job) => Promise<Fields | null>} Reconsider
 */

const RETRY_MS = 700;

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
 * @param {Waiting} job
 * @param {Reconsider} reconsider
 */
async function deliver(job, reconsider) {
  for (;;) {
    try {
      return await untilAnswered(async () =>
        isTakenOver(job) ? null : showAnswer(() => change(job.name, job.fields)),
      );
    } catch (refusal) {
      if (isStale(refusal)) await untilAnswered(refresh); // To show what got there first.
      const fields = await reconsider(refusal, job);
      if (!fields) return null;
      job.fields = fields;
    }
  }
}

/**
 * @template T
 * @param {() => Promise<T>} call
 */
async function untilAnswered(call) {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!isUnanswered(error)) throw error;
      update({ trouble: sentence(messageOf(error)) });
      await pause(RETRY_MS);
    }
  }
}
