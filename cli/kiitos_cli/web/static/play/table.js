// What everybody at a match can see: the scores, the cards on the table, and the last moves.

import { element, fitted, plain } from "../dom.js";
import { meaningLine } from "../meaning.js";
import { pointsOf } from "../screens/sheet.js";
import { play } from "./state.js";

const LINES_SHOWN = 3;

/**
 * @param {MatchScreen} match
 * @param {number} seat
 */
export const nameAt = (match, seat) => (seat === match.seat ? "You" : match.players[seat].name);

/** @param {MatchScreen} match */
export const scores = (match) =>
  element(
    "ul.scores",
    { "aria-label": "Scores", style: `--players: ${match.players.length}` },
    match.players.map((player, seat) =>
      element(
        "li",
        { class: !play.telling && !play.isSent && seat === match.waiting_for && "awaited" },
        fitted("span", nameAt(match, seat)),
        plain("b", pointsOf(player)),
      ),
    ),
  );

/** @param {MatchScreen} match */
export function felt(match) {
  const { move, telling } = play;
  const tried = move && {
    table: move.table,
    laid: move.position,
    ...(move.asks && { target: "" }),
  };
  const { table, laid, target, setter } = telling ?? { ...match.board, ...tried };
  const whose = setter === null || setter === match.seat ? "you" : match.players[setter].name;
  return element(
    "div.felt",
    { role: "group", "aria-label": "Table" },
    table.length > 0 ? cards(table, laid) : plain("p", "The table is empty"),
    plain("p.target", target && [plain("b", target), ` named by ${whose}`]),
    plain("p.in-force", match.rule_cards.join(" · ")),
  );
}

/**
 * @param {string[]} letters
 * @param {number | null} laid The place of the card to pick out.
 */
export const cards = (letters, laid) =>
  element(
    "span.cards",
    { style: `--cards: ${letters.length}` },
    letters.map((letter, place) =>
      element("span.card", { class: place === laid && "laid" }, letter),
    ),
  );

export const story = () =>
  element(
    "div.story",
    { role: "log" },
    play.told.slice(-LINES_SHOWN).map(({ number, text }) => element("p", { key: number }, text)),
  );

export function ruling() {
  const { ruling } = play;
  return (
    ruling &&
    element(
      "div.challenge",
      { class: ruling.valid ? "yes" : "no" },
      plain("p", plain("b", ruling.text)),
      ruling.meaning && meaningLine(ruling.meaning),
    )
  );
}
