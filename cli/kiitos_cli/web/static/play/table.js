// What everybody at a match can see: the scores, the cards on the table, and the last moves.

import { element, plain } from "../dom.js";
import { cards, fitted, meaningLine } from "../parts.js";
import { pointsOf } from "../screens/sheet.js";
import { play } from "./state.js";

const LINES_SHOWN = 3;

/**
 * @param {MatchScreen} match
 * @param {number} seat
 */
export const nameAt = (match, seat) => (seat === match.seat ? "You" : match.players[seat].name);

/** @param {MatchScreen} match */
export function scores(match) {
  const awaited = play.telling || play.isSent ? null : match.waiting_for;
  const items = match.players.map((player, seat) => {
    const content = [fitted("span", nameAt(match, seat)), plain("b", pointsOf(player))];
    return element("li", { class: seat === awaited && "awaited" }, content);
  });
  const style = `--players: ${items.length}`;
  return element("ul.scores.row", { "aria-label": "Scores", style }, items);
}

/** @param {MatchScreen} match */
export function felt(match) {
  const { move, telling } = play;
  const tried = move && { table: move.table, laid: move.position };
  const unnamed = move?.asks && { target: "" };
  const { table, laid, target, setter } = telling ?? { ...match.board, ...tried, ...unnamed };
  const whose = setter === null || setter === match.seat ? "you" : match.players[setter].name;
  return element(
    "div.felt.panel",
    { role: "group", "aria-label": "Table" },
    table.length > 0 ? cards(table, laid) : plain("p", "The table is empty"),
    plain("p.target", target && [plain("b.letters", target), ` named by ${whose}`]),
    plain("p.in-force", match.rule_cards.join(" · ")),
  );
}

export const story = () =>
  element(
    "div.story.small",
    { role: "log" },
    play.told.slice(-LINES_SHOWN).map(({ number, text }) => element("p", { key: number }, text)),
  );

export function ruling() {
  const { ruling } = play;
  if (!ruling) return null;
  const content = [plain("p", plain("b", ruling.text)), meaningLine(ruling.meaning)];
  return element("div.challenge.panel", { class: ruling.valid ? "yes" : "no" }, content);
}
