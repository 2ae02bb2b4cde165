// Questions to the person holding the phone. Each resolves to undefined if it is dismissed.

import { button, byId, element, plain, redraw } from "./dom.js";
import { messageOf } from "./failure.js";
import { catchBack } from "./navigation.js";
import { onUpdate, state, update } from "./state.js";
import { settle } from "./taps.js";
import { sentence } from "./wording.js";

/** @typedef {import("./dom.js").Child} Child */

const COUNTS_OFFERED = 20;
let opened = 0;

/**
 * @template T
 * @param {string} title
 * @param {(answer: (value?: T) => void) => Child} body Drawn again whenever the state changes.
 * @param {string} [dismissal]
 * @returns {Promise<T | undefined>}
 */
export function dialog(title, body, dismissal = "Cancel") {
  const id = ++opened;
  const opener = document.activeElement;
  return new Promise((resolve) => {
    /** @param {T} [value] */
    function close(value) {
      showDialogs(state.dialogs.filter((each) => each.id !== id));
      if (state.dialogs.length === 0 && opener instanceof HTMLButtonElement) {
        opener.focus({ preventScroll: true });
      }
      resolve(value);
    }
    catchBack();
    showDialogs([...state.dialogs, { id, title, dismissal, close, body: () => body(close) }]);
  });
}

/**
 * @template T
 * @param {string} title
 * @param {[T, string][]} options Each value with its label.
 * @returns {Promise<T | undefined>}
 */
export function choose(title, options, layout = "list") {
  return dialog(title, (answer) =>
    plain(
      `div.${layout}`,
      options.map(([value, label]) => button(label, () => answer(value))),
    ),
  );
}

/**
 * @param {string} title
 * @param {number} least
 */
export function chooseCount(title, least) {
  const counts = Array.from({ length: COUNTS_OFFERED }, (_, step) => least + step);
  return choose(
    title,
    counts.map((count) => [count, String(count)]),
    "grid",
  );
}

/**
 * @param {string} title
 * @param {Child} explanation
 * @param {string} label Of the button that goes ahead.
 * @returns {Promise<boolean | undefined>}
 */
export const confirm = (title, explanation, label) =>
  dialog(title, (answer) => [explanation, button(label, () => answer(true), { class: "primary" })]);

/**
 * Runs an action, and says why if it is refused.
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
export async function attempt(label, action) {
  try {
    await action();
  } catch (error) {
    await tellRefusal(label, error);
  }
}

/**
 * A form that stays open, with all that was typed, until what it asks for is done.
 * @param {string} title
 * @param {() => Child} fields
 * @param {string} label Of the button that submits it.
 * @param {() => Promise<unknown>} action Resolves to false if it was called off.
 */
export async function form(title, fields, label, action) {
  let [fault, isBusy, isOpen] = ["", false, true];

  /** @param {() => void} close */
  async function submit(close) {
    [fault, isBusy] = ["", true];
    update();
    try {
      if ((await action()) !== false) close();
    } catch (error) {
      fault = sentence(messageOf(error));
      if (!isOpen) tellRefusal(title, error);
    }
    isBusy = false;
    update();
  }

  await dialog(title, (close) =>
    element(
      "form.list",
      { novalidate: true, onsubmit: handled(() => isBusy || submit(close)) },
      plain("div.list", fields()),
      element("p.fault", { role: "alert" }, isBusy ? state.trouble : fault),
      element("button.primary", { disabled: isBusy }, isBusy ? "Saving…" : label),
    ),
  );
  isOpen = false;
}

/**
 * A handler for a form that is never sent anywhere.
 * @param {() => unknown} action
 * @returns {(event: Event) => void}
 */
export const handled = (action) => (event) => {
  event.preventDefault();
  action();
};

/**
 * @param {string} label
 * @param {unknown} error
 */
export function tellRefusal(label, error) {
  const why = sentence(messageOf(error));
  return dialog("That was not done", () => [plain("p", plain("b", label)), plain("p", why)], "OK");
}

/** @param {import("./state.js").Dialog[]} dialogs */
function showDialogs(dialogs) {
  settle();
  update({ dialogs });
  // On the dialog and not on a button, so that a second press of a key chooses nothing.
  byId("dialog")?.focus();
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape") state.dialogs[state.dialogs.length - 1]?.close();
});

// Safari has no <dialog> before 15.4.
onUpdate(() => {
  const top = state.dialogs[state.dialogs.length - 1];
  const modal = { role: "dialog", "aria-modal": "true", "aria-labelledby": "dialog-title" };
  for (const behind of document.querySelectorAll("main, nav")) {
    behind.toggleAttribute("inert", Boolean(top));
  }
  byId("overlay").hidden = !top;
  redraw(
    byId("overlay"),
    top &&
      element(
        "div.list",
        { id: "dialog", key: top.id, tabindex: -1, ...modal },
        element("h2", { id: "dialog-title" }, top.title),
        top.body(),
        button(top.dismissal, () => top.close()),
      ),
  );
});
