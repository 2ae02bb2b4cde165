// Each rule is taught once, when it first arises. The service says which arise, and words them.

import { element, plain } from "../dom.js";
import { button, primary, row } from "../parts.js";
import { update } from "../state.js";
import { recall, remember } from "./memory.js";

/** @param {(string | null)[]} lessons */
export function unlearned(lessons) {
  const { isTeaching, learned } = recall();
  return lessons.flatMap((each) => (isTeaching && each && !learned.includes(each) ? [each] : []));
}

/** @param {(string | null)[]} lessons */
export const learn = (lessons) =>
  remember({ learned: [...recall().learned, ...unlearned(lessons)] });

/** @param {boolean} isTeaching Teaching again starts from the first rule. */
export function teach(isTeaching) {
  remember({ isTeaching, learned: [] });
  update();
}

/**
 * @param {(string | null)[]} lessons
 * @param {() => void} [goOn] For a lesson that the match waits for.
 */
export function tips(lessons, goOn) {
  const lines = unlearned(lessons);
  if (lines.length === 0) return null;
  /** @param {() => void} action */
  const thenGoOn = (action) => () => {
    action();
    goOn?.();
  };
  const gotIt = thenGoOn(() => learn(lines));
  const stop = thenGoOn(() => teach(false));
  return element(
    "aside.tip.note.panel",
    { "aria-label": "Tip" },
    lines.map((line) => plain("p", line)),
    row(goOn && primary("Got it", gotIt), button("No more tips", stop, { class: "link small" })),
  );
}
