// The three screens. The address remembers which is open, so a reload stays on it.

import { byId } from "./dom.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const screenOf = (tab) => tab.getAttribute("aria-controls");

export function open(screen) {
  for (const tab of tabs) {
    const chosen = screenOf(tab) === screen;
    tab.setAttribute("aria-selected", chosen);
    tab.tabIndex = chosen ? 0 : -1;
    byId(screenOf(tab)).hidden = !chosen;
  }
  // With a fragment in its address, a page does not focus the word box.
  history.replaceState(null, "", screen === "judge" ? `./${location.search}` : `#${screen}`);
  scrollTo(0, 0);
}

tabs.forEach((tab, at) => {
  tab.onclick = () => open(screenOf(tab));
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
    const next = step && tabs[(at + step) % tabs.length];
    next?.focus();
    next?.click();
  };
});
open(tabs.map(screenOf).find((screen) => `#${screen}` === location.hash) ?? "judge");
