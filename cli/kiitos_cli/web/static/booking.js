// Booking an entry, and asking first if another phone may have booked the same.

import { attempt, dialog } from "./dialogs.js";
import { button, plain } from "./dom.js";
import { isStale } from "./failure.js";
import { send } from "./outbox.js";
import { notify, state } from "./state.js";
import { isOwn, newTicket, SENDER } from "./tickets.js";
import { described, namesOf } from "./wording.js";

/** For this long, a person may not have noticed an entry that has reached their phone. */
const UNNOTICED_MS = 10000;
const OUTCOMES = ["score", "pick-up", "challenge"];
const BY_NUMBER = ["fix", "insert", "drop"];

/**
 * Resolves to whether the entry was booked, or rejects with the service's refusal.
 * @param {Action} entry
 * @param {Game} seen The game as it was on show when the person began the entry.
 * @returns {Promise<boolean>}
 */
export async function book(entry, seen, noticed = lastNoticed(seen)) {
  const { id: game, revision } = seen;
  const fields = { game, revision, noticed, sender: SENDER, ticket: newTicket(), entry };
  const job = { name: "game/entries", fields, label: described(entry, seen) };
  try {
    const room = await send({ ...job, keepsRulings: OUTCOMES.includes(entry.do) });
    const isOnShow = state.screen === "pad" && room.story === room.game?.news.slice(-1)[0].story;
    if (room.story && (!isOnShow || BY_NUMBER.includes(entry.do))) notify(room.story);
    return true;
  } catch (error) {
    if (!isStale(error)) throw error;
    const now = state.room?.game;
    if (!(now && meansTheSame(entry, seen, now))) throw error;
    return Boolean(await confirmRepeat(entry, now, noticed)) && book(entry, now, now.revision);
  }
}

/**
 * The same for a button, which has no form in which to show a refusal.
 * @param {Action} entry
 * @param {Game} seen
 */
export const bookOrTell = (entry, seen) => attempt(described(entry, seen), () => book(entry, seen));

/** @param {Game} seen */
function lastNoticed(seen) {
  const fresh = state.arrivals.filter(({ time }) => Date.now() - time < UNNOTICED_MS);
  return Math.min(seen.revision, ...fresh.map(({ revision }) => revision - 1));
}

/**
 * Whether an entry can still be booked, with its seats and numbers meaning what they did.
 * @param {Action} entry
 * @param {Game} seen
 * @param {Game} now
 */
function meansTheSame(entry, seen, now) {
  if (now.id !== seen.id || BY_NUMBER.includes(entry.do)) return false;
  if (entry.do === "undo") return now.to_undo !== null;
  if (entry.do === "redo") return now.to_redo !== null;
  return now.may_book && isSameSeating(now, seen);
}

/**
 * @param {Game} one
 * @param {Game} other
 */
export const isSameSeating = (one, other) => namesOf(one).join("\n") === namesOf(other).join("\n");

/**
 * @param {Action} entry
 * @param {Game} game
 * @param {number} noticed
 */
function confirmRepeat(entry, game, noticed) {
  const news = game.news.filter(({ revision }) => revision > noticed);
  const stories = news.map(({ story }) => plain("li", story));
  const title = news.every(isOwn) ? "You have just booked" : "Another phone has just booked";
  /** @param {(isWanted: boolean) => void} answer */
  const body = (answer) => [
    plain("ul.stories", stories),
    plain("p", "Yours is not booked: ", plain("b", described(entry, game))),
    button("Book mine too", () => answer(true)),
  ];
  return dialog(title, body, "Leave mine out");
}
