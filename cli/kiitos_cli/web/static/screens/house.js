// The house words: the table's own rulings.

import { form } from "../dialogs.js";
import { plain } from "../dom.js";
import { Draft, LETTERS } from "../fields.js";
import { exportFile, importFile } from "../files.js";
import { announce, announceOrTell } from "../outbox.js";
import { button, fitted, quiet, row, rows } from "../parts.js";
import { answerTo, shown } from "../question.js";
import { isSaving, keepDrawn, state } from "../state.js";
import { capitalised, counted } from "../wording.js";

const MOST_SHOWN = 500;

/**
 * @param {string} word
 * @param {"allow" | "ban" | "forget"} ruling
 * @returns {Job}
 */
export const houseRuling = (word, ruling) => ({
  name: "house",
  fields: { word, ruling },
  label: `${capitalised(ruling)} “${word}”`,
});

keepDrawn("house", () => state.screen === "house" && [plain("h2", "House words"), houseWords()]);

function houseWords() {
  const basis = state.room?.house_version;
  if (basis === null) return quiet("They are off: Kiitos was started with --no-house.");
  const listing = state.room ? answerTo("house", {}, { basis, isSteady: true }) : {};
  return [
    quiet("Your table's own rulings. They overrule the dictionary, in every game."),
    row(
      button("Allow a word", () => addWord("allow")),
      button("Ban a word", () => addWord("ban")),
    ),
    shown(listing, "Fetching the house words…", wordList),
    row(
      button("Export", () => exportFile("house/export"), { disabled: !listing.value?.words[0] }),
      button("Import", () => importFile("house/import")),
    ),
  ];
}

/** @param {HouseList} list */
function wordList({ words }) {
  if (words.length === 0) return rows([quiet("There are none yet.")]);
  const hidden = words.length - MOST_SHOWN;
  return [
    rows(words.slice(0, MOST_SHOWN).map(wordRow)),
    hidden > 0 && quiet(`And ${counted(hidden, "other")}: judge one to forget it.`),
  ];
}

/** @param {HouseWord} houseWord */
function wordRow({ word, capitals, ruling }) {
  const forget = { key: word, "aria-label": `Forget ${capitals}`, disabled: isSaving() };
  return plain(
    "div.house-word.bar",
    fitted("b", capitals),
    plain(`span.badge.${ruling}`, ruling === "allow" ? "allowed" : "banned"),
    button("Forget", () => announceOrTell(houseRuling(word, "forget")), forget),
  );
}

/** @param {"allow" | "ban"} ruling */
function addWord(ruling) {
  const draft = new Draft(() => ({ word: "" }));
  const verb = capitalised(ruling);
  const fields = () => draft.labelledBox("word", "Word", LETTERS);
  const save = () => announce(houseRuling(draft.values.word, ruling));
  return form(`${verb} a word`, fields, `${verb} it`, save);
}
