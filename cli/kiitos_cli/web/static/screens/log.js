// The whole log, in which any entry can be changed, removed, or have another put before it.

import { book, bookOrTell, ruleCards } from "../booking.js";
import { chooseCount, dialog, form } from "../dialogs.js";
import { button, element, plain } from "../dom.js";
import { Draft, LETTERS, NUMBER, seats } from "../fields.js";
import { isSaving } from "../state.js";
import { PileCount } from "./piles.js";

/** @type {[string, string][]} */
const KINDS = [
  ["score", "Kiitos!"],
  ["pick-up", "Pick up"],
  ["challenge", "Challenge"],
  ["flip", "Flip a rule card"],
  ["choose-leader", "Choose the leader"],
  ["end-round", "End the round"],
];

/** @param {Game} game */
export function log(game) {
  const steps = [...game.entries].reverse();
  return plain(
    "ol.log",
    steps.map((step, place) =>
      element(
        "li",
        { key: `${step.number} ${step.story}` },
        step.round !== steps[place - 1]?.round && plain("h3.quiet", step.round),
        button(
          [plain("span.quiet", `${step.number} `), plain("span", step.story)],
          () => mend(step, game),
          {
            disabled: isSaving(),
          },
        ),
      ),
    ),
  );
}

/**
 * Overrules a step's ruling, or takes its fifth card, however long ago it was booked.
 * @param {Offer} offer
 * @param {LogLine} step
 * @param {Game} game
 */
export async function takeOffer(offer, step, game) {
  const cards = offer.needs_cards
    ? await chooseCount(`${offer.label}: how many cards were on the table?`, 1)
    : null;
  if (cards === undefined) return;
  await bookOrTell({ do: "insert", after: step.number, entry: { do: offer.do, cards } }, game);
}

/**
 * @param {LogLine} step
 * @param {Game} game
 */
async function mend(step, game) {
  const { number } = step;
  const isEditable = KINDS.some(([kind]) => kind === step.entry.do);
  /** @type {(() => unknown) | undefined} */
  const chosen = await dialog(`Entry ${number}`, (answer) => {
    /**
     * @param {string} label
     * @param {() => unknown} action
     */
    const option = (label, action) => button(label, () => answer(action));
    return [
      plain("p", step.story),
      step.offers.map((offer) => option(offer.label, () => takeOffer(offer, step, game))),
      isEditable &&
        option("Change it", () =>
          edit(`Change entry ${number}`, step, step.entry, { do: "fix", number }, game),
        ),
      option("Remove it", () => bookOrTell({ do: "drop", number }, game)),
      option("Add an entry before it", () =>
        edit(
          `Add an entry before ${number}`,
          step,
          { do: "score" },
          { do: "insert", after: number - 1 },
          game,
        ),
      ),
    ];
  });
  await chosen?.();
}

/**
 * @param {string} title
 * @param {LogLine} step Whose players and piles the new entry goes by.
 * @param {Action} start What the form shows at first.
 * @param {Action} mend The mend that is to carry the new entry.
 * @param {Game} game
 */
function edit(title, step, start, mend, game) {
  const usual = {
    player: 0,
    leader: 0,
    challenger: 0,
    setter: 1,
    rule_card: ruleCards()[0][0],
    flipped: null,
  };
  const draft = new Draft(() => ({ ...usual, word: "", cards: "", ...start }));
  const piles = new PileCount(step.players, () => step.piles, start);
  const following = mend.do === "fix" ? game.entries[step.number] : step;
  const flipFollows = !following || following.entry.do === "flip";
  const mayFlip = () =>
    game.rules.full && draft.values.do === "score" && !(flipFollows && mend.do === "fix");
  /** @type {[string | null, string][]} */
  const flips = [[null, flipFollows ? "The flip in the next entry" : "Choose one"], ...ruleCards()];
  const fields = () => [
    draft.list("do", "Entry", KINDS),
    draft.values.do === "end-round" ? piles.fields() : entryFields(draft, step, game),
    mayFlip() && draft.list("flipped", "Card flipped after it", flips),
  ];
  return form(title, fields, "Save the entry", () => {
    const entry = draft.values.do === "end-round" ? piles.entry() : entryOf(draft, start);
    const flipped = mayFlip() ? draft.values.flipped : null;
    if (mayFlip() && !flipped && !flipFollows) throw new Error("say which card was flipped");
    return book({ ...mend, entry }, game, { flipped });
  });
}

/**
 * @param {Draft} draft
 * @param {LogLine} step
 * @param {Game} game
 */
function entryFields(draft, step, game) {
  const players = seats(step.players);
  switch (draft.values.do) {
    case "challenge":
      return [
        draft.list("challenger", "Challenger", players),
        draft.list("setter", "Named by", players),
        draft.labelledBox("word", "Word", LETTERS),
        game.rules.bluff_takes_table && draft.labelledBox("cards", "Cards on the table", NUMBER),
      ];
    case "flip":
      return draft.list("rule_card", "Rule card", ruleCards());
    case "choose-leader":
      return draft.list("leader", "Leader", players);
    default:
      return [draft.list("player", "Player", players), draft.labelledBox("cards", "Cards", NUMBER)];
  }
}

/**
 * The service reads only the fields that the entry's kind has.
 * @param {Draft} draft
 * @param {Action} start
 * @returns {Action}
 */
function entryOf(draft, start) {
  const { values } = draft;
  const hasCards =
    ["score", "pick-up"].includes(values.do) || (values.do === "challenge" && values.cards !== "");
  const cards = hasCards ? draft.number("cards", "Cards") : null;
  // A scored word is only for the log, and goes if its length is no longer the count.
  const keepsWord = values.do === "challenge" || (start.do === "score" && cards === start.cards);
  return { ...values, do: values.do, cards, word: keepsWord ? values.word : "" };
}
