// The first screen: one word, one verdict.

import { bookOrTell, mayBook } from "../booking.js";
import { choose, chooseCount, handled } from "../dialogs.js";
import { boxById, button, byId, element, fitted, plain, redraw } from "../dom.js";
import { seats } from "../fields.js";
import { meaningLine } from "../meaning.js";
import { open } from "../navigation.js";
import { Question, settledRoom } from "../question.js";
import { gameInPlay, onUpdate, state, update } from "../state.js";
import { listed, namesOf, sentence } from "../wording.js";
import { ruleOn } from "./house.js";
import { rulesInForce } from "./rules.js";

/** @typedef {NonNullable<typeof state.judged>} Judged */

const [wordBox, tableBox] = [boxById("word"), boxById("table")];
const tableFold = /** @type {HTMLDetailsElement} */ (byId("table-fold"));
/** @type {Question<FullVerdict>} */
const ruling = new Question("judge");
/** @type {Question<FullVerdict>} */
const spellings = new Question("judge");
/** @type {FullVerdict | undefined} */
let scrolledTo;

/** @param {string} typed */
const hasWord = (typed) => /[\p{L}\p{N}]/u.test(typed);

byId("judge-form").onsubmit = handled(() => {
  ruling.forget();
  update({ judged: { word: wordBox.value, table: tableBox.value } });
  if (!hasWord(wordBox.value)) return wordBox.focus();
  // A phone's keyboard would cover the verdict.
  if (matchMedia("(pointer: coarse)").matches) [wordBox, tableBox].forEach((box) => box.blur());
  else wordBox.select();
});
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

onUpdate(() => {
  const { judged } = state;
  const room = settledRoom();
  const asked = judged && room && hasWord(judged.word) ? judgeFields(judged, room) : null;
  const basis = [room?.lexicon, room?.house_version];
  const { value: verdict, refusal } = ruling.answerTo(asked && { ...asked, define: true }, basis);
  const nearest = spellings.answerTo(
    judged?.suggest && asked ? { ...asked, suggest: true } : null,
    basis,
  );

  redraw(byId("judge-rules"), rulesInForce());
  redraw(
    byId("verdict"),
    judged && (verdict ? verdictCard(verdict, judged) : pending(judged, refusal)),
  );
  redraw(byId("verdict-offers"), judged && verdict && offers(verdict, judged, nearest));
  if (verdict && verdict !== scrolledTo && state.screen === "judge") {
    scrolledTo = verdict;
    byId("ruling").scrollIntoView({ block: "nearest" });
  }
});

/**
 * @param {Judged} judged
 * @param {State} room
 */
function judgeFields({ word, table }, room) {
  return { word, table, ...room.in_force, screen: true };
}

/**
 * @param {Judged} judged
 * @param {string} [refusal]
 */
function pending({ word }, refusal) {
  if (!hasWord(word)) return plain("p.fault", "Type a word to judge.");
  if (refusal) return plain("p.fault", `No ruling on “${word.trim()}”. ${refusal}`);
  return plain("div.verdict.waiting", plain("p", "Judging…"), fitted("p.word", word.trim()));
}

/**
 * @param {FullVerdict} verdict
 * @param {Judged} judged
 */
function verdictCard(verdict, { table }) {
  const { valid, capitals, headline, detail, meanings, link, lexicon, may_challenge } = verdict;
  const [meaning] = meanings;
  const sources = [`Ruled by: ${lexicon}`, meaning && `Meaning: ${meaning.source}`];
  const lookUp = { href: link, target: "_blank", rel: "noreferrer" };
  return plain(
    `div.verdict.${valid ? "yes" : "no"}`,
    plain("p.answer", valid ? "YES" : "NO"),
    fitted("p.word", capitals),
    plain("p.reason", sentence(headline.replace(`${capitals} is `, ""))),
    detail && plain("p.detail", detail),
    table.trim() && plain("p.detail", `With “${table.trim()}” on the table`),
    meaning && meaningLine(meaning),
    link && may_challenge && plain("p", element("a", lookUp, "Look it up online")),
    plain("p.source", sources.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {FullVerdict} verdict
 * @param {Judged} judged
 * @param {import("../question.js").Answer<FullVerdict>} nearest
 */
function offers(verdict, judged, nearest) {
  const { word, capitals, house_offer: offer } = verdict;
  const houseLabels = {
    allow: `Allow ${capitals} at this table`,
    ban: `Ban ${capitals} at this table`,
    forget: `Forget the house ruling on ${capitals}`,
  };
  return [
    challengeOffer(verdict, judged),
    offer && button(houseLabels[offer], () => ruleOn(word, offer), { key: offer }),
    verdict.reason === "unknown" && nearestSpellings(judged, nearest),
  ];
}

/**
 * @param {FullVerdict} verdict
 * @param {Judged} judged
 */
function challengeOffer(verdict, { table }) {
  const game = gameInPlay();
  if (!game) return null;
  if (!verdict.may_challenge)
    return plain("p.quiet", "That is no bluff: take the move back, at no cost.");
  if (!mayBook(game))
    return plain("p.quiet", "A challenge can be booked once the card is flipped.");
  const label = `Book ${verdict.capitals} as a challenge`;
  return button(label, () => bookChallenge(verdict, table, game), { class: "primary" });
}

/**
 * They are a hint, and so are shown only on request.
 * @param {Judged} judged
 * @param {import("../question.js").Answer<FullVerdict>} nearest
 */
function nearestSpellings(judged, { value, refusal }) {
  if (!judged.suggest) {
    return button("Show the nearest spellings", () =>
      update({ judged: { ...judged, suggest: true } }),
    );
  }
  if (!value) return plain("p.quiet", refusal ?? "Looking…");
  return plain(
    "p",
    value.suggestions.length ? `Nearest: ${listed(value.suggestions)}.` : "No word is near.",
  );
}

/**
 * @param {FullVerdict} verdict
 * @param {string} table
 * @param {Game} game
 */
async function bookChallenge({ word, capitals, valid }, table, game) {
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
