// An answer belongs to the question that asked it, and only the newest question is ever answered.

import { isUnanswered, messageOf } from "./failure.js";
import { pause } from "./room.js";
import { state, update } from "./state.js";
import { ask } from "./transport.js";
import { sentence } from "./wording.js";

const RETRY_MS = 700;

/**
 * @template T
 * @typedef {{value?: T, refusal?: string}} Answer With neither, it is still awaited.
 */

/** @template T */
export class Question {
  /**
   * @param {string} name The call.
   * @param {{isSearch?: boolean}} [options] As for `ask`.
   */
  constructor(name, options = {}) {
    this.name = name;
    this.options = options;
    this.key = "";
    this.asking = new AbortController();
    /** @type {Answer<T>} */
    this.answer = {};
    /** The last value that came, for a list that need not blink. @type {T | undefined} */
    this.latest = undefined;
  }

  /**
   * The answer so far. It is asked for anew whenever the fields or the basis differ.
   * @param {Fields | null} fields Null when there is nothing to ask yet.
   * @param {unknown} basis Whatever else the answer depends on.
   */
  answerTo(fields, basis) {
    const key = JSON.stringify([fields, basis]);
    if (key !== this.key) {
      this.forget();
      this.key = key;
      if (fields) this.pursue(fields, this.asking.signal);
    }
    return this.answer;
  }

  forget() {
    this.asking.abort();
    this.asking = new AbortController();
    this.key = "";
    this.answer = {};
  }

  /**
   * @param {Fields} fields
   * @param {AbortSignal} signal
   */
  async pursue(fields, signal) {
    /** @param {Answer<T>} answer */
    const show = (answer) => {
      if (signal.aborted) return;
      this.answer = answer;
      this.latest = answer.value;
      update();
    };
    /** @param {T} value */
    const onFuller = (value) => show({ value });
    while (!signal.aborted) {
      const answer = await ask(this.name, fields, { ...this.options, signal, onFuller }).then(
        (value) => ({ value }),
        (error) => (isUnanswered(error) ? null : { refusal: sentence(messageOf(error)) }),
      );
      if (answer) return show(answer);
      await pause(RETRY_MS);
    }
  }
}

/** The room to rule by: null until it is known, and while this phone may be changing it. */
export const settledRoom = () =>
  state.outbox.every((job) => job.keepsRulings) ? state.room : null;
