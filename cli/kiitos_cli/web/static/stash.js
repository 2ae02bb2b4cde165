// What a tab keeps across a reload. Where the browser refuses storage, it keeps nothing.

/** @param {string} name */
const keyOf = (name) => `kiitos ${name} ${location.pathname}`;

/**
 * @template T
 * @param {string} name
 * @param {T} value
 */
export function stash(name, value) {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // The value lasts only as long as the page.
  }
  return value;
}

/** @param {string} name */
export function stashed(name) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}
