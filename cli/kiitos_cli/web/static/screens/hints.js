// Hints, on a screen of their own so that judging gives nothing away.

import { handled } from "../dialogs.js";
import { boxById, byId, element, plain, redraw } from "../dom.js";
import { Question, settledRoom } from "../question.js";
import { onUpdate, state, update } from "../state.js";
import { rulesInForce } from "./rules.js";

/** @typedef {NonNullable<typeof state.hinted>} Position */

const HEADINGS = {
  lead: "Lead a card and name a word",
  follow: "You must follow",
  change: "Change the word",
  "pick-up": "No card makes a word to suggest: pick up, or bluff",
};

/** @type {Question<FullHint>} */
const advice = new Question("hint");
/** @type {FullHint | undefined} */
let scrolledTo;

byId("hint-form").onsubmit = handled(() => {
  const boxes = ["table", "hand", "target"].map((name) => boxById(`hint-${name}`));
  const [table, hand, target] = boxes.map((box) => box.value.trim());
  advice.forget();
  update({ hinted: { table, hand, target } });
  if (matchMedia("(pointer: coarse)").matches) boxes.forEach((box) => box.blur());
});
byId("hint-form").oninput = () => update({ hinted: null });

onUpdate(() => {
  const { hinted } = state;
  const room = settledRoom();
  const asked = hinted && room && hintFields(hinted, room);
  const { value: hint, refusal } = advice.answerTo(asked, [room?.lexicon, room?.house_version]);

  redraw(byId("hint-rules"), rulesInForce());
  const pending = refusal ? plain("p.fault", refusal) : plain("p.waiting", "Looking…");
  redraw(
    byId("moves"),
    hinted && [plain("p.quiet", position(hinted)), hint ? moves(hint) : pending],
  );
  if (hint && hint !== scrolledTo && state.screen === "hints") {
    scrolledTo = hint;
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
function position({ table, hand, target }) {
  const parts = [
    table ? `Table ${table}` : "Empty table",
    hand && `hand ${hand}`,
    target && `target ${target}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {FullHint} hint With no hand, it has the changes as `otherwise`. */
function moves({ action, moves, otherwise, notes = [], taken_back }) {
  const remarks = notes.map((note) => plain("p.summary", note));
  if (taken_back) return remarks;
  const cards = new Set(moves.map(({ capitals, position }) => [...capitals][position]));
  return [
    remarks,
    plain("h2", otherwise ? `Follow if you hold ${[...cards].join(" or ")}` : HEADINGS[action]),
    plain("ul.rows", moves.map(moveItem)),
    otherwise && [
      plain("h2", otherwise.length ? "Otherwise, change the word" : "Otherwise pick up, or bluff"),
      plain("ul.rows", otherwise.map(moveItem)),
    ],
  ];
}

/** @param {FullMove} move */
function moveItem({ capitals, position, target, suggestions }) {
  const tiles = [...capitals].map((letter, place) =>
    plain(place === position ? "mark" : "span", letter),
  );
  return plain(
    "li",
    element("div.tiles", { dir: "auto" }, tiles),
    plain("p", suggestions.map(noted).join(", ") || target),
  );
}

/** @param {FullMove["suggestions"][number]} suggestion */
function noted({ word, vocabulary, finishable }) {
  if (!finishable) return `${word} (cannot be finished)`;
  return vocabulary === "all" ? `${word} (obscure)` : word;
}
