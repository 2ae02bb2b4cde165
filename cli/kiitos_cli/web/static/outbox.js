// Changes go to the service one at a time and in order, each sent again until it is answered.
// Every change is safe to repeat: it has a ticket, or it says what the result is to be.

import { isStale, isUnanswered, messageOf } from "./failure.js";
import { pause, refresh, showAnswer } from "./room.js";
import { stash, stashed } from "./stash.js";
import { state, update } from "./state.js";
import { change } from "./transport.js";
import { sentence } from "./wording.js";

/** @typedef {import("./state.js").Job} Job */

const RETRY_MS = 700;

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * Resolves to the service's answer once that is on show, or rejects with its refusal.
 * @param {Job} job
 */
export function send(job) {
  hold([...state.outbox, job]);
  const answer = turn
    .then(() => deliver(job))
    .finally(() => hold(state.outbox.filter((each) => each !== job)));
  turn = answer.catch(() => {});
  return answer;
}

/**
 * The entries that were unanswered when this tab was reloaded.
 * @returns {Job[]}
 */
export const leftOver = () => stashed("outbox") ?? [];

/** @param {Job} job */
async function deliver({ name, fields }) {
  try {
    return await untilAnswered(() => showAnswer(() => change(name, fields)));
  } catch (error) {
    if (isStale(error)) await untilAnswered(refresh); // To show what got there first.
    throw error;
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

/** @param {Job[]} outbox */
function hold(outbox) {
  update({ outbox });
  stash(
    "outbox",
    outbox.filter(({ fields }) => fields.ticket),
  );
}
