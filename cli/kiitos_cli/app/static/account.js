// The one account of the app's start, from the first paint to "ready to work offline".
//
// `kiitos app` writes this script into index.html, so it runs even if no other file arrives. It
// loads the page's scripts, and app/starting.js then takes the remaining steps.

/**
 * @typedef {object} Attempt One try at a step.
 * @property {AbortSignal} signal Aborted when the user tries again.
 * @property {(share?: number) => void} advance Says that something has arrived, and how much in all.
 * @property {() => void} stopWatching Says that the rest needs no network, and may take long.
 */
/** @typedef {typeof account} Account */

const PAGE = "./main.js";
const STALL_MS = 15000;
const TYPED = `kiitos typed ${location.pathname}`;

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [line, wordBox] = [byId("app-status"), byId("word")];
const judgeForm = /** @type {HTMLFormElement} */ (wordBox.form);
const bar = Object.assign(document.createElement("progress"), { ariaLabel: "Downloaded" });
/** Whether Judge has been tapped for the word that is in the box. */
let isAsked = false;
/** The tab that was tapped before the page's scripts could open it. @type {HTMLElement | null} */
let heldTab = null;

export const account = {
  /** Whether this page came from the browser's own copy. */
  isInstalled: Boolean(navigator.serviceWorker?.controller),
  downloading: line.textContent ?? "",
  step,

  /**
   * @param {string} text
   * @param {Record<string, () => void>} [buttons] What each does, by its label.
   */
  say(text, buttons = {}) {
    const controls = Object.entries(buttons).map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    );
    const words = Object.assign(document.createElement("span"), { textContent: text });
    line.replaceChildren(words, ...controls);
  },

  /** News shows on every screen. */
  raise: () => byId("messages").append(line),
  /** What has been read stays at the foot of the first screen. */
  putAway: () => byId("app-about").prepend(line),

  /** A browser never says why a script failed. This throws the reason, if it lies with the host. */
  async checkScripts() {
    await Promise.all((line.dataset.scripts ?? "").split(" ").map(checkScript));
  },

  /** Only for when the page is sure to come back. The word in the judge's box comes back with it. */
  async reload() {
    try {
      sessionStorage.setItem(TYPED, JSON.stringify({ word: wordBox.value, isAsked }));
    } catch {
      // This browser stores nothing.
    }
    location.reload();
    await new Promise(() => {});
  },
};

/**
 * Tries `work` until it succeeds. A stall is told like a failure, but the work goes on.
 * @template T
 * @param {string} doing
 * @param {string} failing The words before the cause, which is the message of what `work` throws.
 * @param {(attempt: Attempt) => Promise<T>} work
 * @returns {Promise<T>}
 */
function step(doing, failing, work) {
  if (account.isInstalled) doing = "Starting…";
  const ending = new AbortController();
  const { signal } = ending;
  let watch = 0;
  const stopWatching = () => clearTimeout(watch);
  return new Promise((resolve) => {
    /** @param {() => T | Promise<T>} outcome */
    function end(outcome) {
      if (signal.aborted) return;
      stopWatching();
      ending.abort();
      resolve(outcome());
    }
    const retry = () => end(() => step(doing, failing, work));
    /** @param {string} cause */
    function fail(cause) {
      if (signal.aborted) return;
      stopWatching();
      account.say(`${failing}: ${cause}.`, { "Try again": retry, Hide: account.putAway });
      account.raise();
      addEventListener("online", retry, { signal });
    }
    /** @param {number} [share] */
    function advance(share) {
      if (signal.aborted) return;
      if (line.textContent !== doing) account.say(doing);
      if (share !== undefined) bar.value = share;
      if (!account.isInstalled && !bar.isConnected) line.append(bar);
      stopWatching();
      watch = setTimeout(fail, STALL_MS, "the download has stalled");
    }
    advance();
    work({ signal, advance, stopWatching }).then(
      (value) => end(() => value),
      (error) => fail(error.message),
    );
  });
}

/** @param {string} path */
async function checkScript(path) {
  const response = await fetch(path, { cache: "reload" }).catch(() => null);
  if (!response) throw new Error("the connection was lost");
  if (!response.ok) throw new Error(`its host answers ${response.status} for ${path}`);
  const type = response.headers.get("content-type") ?? "no type";
  if (!/(java|ecma)script/.test(type)) {
    throw new Error(`its host sends ${path} as ${type}, and must send it as text/javascript`);
  }
}

let hasImported = false;

/** @param {Attempt} attempt */
async function loadScripts({ advance }) {
  if (hasImported) {
    await account.checkScripts();
    await account.reload(); // A page remembers for good that an import has failed.
  }
  hasImported = true;
  const arrivals = new PerformanceObserver(() => advance());
  arrivals.observe({ type: "resource" });
  return Promise.all([import("./app/starting.js"), import(PAGE)])
    .finally(() => arrivals.disconnect())
    .catch(async () => {
      await account.checkScripts();
      throw new Error("one of its scripts did not arrive whole");
    });
}

function holdWord() {
  isAsked = true;
  if (judgeForm.onsubmit || !wordBox.value.trim()) return;
  byId("verdict").textContent = `“${wordBox.value.trim()}” will be judged once the app has loaded.`;
}

/** @param {Event} click */
function holdTab(click) {
  const tab = /** @type {HTMLElement} */ (click.currentTarget);
  heldTab = tab.onclick ? null : tab;
}

function restoreWord() {
  try {
    const typed = JSON.parse(sessionStorage.getItem(TYPED) ?? "{}");
    sessionStorage.removeItem(TYPED);
    wordBox.value ||= typed.word ?? "";
    if (typed.isAsked) holdWord();
  } catch {
    // This browser stores nothing.
  }
}

async function open() {
  // The probe in index.html has the newest syntax that Pyodide uses.
  if (!("probed" in line.dataset && self.WebAssembly && "Tag" in WebAssembly)) {
    account.say(
      "This browser is too old for the app, or has WebAssembly turned off. " +
        "On an iPhone or iPad, it needs iOS 16.4 or later.",
    );
    return;
  }
  judgeForm.addEventListener("submit", holdWord);
  judgeForm.addEventListener("input", () => (isAsked = false));
  for (const tab of document.querySelectorAll("nav button")) tab.addEventListener("click", holdTab);
  restoreWord();
  const [{ start }] = await step(account.downloading, "The app cannot load", loadScripts);
  if (isAsked) judgeForm.requestSubmit();
  heldTab?.click();
  await start(account);
}

open();
