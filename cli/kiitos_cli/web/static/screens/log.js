// The whole log, in which any entry can be changed, removed, or have another put before it.

import { book, bookOrTell, ruleCards } from "../booking.js";
import { choose, chooseCount, form } from "../dialogs.js";
import { element, plain } from "../dom.js";
import { Draft, LETTERS, NUMBER, seats } from "../fields.js";
import { button } from "../parts.js";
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
const BLANK = {
  player: 0,
  leader: 0,
  challenger: 0,
  setter: 1,
  word: "",
  cards: "",
  flipped: null,
};

/** @param {Game} game */
export function log(game) {
  const steps = [...game.entries].reverse();
  const items = steps.map((step, place) => {
    const label = [plain("span.quiet", `${step.number} `), plain("span", step.story)];
    return element(
      "li",
      { key: `${step.number} ${step.story}` },
      step.round !== steps[place - 1]?.round && plain("h3.quiet.small", step.round),
      button(label, () => mend(step, game), { disabled: isSaving() }),
    );
  });
  return plain("ol.log", items);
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
  const change = () => edit(step, step.entry, { do: "fix", number }, game);
  const remove = () => bookOrTell({ do: "drop", number }, game);
  const add = () => edit(step, { do: "score" }, { do: "insert", after: number - 1 }, game);
  /** @type {[() => unknown, string][]} */
  const mends = step.offers.map((offer) => [() => takeOffer(offer, step, game), offer.label]);
  if (KINDS.some(([kind]) => kind === step.entry.do)) mends.push([change, "Change it"]);
  mends.push([remove, "Remove it"], [add, "Add an entry before it"]);
  const chosen = await choose(`Entry ${number}`, mends, { above: plain("p", step.story) });
  await chosen?.();
}

/**
 * @param {LogLine} step Whose players and piles the new entry goes by.
 * @param {Action} start What the form shows at first.
 * @param {Action} mend The mend that is to carry the new entry.
 * @param {Game} game
 */
function edit(step, start, mend, game) {
  const title = `${mend.do === "fix" ? "Change entry" : "Add an entry before"} ${step.number}`;
  const draft = new Draft(() => ({ ...BLANK, rule_card: ruleCards()[0][0], ...start }));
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
