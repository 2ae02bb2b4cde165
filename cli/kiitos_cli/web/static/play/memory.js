// What this browser remembers of Play, for all its tabs.

import { keyOf, sharedStash } from "../stash.js";

const BLANK = {
  version: 1,
  /** The match on show. @type {string | null} */
  match: null,
  /** The token of this phone's seat, by match. @type {Record<string, string>} */
  tokens: {},
  /** What was last chosen for a new match. @type {Record<string, any>} */
  choices: {},
  isTeaching: true,
  /** @type {string[]} */
  learned: [],
};

/** @returns {typeof BLANK} */
export const recall = () => ({ ...BLANK, ...sharedStash.get(keyOf("play")) });

/** @param {Partial<typeof BLANK>} changes */
export const remember = (changes) => sharedStash.set(keyOf("play"), { ...recall(), ...changes });
