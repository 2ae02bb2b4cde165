// The first screen: one word, one verdict.

import { byId, choose, chooseCount, complain, element, sentence } from "./dom.js";
import { gameInPlay, ruleParameters } from "./rules.js";
import { book, lookUp, watch } from "./server.js";
import { open } from "./tabs.js";

let ruled = null; // The question that the verdict on show answers, and that verdict.
let latest = null;

async function judge(word, table) {
  const question = (latest = { word, table, rules: JSON.stringify(ruleParameters()) });
  try {
    const verdict = await lookUp("judge", { word, table, define: true, ...ruleParameters() });
    if (question === latest) show({ ...question, verdict });
  } catch (error) {
    show(null);
    complain(error);
  }
}

function show(ruling) {
  ruled = ruling;
  const panel = byId("verdict");
  panel.className = ruled ? (ruled.verdict.valid ? "yes" : "no") : "";
  panel.replaceChildren(...(ruled ? verdictParts(ruled.verdict) : []));
  byId("book-challenge").hidden = !(ruled && gameInPlay());
}

function verdictParts({ valid, word, message, meanings, lexicon }) {
  const meaning = meanings[0];
  return [
    element("p", { className: "answer" }, valid ? "YES" : "NO"),
    element("p", { className: "word letters" }, word),
    element("p", { className: "reason" }, sentence(message)),
    meaning && element("p", {}, element("i", {}, `${meaning.headword}, ${meaning.part_of_speech}: `), meaning.definition),
    element("p", { className: "source" }, `Lexicon: ${lexicon}`),
  ].filter(Boolean);
}

async function bookChallenge() {
  const game = gameInPlay();
  const { word, table, verdict } = ruled;
  const players = game.players.map(({ name }, seat) => [seat, name]);
  const challenger = await choose("Who challenged?", players);
  if (challenger === null) return;
  const others = players.filter(([seat]) => seat !== challenger);
  const setter = others.length > 1 ? await choose("Who named the word?", others) : others[0][0];
  if (setter === null) return;
  const entry = { do: "challenge", challenger, setter, word, table };
  if (game.rules.bluff_takes_table && !verdict.valid) {
    entry.cards = await chooseCount("How many cards are on the table?", 1);
    if (entry.cards === null) return;
  }
  if (await book(entry, game)) {
    byId("judge-form").reset();
    show(null);
    open("pad");
  }
}

byId("judge-form").onsubmit = (event) => {
  event.preventDefault();
  judge(byId("word").value, byId("table").value);
  byId("word").select();
  // A phone's keyboard would cover the verdict.
  if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
};
byId("word").onfocus = ({ target }) => target.select();
// Letters left in a box that is out of sight would change the verdict unnoticed.
byId("table").closest("details").ontoggle = ({ target }) => {
  if (!target.open) byId("table").value = "";
};
byId("book-challenge").onclick = bookChallenge;

watch(() => {
  if (ruled && ruled.rules !== JSON.stringify(ruleParameters())) judge(ruled.word, ruled.table);
  byId("book-challenge").hidden = !(ruled && gameInPlay());
});
