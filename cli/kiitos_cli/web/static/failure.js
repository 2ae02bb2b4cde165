import { sentence } from "./wording.js";

/** A call that did not succeed. Its message is for people. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {number} status As in HTTP, or 0 if no answer came.
   * @param {Refusal} [body] The service's own answer, if it refused.
   */
  constructor(message, status, body) {
    super(message);
    this.status = status;
    this.body = body;
  }
}

/**
 * Whether the service was out of reach, so that the same call may yet succeed.
 * @param {unknown} error
 */
export const isUnanswered = (error) => [0, 401].includes(statusOf(error));

/**
 * Whether another phone got there first.
 * @param {unknown} error
 */
export const isStale = (error) => statusOf(error) === 409;

/**
 * Whether a mend would end the game before its last entries.
 * @param {unknown} error
 */
export const endsEarly = (error) => error instanceof Failure && Boolean(error.body?.extra_entries);

/** @param {unknown} error */
export const causeOf = (error) => sentence(error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const statusOf = (error) => (error instanceof Failure ? error.status : -1);
