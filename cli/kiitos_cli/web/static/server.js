// Talking to the server, and the shared game as it was last seen.

import { byId, complain, stopComplaining } from "./dom.js";

const POLL_MS = 1000;
const PATIENCE_MS = 5000;
const LOST = "No connection to the Kiitos server. Trying again…";

export const shared = { state: null, story: "" };
const watchers = [];
let sent = 0;
let shown = 0;
let unsure = null; // A booking that got no answer, and so may or may not have arrived.
let booking = false;

export const watch = (watcher) => watchers.push(watcher);
export const redrawAll = () => watchers.forEach((watcher) => watcher(shared.state));

async function request(path, options = {}) {
  let response, body;
  try {
    response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    body = await response.json();
  } catch {
    showOffline(LOST);
    throw Object.assign(new Error("the server did not answer: try again"), { lost: true });
  }
  showOffline(response.status === 401 ? "The server has a new key. Scan its QR code again." : "");
  if (!response.ok) throw new Error(body.error);
  return body;
}

function showOffline(message) {
  const banner = byId("offline");
  if (banner.textContent !== message) banner.textContent = message;
  banner.hidden = !message;
}

/** Empty parameters are left out, and a list repeats its name. */
export function lookUp(command, parameters) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) =>
    value === "" ? [] : [value].flat().map((each) => [name, each]),
  );
  return request(`api/${command}?${new URLSearchParams(pairs)}`);
}

async function exchange(path, body) {
  const number = ++sent;
  const headers = { "Content-Type": "application/json" };
  const options = body && { method: "POST", headers, body: JSON.stringify(body) };
  const { story, ...state } = await request(path, options);
  // A slow poll must not undo what a later answer showed.
  if (!body && number < shown) return;
  shown = body ? sent + 1 : number;
  if (unsure && state.game?.tickets.includes(unsure.ticket)) {
    unsure = null; // It did arrive, so the same entry again would be a new one.
    stopComplaining();
  }
  if (!story && JSON.stringify(state) === JSON.stringify(shared.state)) return;
  Object.assign(shared, { state, story: story ?? state.game?.log.at(-1) ?? "" });
  redrawAll();
}

export async function poll() {
  await exchange("api/game").catch(() => {});
  setTimeout(poll, POLL_MS);
}

export const startGame = (game) => exchange("api/game", game);

/** Books an entry on `game` as the player saw it. Resolves to whether it was booked. */
export async function book(entry, game = shared.state.game) {
  if (booking) return false;
  booking = true;
  const again = unsure?.game === game.id && JSON.stringify(unsure.entry) === JSON.stringify(entry);
  const ticket = again ? unsure.ticket : crypto.getRandomValues(new Uint32Array(3)).join("-");
  const body = { game: game.id, revision: game.revision, ticket, entry };
  try {
    unsure = null;
    await exchange("api/game/entries", body);
    return true;
  } catch (error) {
    if (error.lost) unsure = body;
    complain(error);
    return false;
  } finally {
    booking = false;
  }
}
