// Hints, on a screen of their own so that judging gives nothing away. The plain list of moves comes
// at once. With a hand, a search then ranks them.

import { handled } from "../dialogs.js";
import { boxById, byId, element, plain, redraw } from "../dom.js";
import { meaningLine } from "../meaning.js";
import { Question, settledRoom } from "../question.js";
import { gameInPlay, onUpdate, state, update } from "../state.js";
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

/** @type {Question<FullHint>} */
const listing = new Question("hint");
/** @type {Question<FullHint>} */
const ranking = new Question("hint", { isSearch: true });
/** @type {Question<FullVerdict>} */
const defining = new Question("judge");
/** @type {FullHint | undefined} */
let scrolledTo;

byId("hint-form").onsubmit = handled(() => {
  const boxes = ["table", "hand", "target"].map((name) => boxById(`hint-${name}`));
  const [table, hand, target] = boxes.map((box) => box.value.trim());
  [listing, ranking].forEach((question) => question.forget());
  update({ hinted: { table, hand, target, mine: boxById("hint-mine").checked } });
  if (matchMedia("(pointer: coarse)").matches) boxes.forEach((box) => box.blur());
});
byId("hint-form").oninput = () => update({ hinted: null });
byId("hint-form").addEventListener("focusin", warmUp, { once: true });

/** A first search loads much that later ones reuse, so a small one runs while the position is typed. */
function warmUp() {
  const small = { table: "", hand: "e", target: "", mine: false };
  const fields = state.room && { ...hintFields(small, state.room), best: true };
  if (fields) ask("hint", fields, { isSearch: true }).catch(() => {});
}

onUpdate(() => {
  const { hinted } = state;
  const room = settledRoom();
  const asked = hinted && room && hintFields(hinted, room);
  const basis = [room?.lexicon, room?.house_version];
  const { value: list, refusal } = listing.answerTo(asked, basis);
  const isRankable = hinted?.hand && list?.moves.length && !list.taken_back;
  const search = ranking.answerTo(isRankable ? { ...asked, ...searchFields(hinted) } : null, basis);
  const word = search.value?.moves[0]?.target;
  const meanings = defining.answerTo(word ? { word, define: true } : null, basis).value?.meanings;

  redraw(byId("hint-rules"), rulesInForce());
  const pending = refusal ? plain("p.fault", refusal) : plain("p.waiting", "Looking…");
  const progress = isRankable && (search.refusal ?? "Working out the best move…");
  redraw(
    byId("moves"),
    hinted && [
      plain("p.quiet", position(hinted)),
      search.value ? ranked(search.value, meanings?.[0]) : list ? listed(list, progress) : pending,
    ],
  );
  const shown = search.value ?? list;
  if (shown && shown !== scrolledTo && state.screen === "hints") {
    scrolledTo = shown;
    byId("moves").scrollIntoView({ block: "nearest" });
  }
});

/**
 * @param {Position} position
 * @param {State} room
 */
function hintFields({ table, hand, target }, room) {
  return {
    table,
    hand: hand || undefined,
    target: target || undefined,
    ...room.in_force,
    vocabulary: undefined, // To a hint, that is how familiar its own words must be.
    dictionary: room.in_force.vocabulary,
    suggestions: true,
    screen: true,
  };
}

/** @param {Position} position */
const searchFields = ({ target, mine }) => ({
  best: true,
  players: gameInPlay()?.players.length,
  mine: Boolean(target) && mine,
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
const remarks = ({ notes = [] }) => notes.map((note) => plain("p.summary", note));

/**
 * @param {FullHint} hint With no hand, it has the changes as `otherwise`.
 * @param {import("../dom.js").Child} progress Of the search, if there is one.
 */
function listed(hint, progress) {
  const { action, moves, otherwise } = hint;
  if (hint.taken_back) return remarks(hint);
  const cards = new Set(moves.map(cardOf));
  return [
    remarks(hint),
    plain("h2", otherwise ? `Follow if you hold ${[...cards].join(" or ")}` : HEADINGS[action]),
    progress && plain("p.quiet", progress),
    plain("ul.rows", moves.map(moveItem)),
    otherwise && [
      plain("h2", otherwise.length ? "Otherwise, change the word" : "Otherwise pick up, or bluff"),
      plain("ul.rows", otherwise.map(moveItem)),
    ],
  ];
}

/**
 * @param {FullHint} hint
 * @param {Meaning} [meaning] Of the best move's word.
 */
function ranked(hint, meaning) {
  const [best, ...others] = hint.moves;
  if (!best) return listed(hint, null);
  return [
    remarks(hint),
    plain("h2", HEADINGS[hint.action]),
    plain(
      "div.best.list",
      plain("h3", `Best: ${inWords(best)}`),
      tiles(best),
      meaning && meaningLine(meaning),
      plain("p", best.reason, " ", worth(best)),
      hint.closeness && plain("p", plain("b", hint.closeness)),
    ),
    others.length > 0 && [plain("h3", "Other moves"), plain("ul.rows", others.map(moveItem))],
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
function tiles({ capitals, position }) {
  const cards = [...capitals].map((letter, place) =>
    plain(place === position ? "mark" : "span", letter),
  );
  return element("div.tiles", { dir: "auto" }, cards);
}

/** @param {FullMove} move */
const moveItem = (move) =>
  plain(
    "li",
    tiles(move),
    plain("p", move.suggestions.map(noted).join(", ") || move.target),
    move.reason && plain("p.detail", move.reason, " ", worth(move)),
  );

/** @param {Suggestion} suggestion */
function noted({ word, vocabulary, finishable }) {
  if (!finishable) return `${word} (cannot be finished)`;
  return vocabulary === "all" ? `${word} (obscure)` : word;
}
