// Making the app work offline, and offering each new version.

import { hide, show } from "./status.js";

const SCRIPT = new URL("../service-worker.js", import.meta.url);

export async function install() {
  if (!isSecureContext) {
    show("This copy needs a network. To work offline, the app must be opened by https.");
    return;
  }
  try {
    const registration = await registered();
    if (registration.active) {
      hide();
    } else {
      await reaching("activated", registration.installing ?? registration.waiting);
      show("Ready to work offline.");
    }
    watchForVersions(registration);
  } catch {
    show("The app works, but could not be kept for use offline. Check for free space.", {
      "Try again": install,
      OK: hide,
    });
  }
}

/** Registering needs the host, so it is done only once. */
async function registered() {
  const known = await navigator.serviceWorker.getRegistration();
  if (known?.active?.scriptURL === SCRIPT.href) return known;
  return navigator.serviceWorker.register(SCRIPT, { type: "module", updateViaCache: "none" });
}

/**
 * Rejects if the browser gives the service worker up first.
 * @param {ServiceWorkerState} state
 * @param {ServiceWorker | null} worker
 * @returns {Promise<void>}
 */
function reaching(state, worker) {
  return new Promise((resolve, reject) => {
    const check = () => {
      if (worker?.state === state) resolve();
      else if (!worker || worker.state === "redundant") reject(new Error("not installed"));
    };
    worker?.addEventListener("statechange", check);
    check();
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchForVersions(registration) {
  const offer = () =>
    show("A new version is ready.", { Update: () => update(registration), Later: hide });
  // A download that fails is simply tried again the next time.
  const offerOnceWhole = () => reaching("installed", registration.installing).then(offer, () => {});
  const look = () => document.hidden || registration.update().catch(() => {});
  if (registration.waiting) offer();
  offerOnceWhole();
  registration.addEventListener("updatefound", offerOnceWhole);
  document.addEventListener("visibilitychange", look);
  look();
  navigator.serviceWorker.onmessage = () =>
    show("To update, first close the app's other tabs.", {
      Update: () => update(registration),
      Later: hide,
    });
}

/** @param {ServiceWorkerRegistration} registration */
async function update(registration) {
  const next = registration.waiting;
  if (next) {
    next.postMessage("update");
    await reaching("activated", next);
  }
  // The page is marked while an entry is being made or saved.
  while ("busy" in document.body.dataset) await new Promise((wake) => setTimeout(wake, 100));
  location.reload();
}
