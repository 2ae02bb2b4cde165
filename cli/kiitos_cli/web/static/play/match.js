// Keeping up with the match on show, and sending it changes. The score pad's do not wait for them.

import { attempt } from "../dialogs.js";
import { causeOf, isStale, isUnanswered, statusOf } from "../failure.js";
import { open } from "../navigation.js";
import { pause, untilAnswered } from "../room.js";
import { notify, state } from "../state.js";
import { newTicket } from "../tickets.js";
import { ANOTHER, ask, change } from "../transport.js";
import { learn } from "./lessons.js";
import { recall, remember } from "./memory.js";
import { hear, lastHeard } from "./pace.js";
import { asWho, freshMatch, play, updatePlay } from "./state.js";

const POLL_MS = 700;

export async function keepUpWithMatch() {
  for (;;) {
    const { latest } = play;
    const isWithFriends = latest && latest.seat !== null && !latest.may_hint;
    if (play.id && !latest?.ending && (state.screen === "play" || isWithFriends)) await look();
    await pause(POLL_MS);
  }
}

/** @param {string | null} id The match to show, or null for the choice of one. */
export function show(id) {
  remember({ match: id });
  updatePlay(freshMatch(id));
  open("play");
  if (id) look();
}

/**
 * Starts a match, and takes a seat at it.
 * @param {Fields} fields As `matches` takes them.
 * @param {number} seat
 */
export const start = (fields, seat) =>
  joining("Start the match", async () => {
    const { id } = await delivered("matches", fields);
    if (!recall().tokens[id]) await sit({ id, seat });
    return id;
  });

/** @param {TakeSeat} fields */
export const join = (fields) => joining("Take the seat", () => sit(fields).then(() => fields.id));

/** @param {Fields} action */
export async function send(action) {
  const { id, shown, isSent } = play;
  if (!shown || isSent) return;
  updatePlay({ isSent: true, fault: "", ruling: null });
  try {
    await delivered("matches/moves", { ...asWho(), revision: shown.revision, action });
    learn(shown.turn?.lessons ?? []);
  } catch (error) {
    if (play.id !== id) return;
    const move = play.move?.asks ? play.move : null; // The word stays, to be mended.
    updatePlay({ isSent: false, move, fault: causeOf(error) });
    if (isStale(error)) notify("The match moved on first, so your move was not played.");
  }
  await look();
}

/** Replies may overtake each other, so one that is older than the latest is dropped. */
async function look() {
  const who = asWho();
  const isCurrent = () => JSON.stringify(who) === JSON.stringify(asWho());
  try {
    /** @type {MatchScreen} */
    const screen = await ask("matches/screen", { ...who, since: lastHeard() });
    const { latest } = play;
    if (!isCurrent() || (latest && progress(screen) < progress(latest))) return;
    const news = latest ? screen.news.slice(latest.news.length) : screen.notes;
    hear(screen);
    if (!latest && !screen.ending) ask("matches/warm-up").catch(() => {}); // It only saves time.
    for (const line of news) notify(line);
  } catch (error) {
    if (!isCurrent() || isUnanswered(error)) return;
    if (statusOf(error) !== 403) return updatePlay({ refusal: causeOf(error) });
    const { tokens } = recall();
    delete tokens[play.id ?? ""];
    remember({ tokens });
    updatePlay(freshMatch(play.id));
    notify(`${ANOTHER} has taken your seat, so you are watching.`);
  }
}

/** @param {MatchScreen} screen */
const progress = ({ revision, news }) => revision + news.length;

/** @param {TakeSeat} fields */
async function sit(fields) {
  const { token } = await delivered("matches/seats", fields);
  remember({ tokens: { ...recall().tokens, [fields.id]: token } });
}

/**
 * @param {string} label
 * @param {() => Promise<string>} action Resolves to the match to show.
 */
async function joining(label, action) {
  if (play.isJoining) return;
  updatePlay({ isJoining: true });
  await attempt(label, async () => show(await action()));
  updatePlay({ isJoining: false });
}

/**
 * Sends a change until it is answered. Its ticket makes that safe.
 * @param {string} name
 * @param {object} fields
 */
function delivered(name, fields) {
  const ticketed = { ticket: newTicket(), ...fields };
  return untilAnswered(() => change(name, ticketed));
}
