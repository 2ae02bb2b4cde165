// The state of the Play screen.

import { update } from "../state.js";
import { recall } from "./memory.js";

/** What a player has done toward one move. */
export const freshTurn = () => ({
  /** The place in the hand of the card that was tapped. @type {number | null} */
  card: null,
  /** @type {CardMove | null} */
  move: null,
  word: "",
  fault: "",
  /** Whether a move has been sent, and its outcome is not yet on show. */
  isSent: false,
});

/** @param {string | null} id */
export const freshMatch = (id) => ({
  id,
  /** The match as the service last told it. @type {MatchScreen | null} */
  latest: null,
  /** The match on show, which is older while moments are being told. @type {MatchScreen | null} */
  shown: null,
  /** @type {Moment[]} */
  told: [],
  /** @type {Moment[]} */
  untold: [],
  /** The moment that is having its time on show. @type {Moment | null} */
  telling: null,
  /** The last challenge, until this player's next move. @type {Moment | null} */
  ruling: null,
  /** Why the match cannot be shown, if it cannot. */
  refusal: "",
  ...freshTurn(),
});

export const play = { ...freshMatch(recall().match), isJoining: false };

/** @param {Partial<typeof play>} changes */
export function updatePlay(changes) {
  Object.assign(play, changes);
  update();
}

/** The fields that say whose view of which match is meant. */
export const asWho = () => ({ id: play.id, token: recall().tokens[play.id ?? ""] });
