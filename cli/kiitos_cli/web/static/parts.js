// The parts that screens are made of.

import { element, plain } from "./dom.js";

/** @type {(selector: string) => (...children: Child[]) => Sketch} */
const container = (selector) => plain.bind(null, selector);

/** One under another. */
export const list = container("div.list");
/** Side by side, and of equal width. */
export const row = container("div.row");
/** Small buttons, on as many lines as they need. */
export const options = container("div.options");
export const header = container("header.bar");
export const quiet = container("p.quiet");

/** @param {Child[]} items */
export const rows = (items) =>
  plain(
    "ul.rows",
    items.map((item) => plain("li", item)),
  );

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} [more]
 */
export const button = (label, onclick, more = {}) =>
  element("button", { type: "button", onclick, ...more }, label);

/** @type {typeof button} */
export const primary = (label, onclick, more) =>
  button(label, onclick, { ...more, class: "primary" });

/**
 * A name or a word, which the style sheet shrinks to fit instead of breaking it.
 * @param {string} selector
 * @param {string} text
 */
export function fitted(selector, text) {
  const longest = Math.max(1, ...text.split(" ").map((word) => word.length));
  return element(`${selector}.fitted`, { style: `--letters: ${longest}`, dir: "auto" }, text);
}

/**
 * @param {string[]} letters
 * @param {number | null} laid The place of the card to pick out.
 */
export function cards(letters, laid) {
  const faces = letters.map((letter, at) => plain(at === laid ? "mark.card" : "span.card", letter));
  return element("span.cards", { style: `--cards: ${letters.length}`, dir: "auto" }, faces);
}

/** @param {Meaning | null | undefined} meaning */
export function meaningLine(meaning) {
  if (!meaning) return null;
  const { form, headword, part_of_speech, definition } = meaning;
  const head = [form ? `${form} of ${headword}` : headword, part_of_speech].filter(Boolean);
  return plain("p.detail", plain("i", `${head.join(", ")}: `), definition);
}
