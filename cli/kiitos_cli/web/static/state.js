// The one state from which every screen is drawn.

/**
 * @typedef {object} Job A change that the service has yet to acknowledge.
 * @property {string} name The call.
 * @property {Record<string, any>} fields
 * @property {string} label What it does, for people.
 * @property {string} [id] The outbox gives it one.
 * @property {string} [seating] For an entry, who sat where when it was made.
 * @property {boolean} [keepsRulings] Whether it is sure to leave every verdict as it is.
 *
 * @typedef {object} Dialog
 * @property {number} id
 * @property {string} title
 * @property {() => import("./dom.js").Child} body
 * @property {() => string | null} dismissal The label of the button that closes it, if one may.
 * @property {(answer?: any) => void} close
 */

export const state = {
  /** What all phones share, as the service last told it. @type {State | null} */
  room: null,
  /** Why the service cannot be reached, if it cannot. */
  trouble: "",
  /** Changes on their way, the oldest first. @type {import("./waiting.js").Waiting[]} */
  outbox: [],
  /** When each of the other phones' entries came. @type {{revision: number, time: number}[]} */
  arrivals: [],
  /** Passing messages. @type {{text: string}[]} */
  notices: [],
  /** The room's notes that this phone has put away. @type {string[]} */
  readNotes: [],
  /** Only the last is on show. @type {Dialog[]} */
  dialogs: [],
  screen: "judge",
  /** The word put to the judge. @type {{word: string, table: string, suggest?: true} | null} */
  judged: null,
  /** Put to Hints. @type {{table: string, hand: string, target: string, mine: boolean} | null} */
  hinted: null,
  /** The game that the new game's form copies. @type {Sheet | null} */
  rematch: null,
  /** What has been typed in that form. @type {Record<string, any>} */
  newGame: {},
  newGameFault: "",
  gamesShown: 20,
};

/** @type {(() => void)[]} */
const drawers = [];

/** @param {() => void} drawer Draws a part of the page from the state. */
export function onUpdate(drawer) {
  drawers.push(drawer);
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes = {}) {
  Object.assign(state, changes);
  for (const drawer of drawers) drawer();
}

export function gameInPlay() {
  const game = state.room?.game;
  return game && game.winners.length === 0 ? game : null;
}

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
