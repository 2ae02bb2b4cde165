// The bots answer at once, so their moves are told one at a time, before the match is shown anew.

import { unlearned } from "./lessons.js";
import { freshTurn, play, updatePlay } from "./state.js";

const MOMENT_MS = 1100;
const PAUSE_MS = 3000;
const PAUSED_AT = ["challenged", "round-ended", "game-ended"];
const LAYING = ["named", "followed"];
/** A phone that is further behind than this skips to the present. */
const MOST_BEHIND = 14;

let timer = 0;

export const lastHeard = () => [...play.told, ...play.untold].pop()?.number ?? 0;

/** The match whose scores fit what has been told. Laying a card changes none. */
export const scored = () =>
  play.untold.every(({ event }) => LAYING.includes(event)) ? play.latest : play.shown;

/** @param {MatchScreen} latest */
export function hear(latest) {
  const heard = lastHeard();
  const untold = [...play.untold, ...latest.story.filter(({ number }) => number > heard)];
  const isUnderWay = !play.shown && untold.filter(({ event }) => LAYING.includes(event)).length > 1;
  Object.assign(play, { latest, shown: play.shown ?? latest, untold, refusal: "" });
  if (isUnderWay || untold.length > MOST_BEHIND) skip();
  else if (!play.telling) tellNext();
}

export function skip() {
  const ruling = play.untold.filter(({ valid }) => valid !== null).pop();
  const isRecent = ruling && play.untold.slice(-4).includes(ruling);
  Object.assign(play, { told: [...play.told, ...play.untold], untold: [] }, isRecent && { ruling });
  tellNext();
}

export function tellNext() {
  clearTimeout(timer);
  const [moment, ...untold] = play.untold;
  if (!moment) {
    const hasMoved = play.latest?.revision !== play.shown?.revision;
    return updatePlay({ telling: null, shown: play.latest, ...(hasMoved && freshTurn()) });
  }
  const ruling = moment.valid === null ? play.ruling : moment;
  updatePlay({ telling: moment, told: [...play.told, moment], untold, ruling });
  if (untold.length === 0 && LAYING.includes(moment.event))
    tellNext(); // The board stays as it is.
  else dwellOn(moment);
}

/**
 * A moment stays while its tip is unread. The tip may go without a tap here, as by another tab.
 * @param {Moment} moment
 */
function dwellOn(moment) {
  const goOn = () => (unlearned([moment.lesson]).length > 0 ? dwellOn(moment) : tellNext());
  timer = setTimeout(goOn, PAUSED_AT.includes(moment.event) ? PAUSE_MS : MOMENT_MS);
}
