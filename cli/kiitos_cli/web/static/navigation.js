// The screens. The address says which is open, and Back closes a dialog or goes to the last screen.

import { byId } from "./dom.js";
import { onUpdate, state, topDialog, update } from "./state.js";

const tabs = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[role=tab]"))];

/** @param {Element} tab */
const screenOf = (tab) => tab.getAttribute("aria-controls") ?? "";

function addressed() {
  const screen = location.hash.slice(1);
  return [...tabs.map(screenOf), "new-game"].includes(screen) ? screen : "judge";
}

/**
 * @param {string} screen
 * @param {{replace?: boolean}} [options] With `replace`, Back skips the screen that is left.
 */
export function open(screen, { replace = false } = {}) {
  if (screen !== state.screen) {
    // With a fragment in its address, a page does not focus the word box.
    const address = screen === "judge" ? location.pathname + location.search : `#${screen}`;
    if (replace || history.state?.spare) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
  }
  update({ screen });
  document.querySelector("main")?.scrollTo(0, 0);
}

/** Gives Back a step to take that stays on this screen. */
export function catchBack() {
  if (!history.state?.spare) history.pushState({ spare: true }, "");
}

addEventListener("popstate", () => {
  const dialog = topDialog();
  if (dialog) {
    if (dialog.dismissal()) dialog.close();
    if (state.dialogs.length > 0) catchBack();
  } else if (addressed() !== state.screen) {
    update({ screen: addressed() });
  } else if (!history.state?.spare) {
    history.back(); // That step was left by a dialog that is closed already.
  }
});

tabs.forEach((tab, place) => {
  tab.onclick = () => open(screenOf(tab));
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs[(place + step) % tabs.length];
    next.focus();
    open(screenOf(next));
  };
});

state.screen = addressed();

onUpdate(() => {
  for (const tab of tabs) {
    const chosen = screenOf(tab) === (state.screen === "new-game" ? "pad" : state.screen);
    tab.setAttribute("aria-selected", String(chosen));
    tab.tabIndex = chosen ? 0 : -1;
    byId(screenOf(tab)).hidden = !chosen;
  }
});

const revealed = new WeakSet();

/**
 * Scrolls an element into view, the first time that it is on show with this answer.
 * @param {string} id
 * @param {object | undefined} answer
 */
export function reveal(id, answer) {
  if (!answer || revealed.has(answer) || byId(id).closest("[hidden]")) return;
  revealed.add(answer);
  byId(id).scrollIntoView({ block: "nearest" });
}
