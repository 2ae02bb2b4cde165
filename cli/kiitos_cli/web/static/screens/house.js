// The house words: the table's own rulings.

import { attempt, form } from "../dialogs.js";
import { button, byId, fitted, plain, redraw } from "../dom.js";
import { Draft, LETTERS } from "../fields.js";
import { exportFile, importFile } from "../files.js";
import { send } from "../outbox.js";
import { Question } from "../question.js";
import { isSaving, notify, onUpdate, state } from "../state.js";
import { capitalised, counted } from "../wording.js";

const MOST_SHOWN = 500;

/** @type {Question<{words: HouseWord[]}>} */
const listing = new Question("house");

/**
 * @param {string} word
 * @param {"allow" | "ban" | "forget"} ruling
 */
export const ruleOn = (word, ruling) => attempt(labelOf(word, ruling), () => save(word, ruling));

/**
 * @param {string} word
 * @param {string} ruling
 */
const labelOf = (word, ruling) => `${capitalised(ruling)} “${word}”`;

/**
 * @param {string} word
 * @param {string} ruling
 */
async function save(word, ruling) {
  const room = await send({
    name: "house",
    fields: { word, ruling },
    label: labelOf(word, ruling),
  });
  notify(room?.story);
}

onUpdate(() => {
  if (state.screen !== "house") return listing.forget();
  redraw(
    byId("house"),
    plain("h2", "House words"),
    state.room ? houseWords(state.room) : waiting(),
  );
});

const waiting = () => plain("p.waiting", "Fetching the house words…");

/** @param {State} room */
function houseWords({ house_version: version }) {
  if (version === null)
    return plain("p.quiet", "They are off: Kiitos was started with --no-house.");
  const { refusal } = listing.answerTo({}, version);
  const words = listing.latest?.words;
  return [
    plain("p.quiet", "Your table's own rulings. They overrule the dictionary, in every game."),
    plain(
      "div.row",
      button("Allow a word", () => addWord("allow")),
      button("Ban a word", () => addWord("ban")),
    ),
    refusal ? plain("p.fault", refusal) : words ? wordList(words) : waiting(),
    plain(
      "div.row",
      button("Export", () => exportFile("house/export"), { disabled: !words?.length }),
      button("Import", () => importFile("house/import")),
    ),
  ];
}

/** @param {HouseWord[]} words */
function wordList(words) {
  const hidden = words.length - MOST_SHOWN;
  return plain(
    "ul.rows",
    words.length === 0 && plain("li.quiet", "There are none yet."),
    words.slice(0, MOST_SHOWN).map(wordRow),
    hidden > 0 && plain("li.quiet", `And ${counted(hidden, "other")}: judge one to forget it.`),
  );
}

/** @param {HouseWord} houseWord */
function wordRow({ word, capitals, ruling }) {
  const forget = {
    key: word,
    class: "small",
    "aria-label": `Forget ${capitals}`,
    disabled: isSaving(),
  };
  return plain(
    "li.house-word",
    fitted("b", capitals),
    plain(`span.badge.${ruling}`, ruling === "allow" ? "allowed" : "banned"),
    button("Forget", () => ruleOn(word, "forget"), forget),
  );
}

/** @param {"allow" | "ban"} ruling */
function addWord(ruling) {
  const draft = new Draft(() => ({ word: "" }));
  const verb = capitalised(ruling);
  const fields = () => draft.labelledBox("word", "Word", LETTERS);
  return form(`${verb} a word`, fields, `${verb} it`, () => save(draft.values.word, ruling));
}
