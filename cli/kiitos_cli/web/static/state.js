// The one state from which every screen is drawn.

import { byId, redraw } from "./dom.js";

/**
 * @typedef {object} Dialog
 * @property {number} id
 * @property {string} title
 * @property {() => Child} body
 * @property {() => string | null} dismissal The label of the button that closes it, if one may.
 * @property {(answer?: any) => void} close
 */

export const state = {
  /** What all phones share, as the service last told it. @type {State | null} */
  room: null,
  /** Why the service cannot be reached, if it cannot. */
  trouble: "",
  /** Changes on their way, the oldest first. @type {QueuedJob[]} */
  outbox: [],
  /** When each of the other phones' entries came. @type {{revision: number, time: number}[]} */
  arrivals: [],
  /** Passing messages. @type {{text: string}[]} */
  notices: [],
  /** Only the last is on show. @type {Dialog[]} */
  dialogs: [],
  screen: "judge",
  /** The word put to the judge. @type {{word: string, table: string, suggest?: true} | null} */
  judged: null,
  /** Put to Hints. @type {{table: string, hand: string, target: string, mine: boolean} | null} */
  hinted: null,
  gamesShown: 20,
};

/** @type {(() => void)[]} */
const drawers = [];

/** @param {() => void} drawer Draws a part of the page from the state. */
export function onUpdate(drawer) {
  drawers.push(drawer);
}

/**
 * Fills an element with what `sketch` returns, at every update.
 * @param {string} id
 * @param {() => Child} sketch
 */
export const keepDrawn = (id, sketch) => onUpdate(() => redraw(byId(id), sketch()));

/** @param {Partial<typeof state>} [changes] */
export function update(changes = {}) {
  Object.assign(state, changes);
  for (const drawer of drawers) drawer();
}

/** For what can be reached only once the room has come. */
export const room = () => /** @type {State} */ (state.room);

/** @param {Sheet} game */
export const isOver = (game) => game.winners.length > 0;

export function gameInPlay() {
  const game = state.room?.game;
  return game && !isOver(game) ? game : null;
}

export const topDialog = () => state.dialogs[state.dialogs.length - 1];

export const isSaving = () => state.outbox.length > 0;

const [NOTICE_MS, MS_A_LETTER] = [4000, 60];

/** @param {string} [text] Shown for long enough to read it, on whichever screen is open. */
export function notify(text) {
  if (!text) return;
  const notice = { text };
  update({ notices: [...state.notices, notice] });
  setTimeout(() => putAway(notice), NOTICE_MS + MS_A_LETTER * text.length);
}

/** @param {{text: string}} notice */
export function putAway(notice) {
  update({ notices: state.notices.filter((each) => each !== notice) });
}
