// The hand, and the taps that make a move of it: a card, then its place, then a word.

import { dialog } from "../dialogs.js";
import { byId, element, plain } from "../dom.js";
import { controlOf, LETTERS, submitting } from "../fields.js";
import { button, cards, rows } from "../parts.js";
import { answerTo, shown } from "../question.js";
import { capitalised, sentence } from "../wording.js";
import { tips, unlearned } from "./lessons.js";
import { send } from "./match.js";
import { skip, tellNext } from "./pace.js";
import { asWho, play, updatePlay } from "./state.js";
import { nameAt } from "./table.js";

/** @param {MatchScreen} match */
export function handAndMoves(match) {
  const turn = openTurn(match);
  return [
    element("p.prompt.bar", { role: "status" }, prompt(match)),
    match.seat !== null && hand(match),
    play.telling && whileTelling(play.telling),
    turn && [controls(match, turn), tips(turn.lessons)],
  ];
}

/** @param {MatchScreen} match */
export const hintButton = (match) =>
  match.may_hint && button("Hint", showHint, { disabled: !openTurn(match) });

/** @param {MatchScreen} match */
const openTurn = (match) => (play.telling || play.isSent ? null : match.turn);

/**
 * It stands above the hand, where the keyboard does not hide it.
 * @param {MatchScreen} match
 */
function prompt(match) {
  const turn = openTurn(match);
  if (play.fault) return plain("span.fault.detail", play.fault);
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
    : play.untold.length > 1 && button("Skip ahead", skip, { class: "link small" });

/** @param {MatchScreen} match */
function hand(match) {
  const held = match.hand.map((letter, place) => {
    const moves = openTurn(match)?.moves.filter(({ card }) => card === letter) ?? [];
    function take() {
      updatePlay({ card: place, move: null, fault: "" });
      if (moves.length === 1) lay(moves[0]);
    }
    const isForced = moves.some(({ asks }) => !asks);
    return button(letter, take, {
      class: `card ${isForced ? "forced" : ""} ${place === play.card && play.isSent ? "gone" : ""}`,
      disabled: moves.length === 0,
      "aria-pressed": String(place === play.card),
    });
  });
  return element("div.hand", { role: "group", "aria-label": "Your hand" }, held);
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
  const where = { role: "group", "aria-label": "Where?" };
  return [
    move
      ? naming(move)
      : moves.length > 1 && element("div.places.row", where, moves.map(placeButton)),
    plain(
      "div.choices.row",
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

/** @param {CardMove} move */
function placeButton(move) {
  const label = { "aria-label": capitalised(move.label) };
  return button(cards(move.table, move.position), () => lay(move), label);
}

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
  const box = element("input.letters", {
    ...LETTERS,
    id: "target",
    enterkeyhint: "go",
    placeholder: "The whole word",
    maxlength: 400,
    dir: "auto",
    "aria-label": move.asks,
    value: play.word,
    oninput: (/** @type {Event} */ event) => (play.word = controlOf(event).value),
  });
  return element("form.row", submitting(name), box, plain("button.primary", "Name it"));
}

function showHint() {
  const counsel = () => answerTo("matches/hint", asWho(), { isSearch: true });
  const body = () => shown(counsel(), "Thinking…", ({ lines }) => rows(lines.map(sentence)));
  return dialog("Hint", body, "Done");
}
