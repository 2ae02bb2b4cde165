// The app's own line on the page: progress, "ready to work offline", and new versions.

const line = Object.assign(document.createElement("p"), { id: "app-status", hidden: true });
line.setAttribute("role", "status");
document.getElementById("messages")?.append(line);

const progress = document.createElement("progress");
progress.setAttribute("aria-label", "Downloaded");

/**
 * @param {string} message
 * @param {Record<string, () => void>} buttons What each does, by its label.
 */
export function show(message, buttons = { OK: hide }) {
  const text = Object.assign(document.createElement("span"), { textContent: message });
  const controls = Object.entries(buttons).map(([textContent, onclick]) =>
    Object.assign(document.createElement("button"), { textContent, onclick }),
  );
  line.replaceChildren(text, ...controls);
  line.hidden = false;
}

export function hide() {
  line.hidden = true;
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  if (!line.hasChildNodes()) {
    show("Getting the app ready…", {});
    line.append(progress);
  }
  progress.value = share;
}
