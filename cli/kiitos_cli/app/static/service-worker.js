// Keeps one whole version of the app, and serves it with or without a network.
// A browser installs a new version in the background, and starts it once the old one is closed.

import { forgetOtherVersions, isComplete, obtain, pathOf } from "./app/files.js";
import { FILES } from "./app/release.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function keepEverything() {
  await Promise.all(Object.keys(FILES).map((path) => obtain(path)));
  if (!(await isComplete())) throw new Error("the browser has no room for the app");
}

async function takeOver() {
  await forgetOtherVersions();
  await worker.clients.claim();
}

/**
 * Another tab may be in mid-entry, so the version changes only for a tab that is alone.
 * @param {ExtendableMessageEvent} event
 */
async function updateIfAlone(event) {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  if (open.filter((tab) => pathOf(tab.url) === "index.html").length > 1) {
    event.source?.postMessage("other tabs");
  } else {
    await worker.skipWaiting();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(updateIfAlone(event)));
worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  // If the browser has dropped this version and the host has moved on, the host's will do.
  if (path) event.respondWith(obtain(path).catch(() => fetch(event.request)));
});
