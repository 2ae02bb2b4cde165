// Booking an entry, and asking first if the pad has changed under it.

import { attempt, choose, confirm, dialog } from "./dialogs.js";
import { plain } from "./dom.js";
import { endsEarly, isStale } from "./failure.js";
import { send } from "./outbox.js";
import { button } from "./parts.js";
import { notify, room, state } from "./state.js";
import { isOwn, newTicket, ownSenders, SENDER } from "./tickets.js";
import { ANOTHER } from "./transport.js";
import { described } from "./wording.js";

/** For this long, a person may not have noticed an entry that has reached their phone. */
const UNNOTICED_MS = 10000;
const OUTCOMES = ["score", "pick-up", "challenge"];
const BY_NUMBER = ["fix", "insert", "drop"];

/**
 * Resolves to whether the entry was booked, or rejects with the service's refusal.
 * @param {Action} entry
 * @param {Game} seen The game as it was on show when the person began the entry.
 * @param {Fields} [more] Other keys of the call.
 */
export function book(entry, seen, more = {}) {
  const ending = waiting("end-round", seen).map(({ round }) => round + 1);
  const round = Math.max(roundOf(seen), ...ending);
  const from = { game: seen.id, revision: seen.revision, round, noticed: lastNoticed(entry, seen) };
  return sendEntry({
    name: "game/entries",
    fields: { ...from, sender: SENDER, ticket: newTicket(), entry, ...more },
    label: described(entry, seen),
    seating: seatingOf(seen),
    keepsRulings: OUTCOMES.includes(entry.do),
  });
}

/**
 * The same for a button, which has no form in which to show a refusal.
 * @param {Action} entry
 * @param {Game} seen
 */
export const bookOrTell = (entry, seen) => attempt(described(entry, seen), () => book(entry, seen));

/** @param {Job} job One that `book` made, in this tab or in one that has closed. */
export async function sendEntry(job) {
  ownSenders.add(job.fields.sender);
  const told = await send(job, reconsider);
  const isOnShow = state.screen === "pad" && told?.story === told?.game?.news.slice(-1)[0].story;
  if (told && (!isOnShow || BY_NUMBER.includes(job.fields.entry.do))) notify(told.story);
  return Boolean(told);
}

/**
 * The fields of this phone's entries of one kind that are not on the pad yet.
 * @param {string} verb
 * @param {Game} game
 */
export const waiting = (verb, game) =>
  state.outbox
    .map(({ fields }) => fields)
    .filter(({ game: id, entry }) => id === game.id && entry?.do === verb)
    .filter(({ ticket }) => !game.tickets.includes(ticket));

/**
 * In the full game only the service can say what may follow a score, so nothing is taken until then.
 * @param {Game} game
 */
export const mustWait = (game) =>
  game.rules.full && ["score", "flip"].some((verb) => waiting(verb, game).length > 0);

/** @param {Game} game */
export const mayBook = (game) => game.may_book && !mustWait(game);

/**
 * Differs once a seat's number means another person. A new name leaves it as it is.
 * @param {Game} game
 */
export const seatingOf = ({ entries }) =>
  entries
    .filter(({ entry }) => ["join", "leave"].includes(entry.do))
    .map(({ entry }) => `${entry.do} ${entry.seat ?? entry.player}`)
    .join();

/** @param {Game} game */
const roundOf = (game) => game.rounds.length + 1;

/**
 * @param {Action} entry
 * @param {Game} seen
 */
function lastNoticed(entry, seen) {
  const fresh = state.arrivals.filter(({ time }) => Date.now() - time < UNNOTICED_MS);
  const noticed = Math.min(seen.revision, ...fresh.map(({ revision }) => revision - 1));
  return entry.do === "undo" ? Math.max(noticed, seen.revision - 1) : noticed; // It undoes the last.
}

/** @type {import("./outbox.js").Reconsider} */
async function reconsider(refusal, job) {
  const { fields, label } = job;
  if (endsEarly(refusal)) {
    const why = `${label}: that ends the game sooner, so what was booked after its end must go.`;
    const isWanted = await confirm("Drop the extra round?", why, "Drop it");
    return isWanted ? { ...fields, drop_extra: true } : null;
  }
  const now = state.room?.game;
  if (!(isStale(refusal) && now && meansTheSame(job, now))) throw refusal;
  if (!(await confirmRepeat(job, now))) return null;
  const round = Math.min(fields.round ?? Infinity, roundOf(now));
  const flipped = await flipFor(job, now);
  if (flipped === undefined) return null;
  return { ...fields, revision: now.revision, noticed: now.revision, round, flipped };
}

/**
 * Whether an entry can still be booked, with its seats and numbers meaning what they did.
 * @param {Job} job
 * @param {Game} now
 */
function meansTheSame({ fields: { game, entry }, seating }, now) {
  if (now.id !== game || BY_NUMBER.includes(entry.do)) return false;
  if (entry.do === "undo") return now.to_undo !== null;
  if (entry.do === "redo") return now.to_redo !== null;
  return seatingOf(now) === (seating ?? "");
}

/**
 * @param {Job} job
 * @param {Game} game
 */
function confirmRepeat({ fields, label }, game) {
  const news = game.news.filter(({ revision }) => revision > fields.noticed);
  const stories = news.map(({ story }) => plain("li", story));
  const title = news.every(isOwn) ? "You have just booked" : `${ANOTHER} has just booked`;
  const isUndoing = ["undo", "redo"].includes(fields.entry.do);
  const isLate = fields.round < roundOf(game) && OUTCOMES.includes(fields.entry.do);
  /** @param {(isWanted: boolean) => void} answer */
  const body = (answer) => [
    news.length > 0 && plain("ul.stories.note.panel", stories),
    !isUndoing && plain("p", "Yours is not booked: ", plain("b", label)),
    isLate && plain("p", `It would go into round ${fields.round}, where it was made.`),
    fields.round > roundOf(game) && plain("p", `${game.round} has not ended: it would go there.`),
    button(isUndoing ? described(fields.entry, game) : "Book mine too", () => answer(true)),
  ];
  return dialog(title, body, isUndoing ? "Leave it" : "Leave mine out");
}

/**
 * A score that goes back into a full game's log takes its flip with it. Null if there is none.
 * @param {Job} job
 * @param {Game} now
 */
async function flipFor({ fields, label }, now) {
  if (!(now.rules.full && fields.entry.do === "score" && fields.round < roundOf(now))) return null;
  return choose(`${label}: which card was flipped?`, ruleCards());
}

/** @returns {[string, string][]} */
export const ruleCards = () => room().rulebook.rule_cards.map(({ name, label }) => [name, label]);
