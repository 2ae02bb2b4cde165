// What the browser stores. Where it refuses or has no room, a value lasts only as long as the page.

class Stash {
  /** @param {"sessionStorage" | "localStorage"} place */
  constructor(place) {
    this.place = place;
    /** @type {Map<string, unknown>} */
    this.unstored = new Map();
  }

  /** @param {string} key */
  get(key) {
    return this.unstored.get(key) ?? this.use((store) => JSON.parse(store.getItem(key) ?? "null"));
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.unstored.set(key, value);
    this.use((store) => {
      store.setItem(key, JSON.stringify(value));
      this.unstored.delete(key);
    });
  }

  /** @param {string} key */
  remove(key) {
    this.unstored.delete(key);
    this.use((store) => store.removeItem(key));
  }

  /** @param {(store: Storage) => any} action */
  use(action) {
    try {
      return action(window[this.place]);
    } catch {
      return null;
    }
  }
}

/** What this tab keeps across a reload. */
export const tabStash = new Stash("sessionStorage");
/** What all tabs share. */
export const sharedStash = new Stash("localStorage");

/** @param {string} name */
export const keyOf = (name) => `kiitos ${name} ${location.pathname}`;
