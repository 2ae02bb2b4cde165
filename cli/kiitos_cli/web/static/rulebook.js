// The rules in the library's words, and the fields that choose them. No rule is written here.

import { dialog } from "./dialogs.js";
import { element, plain } from "./dom.js";
import { NUMBER, tick } from "./fields.js";
import { counted, labels } from "./wording.js";

/** @typedef {import("./fields.js").Draft} Draft */

/** @param {RuleText} text */
export const explained = ({ label, line, example }) =>
  plain("span.explained", plain("b", label), " ", plain("span", line, " ", plain("i", example)));

/** @param {Rulebook} rulebook */
export function howToPlay({ how_to_play, rule_cards }) {
  const items = [...how_to_play, ...rule_cards].map((text) => plain("li", explained(text)));
  return dialog("How to play", () => plain("ul.rows", items), "Done");
}

/**
 * The fields for all the rules of a new game.
 * @param {Draft} draft Its defaults hold the rules to start from.
 * @param {Rulebook} rulebook
 */
export const gameRuleFields = (draft, rulebook) => [
  plain(
    "div.row",
    draft.labelledBox("rounds", "Rounds", NUMBER),
    draft.labelledBox("min_length", "Minimum length", NUMBER),
  ),
  plain(
    "div",
    rulebook.switches.map((text) =>
      tick("checkbox", explained(text), draft.values[text.name], (on) => draft.set(text.name, on)),
    ),
  ),
  wordRuleFields(draft, rulebook),
];

/**
 * The fields for the seasonings and the dictionary.
 * @param {Draft} draft
 * @param {Rulebook} rulebook
 */
export function wordRuleFields(draft, { seasonings, vocabularies }) {
  /** @param {RuleText} text */
  const seasoning = (text) =>
    tick("checkbox", explained(text), seasoningsOf(draft).includes(text.name), (on) =>
      draft.set("ticked", { ...draft.typed.ticked, [text.name]: on }),
    );
  /** @param {RuleText} text */
  const vocabulary = (text) =>
    tick(
      "radio",
      explained(text),
      draft.values.vocabulary === text.name,
      () => draft.set("vocabulary", text.name),
      { name: "vocabulary" },
    );
  return [
    element("fieldset", {}, plain("legend", "Seasonings"), seasonings.map(seasoning)),
    element("fieldset", {}, plain("legend", "Dictionary"), vocabularies.map(vocabulary)),
  ];
}

/**
 * The seasonings that were ticked or unticked in a form. The others follow its defaults.
 * @param {Draft} draft
 */
export function seasoningChanges({ typed: { ticked = {} } }) {
  const names = Object.keys(ticked);
  return {
    add: names.filter((name) => ticked[name]),
    remove: names.filter((name) => !ticked[name]),
  };
}

/** @param {Draft} draft */
function seasoningsOf(draft) {
  const { add, remove } = seasoningChanges(draft);
  return [...new Set([...draft.values.seasonings, ...add])].filter(
    (name) => !remove.includes(name),
  );
}

/**
 * What `gameRuleFields` show, as a call takes it.
 * @param {Draft} draft
 * @param {Rulebook} rulebook
 */
export const chosenRules = (draft, { switches }) => ({
  ...Object.fromEntries(switches.map(({ name }) => [name, draft.values[name]])),
  rounds: draft.number("rounds", "Rounds"),
  min_length: draft.number("min_length", "Minimum length"),
  seasonings: seasoningsOf(draft),
  vocabulary: draft.values.vocabulary,
  deck: draft.values.deck,
});

/**
 * What `gameRuleFields` show, in a line.
 * @param {Draft} draft
 * @param {Rulebook} rulebook
 */
export function gameSummary(draft, rulebook) {
  const { values } = draft;
  return [
    counted(Number(values.rounds) || 0, "round"),
    `${values.min_length}+ letters`,
    ...rulebook.switches.filter(({ name }) => values[name]).map(({ label }) => label),
    ...labels(rulebook.seasonings, seasoningsOf(draft)),
    ...labels(rulebook.vocabularies, [values.vocabulary]),
  ].join(" · ");
}
