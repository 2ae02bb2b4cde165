// Taking a seat at a match, and the menu of one.

import { choose, confirm } from "../dialogs.js";
import { button, primary, quiet } from "../parts.js";
import { howToPlay } from "../rulebook.js";
import { sheet } from "../screens/sheet.js";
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
    async function takeOver() {
      const effect = `This is for a lost or flat phone. The hand of ${name} moves to this one, the other is shut out, and everybody is told.`;
      if (!(await confirm(`Take over from ${name}?`, effect, "Take over"))) return;
      await join({ id, seat, take_over: true });
    }
    const whileFree = { disabled: play.isJoining };
    if (taken) return button(`Take over from ${name}`, takeOver, whileFree);
    const label = name === "You" ? "Take the seat" : `I am ${name}`;
    return primary(label, () => join({ id, seat }), whileFree);
  });

/** @param {MatchScreen} match */
export async function menu(match) {
  const { isTeaching } = recall();
  /** @type {[() => unknown, string][]} */
  const actions = [
    [howToPlay, "How to play"],
    [() => teach(!isTeaching), isTeaching ? "No more tips" : "Show tips again"],
    [() => show(null), "Leave for now"],
  ];
  if (match.seat !== null && !match.seats[match.seat].resigned) actions.push([resign, "Resign"]);
  const above = [sheet(match), match.news.map((line) => quiet(line))];
  const chosen = await choose(match.round, actions, { above, dismissal: "Back to the match" });
  chosen?.();
}

async function resign() {
  const effect = "You lose this match. If other people play on, a bot plays out your cards.";
  if (!(await confirm("Resign?", effect, "Resign"))) return;
  skip();
  await send({ do: "resign" });
}
