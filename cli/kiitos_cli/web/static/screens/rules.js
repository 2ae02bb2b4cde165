// The rules in force, as Judge, Hints and the score pad show them.

import { book, bookOrTell, mustWait } from "../booking.js";
import { attempt, confirm, form, tellRefusal } from "../dialogs.js";
import { button, element, plain } from "../dom.js";
import { Draft, NUMBER } from "../fields.js";
import { send } from "../outbox.js";
import { settledRoom } from "../question.js";
import { explained, howToPlay, seasoningChanges, wordRuleFields } from "../rulebook.js";
import { gameInPlay, state } from "../state.js";
import { capitalised, sentence, wordSummary } from "../wording.js";

export function rulesInForce() {
  const { room } = state;
  if (!room) return plain("p.quiet.awaited-rules", "Fetching the rules…");
  const game = gameInPlay();
  const scorer = game?.players[game.must_flip ?? -1];
  const isFlipDue = Boolean(scorer);
  return [
    element(
      "div.rule-cards",
      { role: "group", "aria-label": "Rule cards", class: isFlipDue && "due" },
      room.rule_cards.map(ruleCard),
    ),
    plain(
      "div.rule-line",
      plain(
        "p.quiet",
        scorer ? plain("b", `Tap the card that ${scorer.name} flips.`) : wordSummary(room),
      ),
      button("How to play", () => howToPlay(room.rulebook), { class: "small" }),
      button("Rules", () => changeRules(room), { class: "small", disabled: isFlipDue }),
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
    if (!(await confirm(`${label} out of turn?`, plain("p", why), "Flip it"))) return;
  }
  return bookOrTell({ do: "flip", rule_card: name }, game);
}

/** @param {State} room */
function changeRules(room) {
  const game = gameInPlay();
  const draft = new Draft(() => ({ ...state.room?.in_force }));
  const fields = () => [
    plain(
      "p.quiet",
      game ? "They hold from here on, on every phone." : "They hold on every phone.",
    ),
    !game && draft.labelledBox("min_length", "Minimum length", NUMBER),
    wordRuleFields(draft, room.rulebook),
    plain("h3.quiet", "Rule cards: tap one on the page to flip it"),
    room.rulebook.rule_cards.map(cardText),
    room.unusual_deck && plain("p.quiet", `Deck: ${room.unusual_deck}`),
  ];
  // Only what was changed is sent, so that another phone's changes stay.
  return form("Rules", fields, "Save the rules", async () => {
    const { typed } = draft;
    if (Object.keys(typed).length === 0) return true;
    const changes = { ...seasoningChanges(draft), vocabulary: typed.vocabulary };
    if (game) return book({ do: "agree", ...changes }, game);
    const length = "min_length" in typed && {
      min_length: draft.number("min_length", "Minimum length"),
    };
    return send({ name: "rules", fields: { ...changes, ...length }, label: "Change the rules" });
  });
}

/** @param {RuleText} text */
function cardText(text) {
  const stuck = state.room?.rule_cards.find(({ name }) => name === text.name)?.stuck;
  return plain(
    "p",
    explained(text),
    stuck && plain("small", sentence(`It cannot flip now: ${stuck}`)),
  );
}
