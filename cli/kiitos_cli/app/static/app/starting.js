// The steps of the app's start, once the page's scripts are there. A ruling waits for the first two.

import { Answerer } from "./answerer.js";
import { hostHasAnotherVersion, isComplete, kept, obtainAll } from "./files.js";
import { install, keepCurrent } from "./installing.js";
import { ESSENTIALS, EXTRAS } from "./python.js";
import { FILES } from "./release.js";
import { addExtras, connect } from "../transport.js";

/** @typedef {import("../account.js").Account} Account */
/** @typedef {import("../account.js").Attempt} Attempt */

const NO_STORAGE = "This browser lets Kiitos store nothing, so only the judge and the hints work.";
const NO_HTTPS = "This copy needs a network. To work offline, the app must be opened by https.";

/** @param {Account} account */
export async function start(account) {
  /** @type {(paths: string[]) => (attempt: Attempt) => ReturnType<typeof obtainAll>} */
  const fetching = (paths) => async (attempt) => {
    try {
      return await obtainAll(paths, attempt);
    } catch (error) {
      // No retry can fetch this version's files any more.
      if (await hostHasAnotherVersion()) await account.reload();
      throw error;
    }
  };
  const { step } = account;

  const essentials = await step(account.downloading, "The app cannot load", fetching(ESSENTIALS));
  /** @param {Attempt} attempt */
  async function startPython({ signal, stopWatching }) {
    const answerer = new Answerer();
    await answerer.loaded.catch(async (error) => {
      await account.checkScripts();
      throw error;
    });
    stopWatching();
    if (signal.aborted) answerer.stop(); // It had stalled, and another has taken its place.
    return { answerer, canStore: await answerer.start(essentials) };
  }
  const starting = "Getting the app ready: starting the judge.";
  const { answerer, canStore } = await step(starting, "The app cannot start", startPython);
  const open = () => connect(answerer, essentials);
  if (!(await Promise.all(EXTRAS.map(kept))).every(Boolean)) open();

  for (const path of EXTRAS) {
    const extras = await step(
      "The judge works. Downloading the meanings of words, and the rest.",
      "The judge works, but the rest of the app has not arrived",
      fetching([path]),
    );
    addExtras(answerer, extras);
  }
  open();

  if (!canStore) return account.say(NO_STORAGE, { Hide: account.putAway });
  if (!isSecureContext) return account.say(NO_HTTPS, { Hide: account.putAway });
  const registration = await step(
    "The app works. Keeping it for use offline.",
    "The app works, but could not be kept for use offline",
    async (attempt) => {
      if (!(await isComplete())) await fetching(Object.keys(FILES))(attempt);
      if (!(await isComplete())) throw new Error("this device has no room for it");
      return install(account);
    },
  );
  keepCurrent(registration, account);
}
