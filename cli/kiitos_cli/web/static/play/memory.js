// What this browser remembers of Play, for all its tabs. With no storage, it lasts until a reload.

const KEY = `kiitos play ${location.pathname}`;

const blank = () => ({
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
});
/** @typedef {ReturnType<typeof blank>} Memory */

/** What could not be stored. @type {Memory | null} */
let unstored = null;

/** @returns {Memory} */
export function recall() {
  try {
    return unstored ?? { ...blank(), ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return blank();
  }
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  const memory = { ...recall(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    unstored = memory;
  }
}
