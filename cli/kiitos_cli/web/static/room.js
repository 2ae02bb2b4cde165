// Keeping `state.room` up with the service, and telling what the other phones have done.

import { messageOf } from "./failure.js";
import { notify, state, update } from "./state.js";
import { isOwn } from "./tickets.js";
import { ask } from "./transport.js";
import { listed, namesOf, sentence } from "./wording.js";

const POLL_MS = 1000;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Makes a call that answers with the room, and shows that room. Replies may overtake each other,
 * so if another was shown meanwhile, it asks again rather than guess which is the newer.
 * @param {() => Promise<Told>} call
 */
export async function showAnswer(call) {
  const shown = state.room;
  const room = await call();
  if (state.room === shown) show(room);
  else if (state.room?.version !== room.version) await refresh();
  return room;
}

export async function refresh() {
  await showAnswer(() => ask("game"));
}

export async function keepUp() {
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  for (;;) {
    await check();
    await pause(POLL_MS);
  }
}

async function check() {
  try {
    if (!state.room || (await ask("version")).version !== state.room.version) await refresh();
    if (state.trouble) update({ trouble: "" });
  } catch (error) {
    update({ trouble: sentence(messageOf(error)) });
  }
}

/** @param {State} room */
function show(room) {
  const before = state.room;
  const game = room.game;
  if (game && game.id === before?.game?.id) {
    const known = before.game.revision;
    const news = game.news.filter((each) => each.revision > known && !isOwn(each));
    const arrivals = news.map(({ revision }) => ({ revision, time: Date.now() }));
    update({ room, trouble: "", arrivals: [...state.arrivals, ...arrivals] });
    for (const { story } of news) notify(`Another phone: ${story}`);
  } else {
    update({ room, trouble: "", arrivals: [] });
    const isOwnDoing = ["game", "games/resume"].includes(state.outbox[0]?.name);
    if (before && game && !isOwnDoing)
      notify(`Another phone: the score pad is now for ${listed(namesOf(game))}.`);
  }
}
