// Questions to the person holding the phone. Each resolves to undefined if it is dismissed.

import { byId, element, plain } from "./dom.js";
import { causeOf, isStale } from "./failure.js";
import { submitting } from "./fields.js";
import { catchBack } from "./navigation.js";
import { button, list, primary } from "./parts.js";
import { keepDrawn, state, topDialog, update } from "./state.js";
import { settle } from "./taps.js";

const COUNTS_OFFERED = 20;
const WATCH_MS = 200;
let opened = 0;

/**
 * @template T
 * @param {string} title
 * @param {(answer: (value?: T) => void) => Child} body Drawn again whenever the state changes.
 * @param {string | (() => string | null)} [label] Of the button that dismisses it, while one may.
 * @returns {Promise<T | undefined>}
 */
export function dialog(title, body, label = "Cancel") {
  const dismissal = typeof label === "string" ? () => label : label;
  const id = ++opened;
  const opener = document.activeElement;
  return new Promise((resolve) => {
    /** @param {T} [value] */
    function close(value) {
      showDialogs(state.dialogs.filter((each) => each.id !== id));
      if (opener instanceof HTMLButtonElement) opener.focus({ preventScroll: true });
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
 * @param {{above?: Child, layout?: string, dismissal?: string}} [looks]
 * @returns {Promise<T | undefined>}
 */
export function choose(title, options, { above, layout = "div.list", dismissal } = {}) {
  /** @param {(value: T) => void} answer */
  const buttons = (answer) => options.map(([value, label]) => button(label, () => answer(value)));
  return dialog(title, (answer) => [above, plain(layout, buttons(answer))], dismissal);
}

/**
 * @param {string} title
 * @param {number} least
 */
export function chooseCount(title, least) {
  /** @type {[number, string][]} */
  const counts = Array.from({ length: COUNTS_OFFERED }, (_, at) => [least + at, `${least + at}`]);
  return choose(title, counts, { layout: "div.grid" });
}

/**
 * @param {string} title
 * @param {string} effect
 * @param {string} label Of the button that goes ahead.
 * @returns {Promise<boolean | undefined>}
 */
export const confirm = (title, effect, label) =>
  dialog(title, (answer) => [plain("p", effect), primary(label, () => answer(true))]);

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
 * A form that keeps all that was typed until what it asks for is done. While that is being saved it
 * cannot be cancelled. If the service is away it steps aside, and it comes back if it is refused.
 * @param {string} title
 * @param {() => Child} fields
 * @param {string} label Of the button that submits it.
 * @param {() => Promise<unknown>} action Resolves to false if it was called off.
 */
export function form(title, fields, label, action) {
  let [fault, isBusy] = ["", false];
  /** @type {(() => void) | null} */
  let close = null;

  async function submit() {
    [fault, isBusy] = ["", true];
    update();
    const watch = setInterval(() => state.trouble && close?.(), WATCH_MS);
    try {
      if ((await action()) !== false) close?.();
    } catch (error) {
      fault = causeOf(error);
      if (isStale(error)) {
        close?.(); // It was drawn from a pad that is gone, so no retry could succeed.
        tellRefusal(title, error);
      } else if (!close) show();
    }
    clearInterval(watch);
    isBusy = false;
    update();
  }

  /** @param {() => void} answer */
  function body(answer) {
    close = answer;
    return element(
      "form.list",
      submitting(() => isBusy || submit()),
      list(fields()),
      element("p.fault", { role: "alert" }, fault),
      element("button.primary", { "aria-disabled": String(isBusy) }, isBusy ? "Saving…" : label),
    );
  }

  async function show() {
    await dialog(title, body, () => (isBusy ? null : "Cancel"));
    close = null;
  }
  return show();
}

/**
 * @param {string} label
 * @param {unknown} error
 */
export function tellRefusal(label, error) {
  const body = () => [plain("p", plain("b", label)), plain("p", causeOf(error))];
  return dialog("That was not done", body, "OK");
}

/** @param {import("./state.js").Dialog[]} dialogs */
function showDialogs(dialogs) {
  if (dialogs.length > state.dialogs.length) settle();
  update({ dialogs });
  // Never on a button, so that a second press of a key chooses nothing.
  const first = byId("overlay").querySelector(/** @type {"input"} */ ("input, select"));
  (first ?? byId("dialog"))?.focus({ preventScroll: true });
  byId("overlay").scrollTo(0, 0);
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && topDialog()?.dismissal()) topDialog().close();
});

// Safari has no <dialog> before 15.4.
keepDrawn("overlay", () => {
  const top = topDialog();
  for (const behind of document.querySelectorAll("main, nav")) {
    behind.toggleAttribute("inert", Boolean(top));
  }
  byId("overlay").hidden = !top;
  if (!top) return null;
  const modal = { role: "dialog", "aria-modal": "true", "aria-labelledby": "dialog-title" };
  return element(
    "div.list.panel",
    { id: "dialog", key: top.id, tabindex: -1, ...modal },
    element("h2", { id: "dialog-title" }, top.title),
    top.body(),
    top.dismissal() && button(top.dismissal(), () => top.close()),
  );
});
