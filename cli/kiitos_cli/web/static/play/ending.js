// After the game: the score, what there is to learn from it, and a rematch.

import { button, element, plain } from "../dom.js";
import { meaningLine } from "../meaning.js";
import { Question } from "../question.js";
import { sheet } from "../screens/sheet.js";
import { sentence } from "../wording.js";
import { show, start } from "./match.js";
import { play } from "./state.js";

/** @typedef {import("../dom.js").Child} Child */

const LONGEST_TICKET = 64;

/** @type {Question<Decisions>} */
const review = new Question("matches/review", { isSearch: true });

/**
 * @param {MatchScreen} match
 * @param {Ending} ending
 */
export function afterTheGame(match, { bluffs, words }) {
  const { seat } = match;
  const glossed = words.map(({ word, meaning }) => [
    plain("b", word),
    meaning && meaningLine(meaning),
  ]);
  return [
    plain("h2.outcome", match.outlook),
    sheet(match),
    plain(
      "div.row",
      seat !== null &&
        button("Rematch", () => rematch(match, seat), {
          class: "primary",
          disabled: play.isJoining,
        }),
      button("New match", () => show(null)),
    ),
    seat !== null && decisions(match.id, seat),
    section("Bluffs that went unchallenged", bluffs, "None."),
    words.length > 0 && section("New words", glossed, ""),
  ];
}

/**
 * Every phone sends the same ticket, and so they all get the same new match.
 * @param {MatchScreen} match
 * @param {number} seat
 */
function rematch({ id, players, seats, rematch_rules }, seat) {
  const named = seats.map(({ bot }, at) => (bot ? `bot:${bot}` : players[at].name));
  return start({ players: named, ...rematch_rules, ticket: id.slice(-LONGEST_TICKET) }, seat);
}

/**
 * @param {string} id
 * @param {number} seat
 */
function decisions(id, seat) {
  const { value, refusal } = review.answerTo({ id, seat }, null);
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
  const rows = items.map((item) => plain("li", item));
  return element(
    "section",
    { "aria-label": title },
    plain("h3", title),
    rows.length > 0 ? plain("ul.rows", rows) : plain("p.quiet", otherwise),
  );
}
