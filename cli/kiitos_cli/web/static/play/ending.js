// After the game: the score, what there is to learn from it, and a rematch.

import { element, plain } from "../dom.js";
import { button, meaningLine, primary, quiet, row, rows } from "../parts.js";
import { answerTo } from "../question.js";
import { sheet } from "../screens/sheet.js";
import { sentence } from "../wording.js";
import { show, start } from "./match.js";
import { play } from "./state.js";

const LONGEST_TICKET = 64;

/**
 * @param {MatchScreen} match
 * @param {Ending} ending
 */
export function afterTheGame(match, { bluffs, words }) {
  const { id, seat, seats, players, rematch_rules } = match;
  const glossed = words.map(({ word, meaning }) => [plain("b", word), meaningLine(meaning)]);
  const rematch = {
    ...rematch_rules,
    players: seats.map(({ bot }, at) => (bot ? `bot:${bot}` : players[at].name)),
    ticket: id.slice(-LONGEST_TICKET), // Every phone sends the same, and so gets the same match.
  };
  return [
    plain("h2.outcome.panel", match.outlook),
    sheet(match),
    row(
      seat !== null && primary("Rematch", () => start(rematch, seat), { disabled: play.isJoining }),
      button("New match", () => show(null)),
    ),
    seat !== null && decisions(match),
    section("Bluffs that went unchallenged", bluffs, "None."),
    words.length > 0 && section("New words", glossed, ""),
  ];
}

/** @param {MatchScreen} match */
function decisions({ id, seat }) {
  const { value, refusal } = answerTo("matches/review", { id, seat }, { isSearch: true });
  const otherwise = value ? "None cost much. Well played!" : (refusal ?? "Looking back…");
  const told = value?.decisions.map(({ position, advice, reason }) => [
    plain("p.detail.quiet", position),
    plain("p", advice),
    plain("p.detail.quiet", sentence(reason)),
  ]);
  return section("Your costliest decisions", told ?? [], otherwise);
}

/**
 * @param {string} title
 * @param {Child[]} items
 * @param {string} otherwise
 */
function section(title, items, otherwise) {
  const content = items.length > 0 ? rows(items) : quiet(otherwise);
  return element("section", { "aria-label": title }, plain("h3", title), content);
}
