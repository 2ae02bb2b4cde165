// Hints, on a screen of their own so that judging gives nothing away. The plain list of moves comes
// at once. With a hand, a search then ranks them.

import { boxById, byId, plain, redraw } from "../dom.js";
import { submitting } from "../fields.js";
import { reveal } from "../navigation.js";
import { cards, meaningLine, quiet, rows } from "../parts.js";
import { answerTo, rulingOn, shown } from "../question.js";
import { gameInPlay, keepDrawn, onUpdate, state, update } from "../state.js";
import { ask } from "../transport.js";
import { signed } from "../wording.js";
import { rulesInForce } from "./rules.js";

/** @typedef {NonNullable<typeof state.hinted>} Position */

const HEADINGS = {
  lead: "Lead a card and name a word",
  follow: "You must follow",
  change: "Change the word",
  "pick-up": "No card makes a word to suggest: pick up, or bluff",
};

function showMoves() {
  const boxes = ["table", "hand", "target"].map((name) => boxById(`hint-${name}`));
  const [table, hand, target] = boxes.map((box) => box.value.trim());
  update({ hinted: null }); // So that the same position is asked anew.
  update({ hinted: { table, hand, target, mine: boxById("hint-mine").checked } });
  if (matchMedia("(pointer: coarse)").matches) boxes.forEach((box) => box.blur());
}

Object.assign(byId("hint-form"), submitting(showMoves));
byId("hint-form").oninput = () => update({ hinted: null });
byId("hint-form").addEventListener("focusin", warmUp, { once: true });

/** A first search loads much that later ones reuse, so a small one runs while the position is typed. */
function warmUp() {
  const small = { table: "", hand: "e", suggestions: true, screen: true, best: true };
  ask("hint", small, { isSearch: true }).catch(() => {});
}

keepDrawn("hint-rules", rulesInForce);
onUpdate(() => {
  const { hinted } = state;
  if (!hinted) return redraw(byId("moves"));
  const listing = rulingOn("hint", hintFields(hinted));
  const isRankable = hinted.hand && listing.value?.moves.length && !listing.value.taken_back;
  const search = isRankable ? rulingOn("hint", searchFields(hinted), { isSearch: true }) : {};
  const progress = isRankable ? quiet(search.refusal ?? "Working out the best move…") : null;
  const moves = search.value
    ? ranked(search.value)
    : shown(listing, "Looking…", (hint) => listed(hint, progress));
  redraw(byId("moves"), quiet(position(hinted)), moves);
  reveal("moves", search.value ?? listing.value);
});

/** @param {Position} position */
const hintFields = ({ table, hand, target }) => ({
  table,
  hand: hand || undefined,
  target: target || undefined,
  vocabulary: undefined, // To a hint, that is how familiar its own words must be.
  dictionary: state.room?.in_force.vocabulary,
  suggestions: true,
});

/** @param {Position} position */
const searchFields = (position) => ({
  ...hintFields(position),
  best: true,
  players: gameInPlay()?.players.length,
  mine: Boolean(position.target) && position.mine,
});

/** @param {Position} position */
function position({ table, hand, target }) {
  const parts = [
    table ? `Table ${table}` : "Empty table",
    hand && `hand ${hand}`,
    target && `target ${target}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {FullHint} hint */
const remarks = ({ notes = [] }) => notes.map((note) => plain("p.summary.panel", note));

/**
 * @param {FullHint} hint With no hand, it has the changes as `otherwise`.
 * @param {Child} progress Of the search, if there is one.
 */
function listed(hint, progress) {
  const { action, moves, otherwise } = hint;
  if (hint.taken_back) return remarks(hint);
  const following = [...new Set(moves.map(cardOf))].join(" or ");
  return [
    remarks(hint),
    plain("h2", otherwise ? `Follow if you hold ${following}` : HEADINGS[action]),
    progress,
    rows(moves.map(moveItem)),
    otherwise && [
      plain("h2", otherwise.length ? "Otherwise, change the word" : "Otherwise pick up, or bluff"),
      rows(otherwise.map(moveItem)),
    ],
  ];
}

/** @param {FullHint} hint */
function ranked(hint) {
  const [best, ...others] = hint.moves;
  if (!best) return listed(hint, null);
  const defined = answerTo("judge", { word: best.target, define: true }).value;
  return [
    remarks(hint),
    plain("h2", HEADINGS[hint.action]),
    plain(
      "div.best.panel.list",
      plain("h3", `Best: ${inWords(best)}`),
      tableAfter(best),
      meaningLine(defined?.meanings[0]),
      plain("p", best.reason, " ", worth(best)),
      hint.closeness && plain("p", plain("b", hint.closeness)),
    ),
    others.length > 0 && [plain("h3", "Other moves"), rows(others.map(moveItem))],
  ];
}

/** @param {FullMove} move */
const cardOf = ({ capitals, position }) => [...capitals][position];

/** @param {FullMove} move */
function inWords(move) {
  const [word] = move.suggestions;
  const laying = [`lay ${cardOf(move)}`, move.place].filter(Boolean).join(" ");
  return word ? `${laying}, and say ${noted({ ...word, word: move.target_capitals })}` : laying;
}

/** @param {FullMove} move */
const worth = ({ expected_points: points }) =>
  plain("span.quiet", `Worth about ${points > 0 ? "+" : ""}${signed(+points.toFixed(1))}.`);

/** @param {FullMove} move */
const tableAfter = ({ capitals, position }) => cards([...capitals], position);

/** @param {FullMove} move */
const moveItem = (move) => [
  tableAfter(move),
  plain("p", move.suggestions.map(noted).join(", ") || move.target),
  move.reason && plain("p.detail", move.reason, " ", worth(move)),
];

/** @param {Suggestion} suggestion */
function noted({ word, vocabulary, finishable }) {
  if (!finishable) return `${word} (cannot be finished)`;
  return vocabulary === "all" ? `${word} (obscure)` : word;
}
