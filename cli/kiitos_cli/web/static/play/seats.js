// Taking a seat at a match, and the menu of one.

import { confirm, dialog } from "../dialogs.js";
import { button, plain } from "../dom.js";
import { howToPlay } from "../rulebook.js";
import { sheet } from "../screens/sheet.js";
import { state } from "../state.js";
import { teach } from "./lessons.js";
import { join, send, show } from "./match.js";
import { recall } from "./memory.js";
import { skip } from "./pace.js";
import { play } from "./state.js";

/**
 * A button for each person's seat. One that another phone has is taken only after a question.
 * @param {MatchSheet | MatchScreen} match
 */
export const seatButtons = ({ id, players, seats }) =>
  seats.map(({ bot, taken, resigned }, seat) => {
    const { name } = players[seat];
    if (bot || resigned) return null;
    const [label, action] = taken
      ? [`Take over from ${name}`, () => takeOver(id, seat, name)]
      : [name === "You" ? "Take the seat" : `I am ${name}`, () => join({ id, seat })];
    return button(label, action, { class: taken ? "small" : "primary", disabled: play.isJoining });
  });

/**
 * @param {string} id
 * @param {number} seat
 * @param {string} name
 */
async function takeOver(id, seat, name) {
  const effect = `This is for a lost or flat phone. The hand of ${name} moves to this one, the other is shut out, and everybody is told.`;
  if (await confirm(`Take over from ${name}?`, plain("p", effect), "Take over")) {
    await join({ id, seat, take_over: true });
  }
}

/** @param {MatchScreen} match */
export async function menu(match) {
  const { isTeaching } = recall();
  const mayResign = match.seat !== null && !match.seats[match.seat].resigned;
  /** @type {Record<string, false | (() => unknown)>} */
  const actions = {
    "How to play": () => state.room && howToPlay(state.room.rulebook),
    [isTeaching ? "No more tips" : "Show tips again"]: () => teach(!isTeaching),
    "Leave for now": () => show(null),
    Resign: mayResign && resign,
  };
  /** @type {(() => unknown) | undefined} */
  const chosen = await dialog(
    match.round,
    (answer) => [
      sheet(match),
      match.news.map((line) => plain("p.quiet", line)),
      Object.entries(actions).map(([label, act]) => act && button(label, () => answer(act))),
    ],
    "Back to the match",
  );
  chosen?.();
}

async function resign() {
  const effect = "You lose this match. If other people play on, a bot plays out your cards.";
  if (!(await confirm("Resign?", plain("p", effect), "Resign"))) return;
  skip();
  await send({ do: "resign" });
}
