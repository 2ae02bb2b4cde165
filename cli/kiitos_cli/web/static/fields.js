// The fields of a form. What is typed lives in a draft, so no redrawing can lose it.

import { element, plain } from "./dom.js";
import { update } from "./state.js";

/** @typedef {import("./dom.js").Attributes} Attributes */

export const LETTERS = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
};
export const NAME = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "words",
  dir: "auto",
};
export const NUMBER = { inputmode: "numeric", autocomplete: "off", onfocus: selectAll };

export class Draft {
  /**
   * @param {() => Record<string, any>} defaults What a field shows until it is changed.
   * @param {Record<string, any>} [typed]
   */
  constructor(defaults, typed = {}) {
    this.defaults = defaults;
    this.typed = typed;
  }

  get values() {
    return { ...this.defaults(), ...this.typed };
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.typed[key] = value;
    update();
  }

  /**
   * A field's whole number. Whether it is in range is for the service to say.
   * @param {string} key
   * @param {string} label
   */
  number(key, label) {
    const typed = String(this.values[key] ?? "").trim();
    if (!/^\d{1,9}$/.test(typed)) throw new Error(`${label}: give a whole number`);
    return Number(typed);
  }

  /**
   * @param {string} key
   * @param {Attributes} attributes
   */
  box(key, attributes) {
    const oninput = (/** @type {Event} */ event) => this.set(key, controlOf(event).value);
    return element("input", { key, value: String(this.values[key] ?? ""), oninput, ...attributes });
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {Attributes} attributes
   */
  labelledBox(key, label, attributes) {
    return element("label.field", { key }, plain("span", label), this.box(key, attributes));
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {[unknown, string][]} options Each value with its label.
   */
  list(key, label, options) {
    const onchange = (/** @type {Event} */ event) =>
      this.set(key, options[Number(controlOf(event).value)][0]);
    const value = String(options.findIndex(([option]) => option === this.values[key]));
    const items = options.map(([, name], place) =>
      element("option", { value: String(place) }, name),
    );
    const select = element("select", { value, onchange, "aria-label": label }, items);
    return element("label.field", { key }, plain("span", label), select);
  }
}

/**
 * @param {string[]} names
 * @returns {[number, string][]}
 */
export const seats = (names) => names.map((name, seat) => [seat, name]);

/**
 * @param {"checkbox" | "radio"} type
 * @param {import("./dom.js").Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onchange
 * @param {Attributes} [more]
 */
export function tick(type, label, checked, onchange, more = {}) {
  const oninput = (/** @type {Event} */ event) => onchange(controlOf(event).checked);
  return plain("label.tick", element("input", { type, checked, oninput, ...more }), label);
}

/** @param {Event} event */
const controlOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {Event} event */
function selectAll(event) {
  controlOf(event).select();
}
