// The first screen: one word, one verdict.

import { bookOrTell, mayBook } from "../booking.js";
import { choose, chooseCount } from "../dialogs.js";
import { boxById, byId, element, plain, redraw } from "../dom.js";
import { seats, submitting } from "../fields.js";
import { open, reveal } from "../navigation.js";
import { announceOrTell } from "../outbox.js";
import { button, fitted, meaningLine, primary, quiet } from "../parts.js";
import { rulingOn } from "../question.js";
import { gameInPlay, keepDrawn, onUpdate, state, update } from "../state.js";
import { listed, namesOf, sentence } from "../wording.js";
import { houseRuling } from "./house.js";
import { rulesInForce } from "./rules.js";

const [wordBox, tableBox] = [boxById("word"), boxById("table")];
const tableFold = /** @type {HTMLDetailsElement} */ (byId("table-fold"));

/** @param {string} typed */
const hasWord = (typed) => /[\p{L}\p{N}]/u.test(typed);

function judge() {
  update({ judged: null }); // So that the same word is judged anew.
  update({ judged: { word: wordBox.value, table: tableBox.value } });
  if (!hasWord(wordBox.value)) return wordBox.focus();
  // A phone's keyboard would cover the verdict.
  if (matchMedia("(pointer: coarse)").matches) [wordBox, tableBox].forEach((box) => box.blur());
  else wordBox.select();
}

Object.assign(byId("judge-form"), submitting(judge));
byId("judge-form").oninput = ({ target }) => {
  // The letters belonged to the word that was judged with them.
  if (target === wordBox && state.judged && hasWord(state.judged.word)) tableBox.value = "";
  update({ judged: null });
};
wordBox.onfocus = () => wordBox.select();
// Letters left in a box that is out of sight would change the verdict unnoticed.
tableFold.ontoggle = () => {
  if (tableFold.open) return;
  tableBox.value = "";
  update({ judged: state.judged && { ...state.judged, table: "" } });
};

/** The letters that the word was judged with. */
const tableLetters = () => state.judged?.table ?? "";

keepDrawn("judge-rules", rulesInForce);
onUpdate(() => {
  const word = state.judged?.word ?? "";
  const asked = { word, table: tableLetters(), define: true };
  const { value: verdict, refusal } = hasWord(word) ? rulingOn("judge", asked) : {};
  redraw(byId("verdict"), verdict ? verdictCard(verdict) : state.judged && pending(word, refusal));
  redraw(byId("verdict-offers"), verdict && offers(verdict));
  reveal("ruling", verdict);
});

/**
 * @param {string} word
 * @param {string} [refusal]
 */
function pending(word, refusal) {
  if (!hasWord(word)) return plain("p.fault", "Type a word to judge.");
  if (refusal) return plain("p.fault", `No ruling on “${word.trim()}”. ${refusal}`);
  return plain("div.verdict.panel.waiting", plain("p", "Judging…"), fitted("p.word", word.trim()));
}

/** @param {FullVerdict} verdict */
function verdictCard(verdict) {
  const table = tableLetters().trim();
  const { valid, capitals, headline, detail, meanings, link, lexicon, may_challenge } = verdict;
  const [meaning] = meanings;
  const sources = [`Ruled by: ${lexicon}`, meaning && `Meaning: ${meaning.source}`];
  const lookUp = { href: link, target: "_blank", rel: "noreferrer" };
  return plain(
    `div.verdict.panel.list.${valid ? "yes" : "no"}`,
    plain("p.answer", valid ? "YES" : "NO"),
    fitted("p.word", capitals),
    plain("p.reason", sentence(headline.replace(`${capitals} is `, ""))),
    detail && plain("p.detail", detail),
    table && plain("p.detail", `With “${table}” on the table`),
    meaningLine(meaning),
    link && may_challenge && plain("p", element("a", lookUp, "Look it up online")),
    plain("p.small", sources.filter(Boolean).join(" · ")),
  );
}

/** @param {FullVerdict} verdict */
function offers(verdict) {
  const { word, capitals, house_offer: offer } = verdict;
  const houseLabels = {
    allow: `Allow ${capitals} at this table`,
    ban: `Ban ${capitals} at this table`,
    forget: `Forget the house ruling on ${capitals}`,
  };
  return [
    challengeOffer(verdict),
    offer &&
      button(houseLabels[offer], () => announceOrTell(houseRuling(word, offer)), { key: offer }),
    verdict.reason === "unknown" && state.judged && nearestSpellings(state.judged),
  ];
}

/** @param {FullVerdict} verdict */
function challengeOffer(verdict) {
  const game = gameInPlay();
  if (!game) return null;
  if (!verdict.may_challenge) return quiet("That is no bluff: take the move back, at no cost.");
  if (!mayBook(game)) return quiet("A challenge can be booked once the card is flipped.");
  const label = `Book ${verdict.capitals} as a challenge`;
  return primary(label, () => bookChallenge(verdict, game));
}

/**
 * They are a hint, and so are shown only on request.
 * @param {NonNullable<typeof state.judged>} judged
 */
function nearestSpellings(judged) {
  const suggest = () => update({ judged: { ...judged, suggest: true } });
  if (!judged.suggest) return button("Show the nearest spellings", suggest);
  const { value, refusal } = rulingOn("judge", judged);
  if (!value) return quiet(refusal ?? "Looking…");
  const nearest = listed(value.suggestions);
  return plain("p", nearest ? `Nearest: ${nearest}.` : "No word is near.");
}

/**
 * @param {FullVerdict} verdict
 * @param {Game} game
 */
async function bookChallenge({ word, capitals, valid }, game) {
  const table = tableLetters();
  const players = seats(namesOf(game));
  const challenger = await choose(`Who challenged ${capitals}?`, players);
  if (challenger === undefined) return;
  const others = players.filter(([seat]) => seat !== challenger);
  const setter = others.length > 1 ? await choose(`Who named ${capitals}?`, others) : others[0][0];
  if (setter === undefined) return;
  const needsCards = game.rules.bluff_takes_table && !valid;
  const cards = needsCards
    ? await chooseCount(`${capitals}: how many cards are on the table?`, 1)
    : null;
  if (cards === undefined) return;
  wordBox.value = tableBox.value = "";
  update({ judged: null });
  open("pad");
  await bookOrTell({ do: "challenge", challenger, setter, word, table, cards }, game);
}
