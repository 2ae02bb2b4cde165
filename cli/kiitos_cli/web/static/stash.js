// What a tab keeps across a reload, or with "localStorage" what the browser keeps for every tab.
// Where the browser refuses storage, it keeps nothing.

/** @typedef {"sessionStorage" | "localStorage"} Place */

/** @param {string} name */
const keyOf = (name) => `kiitos ${name} ${location.pathname}`;

/**
 * @template T
 * @param {string} name
 * @param {T} value
 * @param {Place} [place]
 */
export function stash(name, value, place = "sessionStorage") {
  try {
    window[place].setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // The value lasts only as long as the page.
  }
  return value;
}

/**
 * @param {string} name
 * @param {Place} [place]
 */
export function stashed(name, place = "sessionStorage") {
  try {
    return JSON.parse(window[place].getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}
