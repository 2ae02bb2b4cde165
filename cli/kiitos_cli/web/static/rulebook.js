// The rules in the library's words, and the fields that choose them. No rule is written here.

import { dialog } from "./dialogs.js";
import { plain } from "./dom.js";
import { Draft, NUMBER, tick } from "./fields.js";
import { row, rows } from "./parts.js";
import { room } from "./state.js";
import { counted, labels } from "./wording.js";

/** @param {RuleText} text */
export const explained = ({ label, line, example }) =>
  plain(
    "span.explained",
    plain("b", label),
    " ",
    plain("span.small", line, " ", plain("i.quiet", example)),
  );

export function howToPlay() {
  const { how_to_play, rule_cards } = room().rulebook;
  return dialog("How to play", () => rows([...how_to_play, ...rule_cards].map(explained)), "Done");
}

/** A form whose defaults hold the rules to start from. */
export class RulesDraft extends Draft {
  /** The seasonings that were ticked or unticked. The others follow the defaults. */
  get seasoningChanges() {
    const { ticked = {} } = this.typed;
    const names = Object.keys(ticked);
    return {
      add: names.filter((name) => ticked[name]),
      remove: names.filter((name) => !ticked[name]),
    };
  }

  get seasonings() {
    const names = room().rulebook.seasonings.map(({ name }) => name);
    const { ticked, seasonings } = this.values;
    return names.filter((name) => ticked?.[name] ?? seasonings.includes(name));
  }

  /** The fields for the seasonings and the dictionary. */
  wordFields() {
    const { seasonings, vocabularies } = room().rulebook;
    /** @param {RuleText} text */
    const seasoning = (text) =>
      tick("checkbox", explained(text), this.seasonings.includes(text.name), (on) =>
        this.set("ticked", { ...this.typed.ticked, [text.name]: on }),
      );
    /** @param {RuleText} text */
    const vocabulary = (text) =>
      tick("radio", explained(text), this.values.vocabulary === text.name, () =>
        this.set("vocabulary", text.name),
      );
    return [
      plain("fieldset", plain("legend.caption", "Seasonings"), seasonings.map(seasoning)),
      plain("fieldset", plain("legend.caption", "Dictionary"), vocabularies.map(vocabulary)),
    ];
  }

  /** The fields for all the rules of a new game. */
  gameFields() {
    /** @param {RuleText} text */
    const onOrOff = (text) =>
      tick("checkbox", explained(text), this.values[text.name], (on) => this.set(text.name, on));
    return [
      row(
        this.labelledBox("rounds", "Rounds", NUMBER),
        this.labelledBox("min_length", "Minimum length", NUMBER),
      ),
      plain("div", room().rulebook.switches.map(onOrOff)),
      this.wordFields(),
    ];
  }

  /** What `gameFields` show, as a call takes it. */
  gameRules() {
    const { values } = this;
    return {
      ...Object.fromEntries(room().rulebook.switches.map(({ name }) => [name, values[name]])),
      rounds: this.number("rounds", "Rounds"),
      min_length: this.number("min_length", "Minimum length"),
      seasonings: this.seasonings,
      vocabulary: values.vocabulary,
      deck: values.deck,
    };
  }

  /** What `gameFields` show, in a line. */
  summary() {
    const { values } = this;
    const { switches, seasonings, vocabularies } = room().rulebook;
    return [
      counted(Number(values.rounds) || 0, "round"),
      `${values.min_length}+ letters`,
      ...switches.filter(({ name }) => values[name]).map(({ label }) => label),
      ...labels(seasonings, this.seasonings),
      ...labels(vocabularies, [values.vocabulary]),
    ].join(" · ");
  }
}
