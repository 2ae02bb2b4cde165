// A word's meaning, as every screen shows it.

import { plain } from "./dom.js";

/** @param {Meaning} meaning */
export function meaningLine({ form, headword, part_of_speech, definition }) {
  const head = [form ? `${form} of ${headword}` : headword, part_of_speech].filter(Boolean);
  return plain("p.detail", plain("i", `${head.join(", ")}: `), definition);
}
