// The rules in force, as Judge, Hints and the score pad show them.

import { book, bookOrTell, mustWait } from "../booking.js";
import { attempt, confirm, form, tellRefusal } from "../dialogs.js";
import { element, plain } from "../dom.js";
import { NUMBER } from "../fields.js";
import { send } from "../outbox.js";
import { button, quiet } from "../parts.js";
import { settledRoom } from "../question.js";
import { explained, howToPlay, RulesDraft } from "../rulebook.js";
import { gameInPlay, room, state } from "../state.js";
import { capitalised, sentence, wordSummary } from "../wording.js";

export function rulesInForce() {
  if (!state.room) return plain("p.quiet.awaited-rules", "Fetching the rules…");
  const game = gameInPlay();
  const scorer = game?.players[game.must_flip ?? -1];
  const group = { role: "group", "aria-label": "Rule cards", class: scorer && "due" };
  return [
    element("div.rule-cards.grid", group, room().rule_cards.map(ruleCard)),
    plain(
      "div.rule-line.bar",
      plain(
        "p.quiet.small",
        scorer ? plain("b", `Tap the card that ${scorer.name} flips.`) : wordSummary(room()),
      ),
      button("How to play", howToPlay),
      button("Rules", changeRules, { disabled: Boolean(scorer) }),
    ),
  ];
}

/** @param {ShownRuleCard} card */
function ruleCard(card) {
  const game = gameInPlay();
  const label = [
    plain("small", card.locked ? `${card.name}, locked ` : `${card.name} `),
    plain("b", capitalised(card.side)),
  ];
  return button(label, () => flip(card), {
    class: card.stuck && "stuck",
    disabled: !settledRoom() || Boolean(game && mustWait(game)),
    "aria-pressed": String(card.turned),
  });
}

/** @param {ShownRuleCard} card */
async function flip({ name, flipped, stuck }) {
  const game = gameInPlay();
  const label = `Flip the ${name} card`;
  if (stuck) return tellRefusal(label, stuck);
  if (!game) return attempt(label, () => send({ name: "rules", fields: { ...flipped }, label }));
  if (game.rules.full && game.must_flip === null) {
    const why =
      "In the full game a card flips only after a word is scored. This moves the lock too.";
    if (!(await confirm(`${label} out of turn?`, why, "Flip it"))) return;
  }
  return bookOrTell({ do: "flip", rule_card: name }, game);
}

function changeRules() {
  const game = gameInPlay();
  const draft = new RulesDraft(() => room().in_force);
  const fields = () => [
    quiet(game ? "They hold from here on, on every phone." : "They hold on every phone."),
    !game && draft.labelledBox("min_length", "Minimum length", NUMBER),
    draft.wordFields(),
    plain("h3.quiet", "Rule cards: tap one on the page to flip it"),
    room().rulebook.rule_cards.map(cardText),
    room().unusual_deck && quiet(`Deck: ${room().unusual_deck}`),
  ];
  // Only what was changed is sent, so that another phone's changes stay.
  return form("Rules", fields, "Save the rules", async () => {
    const { typed } = draft;
    if (Object.keys(typed).length === 0) return true;
    const changes = { ...draft.seasoningChanges, vocabulary: typed.vocabulary };
    if (game) return book({ do: "agree", ...changes }, game);
    const length = "min_length" in typed && {
      min_length: draft.number("min_length", "Minimum length"),
    };
    return send({ name: "rules", fields: { ...changes, ...length }, label: "Change the rules" });
  });
}

/** @param {RuleText} text */
function cardText(text) {
  const stuck = room().rule_cards.find(({ name }) => name === text.name)?.stuck;
  const why = stuck && plain("small", sentence(`It cannot flip now: ${stuck}`));
  return plain("p", explained(text), why);
}
