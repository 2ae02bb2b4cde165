// The fields of a form. What is typed lives in a draft, so no redrawing can lose it.

import { element, plain } from "./dom.js";
import { update } from "./state.js";

export const LETTERS = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
};
export const NAME = { ...LETTERS, autocapitalize: "words", dir: "auto" };
/** @param {Event} event */
export const controlOf = (event) => /** @type {HTMLInputElement} */ (event.target);
const selectAll = (/** @type {Event} */ event) => controlOf(event).select();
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
    return element("label.field", { key }, plain("span.caption", label), this.box(key, attributes));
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
    const items = options.map(([, name], place) => element("option", { value: `${place}` }, name));
    const select = element("select", { value, onchange, "aria-label": label }, items);
    return element("label.field", { key }, plain("span.caption", label), select);
  }
}

/**
 * @param {string[]} names
 * @returns {[number, string][]}
 */
export const seats = (names) => names.map((name, seat) => [seat, name]);

/**
 * @param {"checkbox" | "radio"} type A form has only one group of radio buttons.
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onchange
 */
export function tick(type, label, checked, onchange) {
  const oninput = (/** @type {Event} */ event) => onchange(controlOf(event).checked);
  return plain("label.tick.bar", element("input", { type, name: type, checked, oninput }), label);
}

/**
 * The attributes of a form that runs an action, and is never sent anywhere.
 * @param {() => unknown} action
 */
export function submitting(action) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    action();
  }
  return { onsubmit };
}
