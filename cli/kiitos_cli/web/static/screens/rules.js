// The rules in force, as Judge, Hints and the score pad show them.

import { book, bookOrTell } from "../booking.js";
import { attempt, confirm, form } from "../dialogs.js";
import { button, element, plain } from "../dom.js";
import { Draft, NUMBER, wordRuleFields } from "../fields.js";
import { send } from "../outbox.js";
import { settledRoom } from "../question.js";
import { gameInPlay, state } from "../state.js";
import { capitalised, seasoningName, vocabularyName } from "../wording.js";

export function rulesInForce() {
  const { room } = state;
  if (!room) return plain("p.quiet.awaited-rules", "Fetching the rules…");
  const game = gameInPlay();
  const scorer = game?.players[game.must_flip ?? -1];
  const isFlipDue = Boolean(scorer);
  const { seasonings, vocabulary } = room.in_force;
  const summary = [
    seasonings.map(seasoningName).join(", ") || "No seasonings",
    `${vocabularyName(vocabulary)} (${room.lexicon})`,
    ...(room.unusual_deck ? ["Own deck"] : []),
  ];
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
        scorer ? plain("b", `Tap the card that ${scorer.name} flips.`) : summary.join(" · "),
      ),
      button("Rules", () => changeRules(room), { class: "small", disabled: isFlipDue }),
    ),
  ];
}

/** @param {ShownRuleCard} card */
function ruleCard(card) {
  const label = [
    plain("small", card.locked ? `${card.name}, locked ` : `${card.name} `),
    plain("b", capitalised(card.side)),
  ];
  return button(label, () => flip(card), {
    disabled: !card.flipped || !settledRoom(),
    "aria-pressed": String(card.turned),
  });
}

/** @param {ShownRuleCard} card */
async function flip({ name, flipped }) {
  const game = gameInPlay();
  const label = `Flip the ${name} card`;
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
    wordRuleFields(draft, room.choices),
    room.unusual_deck && plain("p.quiet", `Deck: ${room.unusual_deck}`),
  ];
  return form("Rules", fields, "Save the rules", async () => {
    if (Object.keys(draft.typed).length === 0) return true;
    const { seasonings, vocabulary } = draft.values;
    if (game) return book({ do: "agree", seasonings, vocabulary }, game);
    const min_length = draft.number("min_length", "Minimum length");
    return send({
      name: "rules",
      fields: { ...draft.typed, min_length },
      label: "Change the rules",
    });
  });
}
