// Keeping `state.room` up with the service, and telling what the other phones have done.

import { causeOf, isUnanswered } from "./failure.js";
import { notify, state, update } from "./state.js";
import { isOwn } from "./tickets.js";
import { ANOTHER, ask } from "./transport.js";
import { listed, namesOf, wordSummary } from "./wording.js";

const POLL_MS = 1000;
const RETRY_MS = 700;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Makes a call again and again while the service is out of reach, and says so meanwhile.
 * @template T
 * @param {() => Promise<T>} call
 * @param {AbortSignal} [signal] Ends the tries.
 */
export async function untilAnswered(call, signal) {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!isUnanswered(error) || signal?.aborted) throw error;
      update({ trouble: causeOf(error) });
      await pause(RETRY_MS);
    }
  }
}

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

/** @type {() => Promise<unknown>} */
export const refresh = () => showAnswer(() => ask("game"));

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
    update({ trouble: causeOf(error) });
  }
}

/** @param {State} room */
function show(room) {
  const before = state.room;
  const [game, known] = [room.game, before?.game];
  const isSameGame = game && game.id === known?.id;
  const news = isSameGame ? game.news.filter(({ revision }) => revision > known.revision) : [];
  const isImporting = state.outbox[0]?.name === "games/import";
  const others = news.filter((each) => !isOwn(each) && !isImporting);
  const arrivals = others.map(({ revision }) => ({ revision, time: Date.now() }));
  update({ room, trouble: "", arrivals: isSameGame ? [...state.arrivals, ...arrivals] : [] });
  const stories = news.length > 0 ? others.map(({ story }) => story) : changes(before, room);
  for (const story of stories) notify(`${ANOTHER}: ${story}`);
}

/**
 * What others have changed that is no entry. A change of the kind now being sent is our own.
 * @param {State | null} before
 * @param {State} room
 */
function changes(before, room) {
  if (!before) return [];
  const sending = state.outbox[0]?.name ?? "";
  if (room.game && room.game.id !== before.game?.id) {
    const story = `the score pad is now for ${listed(namesOf(room.game))}.`;
    return sending.startsWith("game") ? [] : [story];
  }
  const stories = [];
  if (sending !== "rules" && JSON.stringify(room.in_force) !== JSON.stringify(before.in_force)) {
    const sides = room.rule_cards.map(({ side }) => side);
    stories.push(`the rules are now ${[...sides, wordSummary(room)].join(" · ")}.`);
  }
  if (!sending.startsWith("house") && room.house_version !== before.house_version) {
    stories.push("the house words have changed.");
  }
  return stories;
}
