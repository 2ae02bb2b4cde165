// Making the app work offline, saying how far that can be trusted, and offering each new version.

import { open } from "../navigation.js";

/** @typedef {import("../account.js").Account} Account */

const SCRIPT = new URL("../service-worker.js", import.meta.url);
const READY = "Ready to work offline.";
const SAFARI_CLEARS =
  "But Safari clears a site, games and all, after 7 days of use without a visit. " +
  "To keep it, choose Share, then Add to Home Screen. That copy starts with no games.";
const MAY_CLEAR = "This browser may clear it, games and all, if the device runs short of space.";

/**
 * Resolves once a service worker is serving the app. Only the first time needs the host.
 * @param {Account} account
 */
export async function install(account) {
  if (!navigator.serviceWorker) throw new Error("this browser or private tab keeps no apps");
  const known = await navigator.serviceWorker.getRegistration();
  if (known?.active?.scriptURL === SCRIPT.href) return known;
  try {
    const options = /** @type {const} */ ({ type: "module", updateViaCache: "none" });
    const registration = await navigator.serviceWorker.register(SCRIPT, options);
    const { installing, waiting, active } = registration;
    await reaching("activated", installing ?? waiting ?? active);
    return registration;
  } catch {
    await account.checkScripts();
    throw new Error("this browser refused to install it, and may be too old");
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {Account} account
 */
export function keepCurrent(registration, account) {
  let [risk, news] = [riskOfClearing(), ""];
  function tell() {
    const [update, Hide] = [() => takeUpdate(registration, account), account.putAway];
    const exporting = risk ? { "Export games": () => open("games") } : null;
    if (news) account.say(`${READY} ${news}`, { Update: update, Hide });
    else account.say(`${READY} ${risk}`, { ...exporting, Hide });
  }
  /** @param {string} text */
  function announce(text) {
    news = text;
    tell();
    account.raise();
  }
  tell();
  if (account.isInstalled) account.putAway();
  navigator.storage.persist().then((isGranted) => {
    if (isGranted) risk = "";
    tell();
  });
  watchForVersions(registration, () => announce("A new version is ready."));
  navigator.serviceWorker.onmessage = () => announce("To update, close the app's other tabs.");
}

/** What may befall the app, unless the browser promises to keep it. */
function riskOfClearing() {
  const isWebKit = navigator.vendor.startsWith("Apple"); // As every browser on an iPhone is.
  return isWebKit && !matchMedia("(display-mode: standalone)").matches ? SAFARI_CLEARS : MAY_CLEAR;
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

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => void} offer
 */
function watchForVersions(registration, offer) {
  // A download that fails is simply tried again the next time.
  const offerOnceWhole = () => reaching("installed", registration.installing).then(offer, () => {});
  const look = () => document.hidden || registration.update().catch(() => {});
  if (registration.waiting) offer();
  offerOnceWhole();
  registration.addEventListener("updatefound", offerOnceWhole);
  document.addEventListener("visibilitychange", look);
  look();
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {Account} account
 */
async function takeUpdate({ waiting }, account) {
  if (waiting) {
    waiting.postMessage("update");
    await reaching("activated", waiting);
  }
  // The page is marked while an entry is being made or saved.
  while ("busy" in document.body.dataset) await new Promise((wake) => setTimeout(wake, 100));
  await account.reload();
}
