// A screen asks its questions as it is drawn, and is drawn again when an answer comes. A question
// that is no longer asked is dropped, so no late answer is ever shown for another question.

import { plain } from "./dom.js";
import { causeOf } from "./failure.js";
import { pause, untilAnswered } from "./room.js";
import { state, update } from "./state.js";
import { ask } from "./transport.js";

/**
 * @template T
 * @typedef {{value?: T, refusal?: string}} Answer With neither, it is still awaited.
 */
/**
 * @typedef {object} Manner How a question is asked.
 * @property {unknown} [basis] What else the answer depends on. It is asked anew if that differs.
 * @property {boolean} [isSearch] As for `ask`.
 * @property {boolean} [isSteady] The call's last value stays until the new one comes.
 * @property {number} [everyMs] It is asked again this long after each answer.
 */

/** @type {Map<string, {answer: Answer<any>, asking: AbortController, isAsked: boolean}>} */
const questions = new Map();
/** By call. @type {Map<string, unknown>} */
const lastValues = new Map();

/**
 * The answer so far.
 * @template {keyof Answers} Name
 * @param {Name} name The call.
 * @param {Fields} fields
 * @param {Manner} [manner]
 * @returns {Answer<Answers[Name]>}
 */
export function answerTo(name, fields, manner = {}) {
  const key = JSON.stringify([name, fields, manner]);
  const question = questions.get(key) ?? pursue(name, fields, manner);
  questions.set(key, question);
  question.isAsked = true;
  return question.answer;
}

/** The room to rule by: null until it is known, and while this phone may be changing it. */
export const settledRoom = () =>
  state.outbox.every((job) => job.keepsRulings) ? state.room : null;

/** The same for an answer that depends on the rules and the words. @type {typeof answerTo} */
export function rulingOn(name, fields, manner) {
  const room = settledRoom();
  if (!room) return {};
  const basis = [room.lexicon, room.house_version];
  return answerTo(name, { ...room.in_force, screen: true, ...fields }, { ...manner, basis });
}

/**
 * An answer's value as `sketch` draws it, or why there is none.
 * @template T
 * @param {Answer<T>} answer
 * @param {string} meanwhile
 * @param {(value: T) => Child} sketch
 */
export function shown({ value, refusal }, meanwhile, sketch) {
  if (value) return sketch(value);
  return refusal ? plain("p.fault", refusal) : plain("p.waiting", meanwhile);
}

/** To be called when the whole page has been drawn. */
export function dropUnasked() {
  for (const [key, question] of questions) {
    if (!question.isAsked) {
      question.asking.abort();
      questions.delete(key);
    }
    question.isAsked = false;
  }
}

/**
 * @param {string} name
 * @param {Fields} fields
 * @param {Manner} manner
 */
function pursue(name, fields, { isSearch, isSteady, everyMs }) {
  /** @type {Answer<unknown>} */
  const meanwhile = { value: isSteady ? lastValues.get(name) : undefined };
  const question = { answer: meanwhile, asking: new AbortController(), isAsked: true };
  const { signal } = question.asking;
  /** @param {Answer<unknown>} answer */
  function show(answer) {
    if (signal.aborted) return;
    question.answer = answer;
    lastValues.set(name, answer.value);
    update();
  }
  const onValue = (/** @type {unknown} */ value) => show({ value });
  const call = () => ask(name, fields, { isSearch, signal, onFuller: onValue });
  async function keepAsking() {
    do {
      await untilAnswered(call, signal).then(onValue, (error) => show({ refusal: causeOf(error) }));
      if (everyMs) await pause(everyMs);
    } while (everyMs && !signal.aborted);
  }
  keepAsking();
  return question;
}
