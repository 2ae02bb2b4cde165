// The hand, and the taps that make a move of it: a card, then its place, then a word.

import { dialog, handled } from "../dialogs.js";
import { button, byId, element, plain } from "../dom.js";
import { LETTERS } from "../fields.js";
import { Question } from "../question.js";
import { capitalised, sentence } from "../wording.js";
import { tips, unlearned } from "./lessons.js";
import { send } from "./match.js";
import { skip, tellNext } from "./pace.js";
import { asWho, play, updatePlay } from "./state.js";
import { cards, nameAt } from "./table.js";

/** @param {MatchScreen} match */
export function handAndMoves(match) {
  const turn = openTurn(match);
  return [
    element("p.prompt", { role: "status" }, prompt(match, turn)),
    match.seat !== null && hand(match, turn),
    play.telling && whileTelling(play.telling),
    turn && controls(match, turn),
    turn && tips(turn.lessons),
  ];
}

/** @param {MatchScreen} match */
export const hintButton = (match) =>
  match.may_hint &&
  button("Hint", showHint, {
    class: "small",
    disabled: !openTurn(match),
  });

/** @param {MatchScreen} match */
const openTurn = (match) => (play.telling || play.isSent ? null : match.turn);

/**
 * It stands above the hand, where the keyboard does not hide it.
 * @param {MatchScreen} match
 * @param {Turn | null} turn
 */
function prompt(match, turn) {
  if (play.fault) return plain("span.fault", play.fault);
  if (!turn) return awaited(match);
  return chosenMove(turn)?.asks ?? (play.card === null ? turn.prompt : "Where does it go?");
}

/**
 * A card that is turned up from the deck needs no tap.
 * @param {Turn} turn
 */
const chosenMove = (turn) => play.move ?? turn.moves.find(({ card }) => card === null);

/** @param {MatchScreen} match */
function awaited(match) {
  if (play.telling || match.waiting_for === null) return "";
  if (play.isSent) return plain("span.waiting", "Waiting for the next move…");
  const name = nameAt(match, match.waiting_for);
  return match.seats[match.waiting_for].taken
    ? `Waiting for ${name}…`
    : `Waiting for ${name} to take a seat, under Play on their own phone.`;
}

/** @param {Moment} moment */
const whileTelling = ({ lesson }) =>
  unlearned([lesson]).length > 0
    ? tips([lesson], tellNext)
    : play.untold.length > 1 && button("Skip ahead", skip, { class: "link" });

/**
 * @param {MatchScreen} match
 * @param {Turn | null} turn
 */
function hand(match, turn) {
  const held = match.hand.map((letter, place) => {
    const moves = turn?.moves.filter(({ card }) => card === letter) ?? [];
    const isForced = moves.some(({ asks }) => !asks);
    return button(letter, () => takeCard(place, moves), {
      class: `card ${isForced ? "forced" : ""} ${place === play.card && play.isSent ? "gone" : ""}`,
      disabled: moves.length === 0,
      "aria-pressed": String(place === play.card),
    });
  });
  return element("div.hand", { role: "group", "aria-label": "Your hand" }, held);
}

/**
 * @param {number} card Its place in the hand.
 * @param {CardMove[]} moves
 */
function takeCard(card, moves) {
  updatePlay({ card, move: null, fault: "" });
  if (moves.length === 1) lay(moves[0]);
}

/** @param {CardMove} move */
function lay(move) {
  updatePlay({ move });
  if (move.asks) byId("target").focus();
  else send(move.action);
}

/**
 * @param {MatchScreen} match
 * @param {Turn} turn
 */
function controls(match, turn) {
  const letter = play.card === null ? null : match.hand[play.card];
  const moves = turn.moves.filter(({ card }) => card === letter);
  const move = chosenMove(turn);
  const choices = [...turn.choices, ...(move?.instead ? [move.instead] : [])];
  return [
    move ? naming(move) : moves.length > 1 && places(moves),
    plain(
      "div.choices",
      choices.map(({ label, action }) => button(label, () => choose(action), { key: label })),
      play.card !== null &&
        button("Put it back", () => updatePlay({ card: null, move: null, fault: "" })),
    ),
  ];
}

/** @param {Fields} action */
function choose(action) {
  Object.assign(play, { card: null, move: null });
  send(action);
}

/** @param {CardMove[]} moves */
const places = (moves) =>
  element(
    "div.places",
    { role: "group", "aria-label": "Where?" },
    moves.map((move) =>
      button(cards(move.table, move.position), () => lay(move), {
        "aria-label": capitalised(move.label),
      }),
    ),
  );

/**
 * Nothing checks the word, not even the keyboard: a bluff is a fair move.
 * @param {CardMove} move
 */
function naming(move) {
  async function name() {
    if (!play.word.trim()) return updatePlay({ fault: "Type the whole word that you name." });
    play.move = move;
    await send({ ...move.action, target: play.word.trim() });
    if (play.fault) byId("target")?.focus();
  }
  /** @param {Event} event */
  const oninput = ({ target }) => (play.word = /** @type {HTMLInputElement} */ (target).value);
  const box = {
    ...LETTERS,
    id: "target",
    enterkeyhint: "go",
    placeholder: "The whole word",
    maxlength: 400,
    dir: "auto",
  };
  return element(
    "form",
    { novalidate: true, onsubmit: handled(name) },
    plain(
      "div.row",
      element("input.letters", { ...box, "aria-label": move.asks, value: play.word, oninput }),
      plain("button.primary", "Name it"),
    ),
  );
}

async function showHint() {
  /** @type {Question<Counsel>} */
  const hint = new Question("matches/hint", { isSearch: true });
  function body() {
    const { value, refusal } = hint.answerTo(asWho(), null);
    if (!value) return refusal ? plain("p.fault", refusal) : plain("p.waiting", "Thinking…");
    const lines = value.lines.map((line) => plain("li", sentence(line)));
    return plain("ul.rows", lines);
  }
  await dialog("Hint", body, "Done");
  hint.forget();
}
