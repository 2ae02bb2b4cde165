// How messages, numbers, rules and actions are put into words.

/** @param {string} text One of the page's own words, or a message. Never a player's word. */
export const capitalised = (text) => text.replace(/^[a-z]/, (first) => first.toUpperCase());

/** @param {string} message */
export const sentence = (message) => capitalised(message) + (/[.!?…]$/.test(message) ? "" : ".");

/** @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {Sheet} game */
export const namesOf = (game) => game.players.map(({ name }) => name);

/**
 * The seasonings and the dictionary in force, in a line.
 * @param {State} room
 */
export const wordSummary = ({ in_force, rulebook, lexicon, unusual_deck }) =>
  [
    labels(rulebook.seasonings, in_force.seasonings).join(", ") || "No seasonings",
    `${labels(rulebook.vocabularies, [in_force.vocabulary])} (${lexicon})`,
    ...(unusual_deck ? ["Own deck"] : []),
  ].join(" · ");

/**
 * @param {RuleText[]} texts
 * @param {string[]} names
 */
export const labels = (texts, names) =>
  texts.filter(({ name }) => names.includes(name)).map(({ label }) => label);

/**
 * What an entry would do, before the service has told its story.
 * @param {Action} entry
 * @param {Game} game
 */
export function described(entry, game) {
  const names = namesOf(game);
  const name = names[entry.player];
  /** @type {Record<string, () => string>} */
  const phrases = {
    score: () => `${name} scores ${counted(entry.cards, "card")}`,
    "pick-up": () => `${name} picks up ${counted(entry.cards, "card")}`,
    challenge: () => `${names[entry.challenger]} challenges “${entry.word}”`,
    flip: () => `Flip the ${entry.rule_card} card`,
    "end-round": () => `End ${game.round}`,
    "choose-leader": () => `${names[entry.leader]} leads`,
    join: () => `${entry.name} joins`,
    leave: () => `${name} leaves`,
    agree: () => "Change the rules",
    undo: () => `Undo: ${game.to_undo}`,
    redo: () => `Redo: ${game.to_redo}`,
    fix: () => `Change entry ${entry.number}`,
    insert: () => `Add entry ${entry.after + 1}`,
    drop: () => `Remove entry ${entry.number}`,
    rename: () => `Rename ${name}`,
  };
  return phrases[entry.do]();
}
