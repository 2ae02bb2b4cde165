// Generated from the service's types by `make types`. Do not edit.

type ServiceJson =
  | "lead"
  | "follow"
  | "change"
  | "pick-up"
  | Board
  | BookEntry
  | CardMove
  | Chair
  | Choice
  | Choices
  | Contested
  | Counsel
  | Decision
  | Decisions
  | Defined
  | DeleteGame
  | Ending
  | Entry
  | Found
  | Game
  | Healthy
  | HouseList
  | HouseWord
  | ImportGame
  | ImportHouse
  | Imported
  | JudgeWords
  | Lobby
  | LogLine
  | MakeMove
  | MatchScreen
  | MatchSheet
  | Meaning
  | Moment
  | Move
  | Moves
  | NewGame
  | NewMatch
  | NewWord
  | News
  | Offer
  | PastGame
  | PastGames
  | Piles
  | Player
  | PlayerStats
  | Ready
  /**
   * Why a word is refused.
   */
  | (
      | "not-letters"
      | "hyphenated"
      | "contraction"
      | "too-short"
      | "banned"
      | "proper-noun"
      | "abbreviation"
      | "acronym"
      | "unknown"
      | "obscure"
      | "does-not-fit"
      | "already-complete"
    )
  | Refusal
  | ResumeGame
  | Revised
  /**
   * One of the three two-sided cards that set the rules.
   */
  | ("length" | "scoring" | "direction")
  | RuleOnWord
  | RuleText
  | Rulebook
  | Rules
  /**
   * An optional rule that a table may add to the game.
   */
  | ("seconds" | "completus" | "flip" | "squeezed-in" | "open-squeeze")
  | Seated
  | Seen
  | SetRules
  | ShownRuleCard
  | SomeRules
  | Started
  | State
  | Stats
  | Suggestion
  | TakeSeat
  | TextFile
  | Told
  | Turn
  | Verdict
  | Verdicts
  /**
   * How many words a player knows. Each holds all of those before it.
   */
  | ("basic" | "common" | "large" | "all");

/**
 * The `table` and the `target` in capitals. `laid` is the index of a card just laid.
 */
interface Board {
  table: string[];
  laid: number | null;
  target: string | null;
  setter: number | null;
}
interface BookEntry {
  game: string;
  ticket: string;
  entry: {
    [k: string]: unknown;
  };
  revision: number;
  noticed?: number | null;
  sender?: string | null;
  round?: number | null;
  flipped?: string | null;
  drop_extra?: boolean;
}
/**
 * A way to play a `card` from the hand, or with none to name a word for the table as it is.
 *
 * With `asks`, the action needs a `target`. `instead` is for a leader who can think of none.
 */
interface CardMove {
  label: string;
  action: {
    [k: string]: unknown;
  };
  card: string | null;
  table: string[];
  position: number | null;
  asks: string | null;
  instead: Choice | null;
}
/**
 * `action` is as `matches/moves` takes it.
 */
interface Choice {
  label: string;
  action: {
    [k: string]: unknown;
  };
}
/**
 * `bot` is a level, or null for a person. `taken` tells whether a phone has the seat.
 */
interface Chair {
  bot: string | null;
  taken: boolean;
  resigned: boolean;
}
interface Choices {
  /**
   * Items: An optional rule that a table may add to the game.
   */
  seasonings: ("seconds" | "completus" | "flip" | "squeezed-in" | "open-squeeze")[];
  /**
   * Items: How many words a player knows. Each holds all of those before it.
   */
  vocabularies: ("basic" | "common" | "large" | "all")[];
}
interface Contested {
  challenger: number;
  setter: number;
  word: string;
  valid: boolean;
  cards: number | null;
}
interface Counsel {
  lines: string[];
}
interface Decision {
  position: string;
  advice: string;
  reason: string;
}
interface Decisions {
  decisions: Decision[];
}
/**
 * With no meanings, `link` is where to look the word up.
 */
interface Defined {
  word: string;
  meanings: Meaning[];
  link: string | null;
  meanings_error?: string;
}
/**
 * `form` says what the word is of the `headword`, such as its "plural", or is empty.
 */
interface Meaning {
  headword: string;
  part_of_speech: string;
  definition: string;
  source: string;
  name: boolean;
  offensive: boolean;
  form: string;
}
interface DeleteGame {
  id: string;
}
/**
 * The `bluffs` that went unchallenged, and the least familiar `words` that others named.
 */
interface Ending {
  bluffs: string[];
  words: NewWord[];
}
interface NewWord {
  word: string;
  meaning: Meaning | null;
}
/**
 * `do` is its verb, on which its other keys depend.
 */
interface Entry {
  do: string;
  player?: number;
  cards?: number | null;
  word?: string;
  challenger?: number;
  setter?: number;
  valid?: boolean;
  former?: string | null;
  /**
   * One of the three two-sided cards that set the rules.
   */
  rule_card?: "length" | "scoring" | "direction";
  positive?: (number | null)[];
  negative?: (number | null)[];
  leader?: number;
  name?: string;
  seat?: number | null;
  seasonings?: string[];
  vocabulary?: string;
}
/**
 * `total` counts all that fit, however few are listed. `define` adds each one's `meanings`.
 */
interface Found {
  words: string[];
  total: number;
  meanings?: {
    [k: string]: string | null;
  };
}
/**
 * `entries` is the whole log. `news`, `log` and `tickets` hold only the latest.
 */
interface Game {
  id: string;
  players: Player[];
  round: string;
  rounds: number[][];
  winners: number[];
  outlook: string | null;
  rematch_rules: Rules;
  revision: number;
  rules: Rules;
  locked:
    /**
     * One of the three two-sided cards that set the rules.
     */
    ("length" | "scoring" | "direction") | null;
  challenge_cards: number;
  leader: number | null;
  must_flip: number | null;
  may_take_fifth: number | null;
  may_book: boolean;
  may_join: boolean;
  may_leave: boolean;
  contested: Contested | null;
  to_undo: string | null;
  to_redo: string | null;
  entries: LogLine[];
  news: News[];
  log: string[];
  tickets: string[];
}
/**
 * `total` is of the finished rounds, and `score` is this round's so far.
 */
interface Player {
  name: string;
  positive: number;
  negative: number;
  score: number;
  total: number;
}
interface Rules {
  min_length: number;
  double: boolean;
  super_kiitos: boolean;
  seasonings: string[];
  full: boolean;
  rounds: number;
  tiebreak: boolean;
  bluff_takes_table: boolean;
  deck: string;
  vocabulary: string;
}
/**
 * An entry, with the `players` and `piles` that it was booked on.
 */
interface LogLine {
  number: number;
  round: string;
  story: string;
  entry: Entry;
  players: string[];
  piles: Piles[];
  offers: Offer[];
}
interface Piles {
  positive: number;
  negative: number;
}
/**
 * An entry that may still be put straight after another.
 */
interface Offer {
  do: string;
  label: string;
  needs_cards: boolean;
}
/**
 * What was booked, mended or undone to make a revision.
 */
interface News {
  revision: number;
  ticket: string | null;
  story: string;
}
interface Healthy {
  version: string;
}
interface HouseList {
  words: HouseWord[];
}
interface HouseWord {
  word: string;
  capitals: string;
  ruling: "allow" | "ban";
}
interface ImportGame {
  name?: string;
  text?: string | null;
  base64?: string | null;
  played?: number | null;
}
interface ImportHouse {
  name?: string;
  text?: string | null;
  base64?: string | null;
}
interface Imported {
  version: string;
  lexicon: string;
  rules: Rules;
  in_force: Rules;
  next_rules: Rules;
  unusual_deck: string | null;
  rule_cards: ShownRuleCard[];
  choices: Choices;
  rulebook: Rulebook;
  house_version: string | null;
  notes: string[];
  replaced: string | null;
  game: Game | null;
  story: string;
  id: string;
}
/**
 * `flipped` holds the rule that a flip would change, or is null, and `stuck` says why.
 */
interface ShownRuleCard {
  /**
   * One of the three two-sided cards that set the rules.
   */
  name: "length" | "scoring" | "direction";
  side: string;
  turned: boolean;
  locked: boolean;
  flipped: SomeRules | null;
  stuck: string | null;
}
/**
 * A rule left out has its default.
 */
interface SomeRules {
  min_length?: number;
  double?: boolean;
  super_kiitos?: boolean;
  seasonings?: string[];
  full?: boolean;
  rounds?: number;
  tiebreak?: boolean;
  bluff_takes_table?: boolean;
  deck?: string;
  vocabulary?: string;
}
/**
 * The rules in words. `switches` are those that are either on or off.
 */
interface Rulebook {
  how_to_play: RuleText[];
  rule_cards: RuleText[];
  switches: RuleText[];
  seasonings: RuleText[];
  vocabularies: RuleText[];
}
/**
 * `name` is what a request calls it.
 */
interface RuleText {
  name: string;
  label: string;
  line: string;
  example: string;
}
interface JudgeWords {
  min_length?: number | null;
  double?: boolean | null;
  super_kiitos?: boolean | null;
  seasonings?: string[] | null;
  full?: boolean | null;
  rounds?: number | null;
  tiebreak?: boolean | null;
  bluff_takes_table?: boolean | null;
  deck?: string | null;
  vocabulary?: string | null;
  super?: boolean | null;
  seasoning?: string[] | null;
  squeezed?: boolean | null;
  words: string[];
  table?: string | null;
  define?: boolean;
  suggest?: boolean;
  screen?: boolean;
}
/**
 * `opponents` are the levels of bot that are meant for people, the weakest first.
 */
interface Lobby {
  matches: MatchSheet[];
  opponents: string[];
}
/**
 * `played` is the time of its last move, in seconds since 1970.
 */
interface MatchSheet {
  id: string;
  players: Player[];
  round: string;
  rounds: number[][];
  winners: number[];
  outlook: string | null;
  rematch_rules: Rules;
  seats: Chair[];
  played: number;
}
interface MakeMove {
  id: string;
  token: string;
  revision: number;
  ticket: string;
  line?: string | null;
  action?: {
    [k: string]: unknown;
  } | null;
}
/**
 * All is in words and capitals. `turn` is null unless the match waits for this `seat`.
 *
 * `news` only grows, and tells of each seat that has been handed on.
 */
interface MatchScreen {
  id: string;
  players: Player[];
  round: string;
  rounds: number[][];
  winners: number[];
  outlook: string | null;
  rematch_rules: Rules;
  seats: Chair[];
  played: number;
  revision: number;
  seat: number | null;
  waiting_for: number | null;
  board: Board;
  hand: string[];
  deck: number;
  rule_cards: string[];
  story: Moment[];
  news: string[];
  notes: string[];
  turn: Turn | null;
  may_hint: boolean;
  ending: Ending | null;
}
/**
 * An event, and the board as it showed then. A challenge has `valid`, and any `meaning`.
 */
interface Moment {
  table: string[];
  laid: number | null;
  target: string | null;
  setter: number | null;
  number: number;
  event: string;
  text: string;
  valid: boolean | null;
  meaning: Meaning | null;
  lesson: string | null;
}
/**
 * `lessons` are the rules that bear on it.
 */
interface Turn {
  prompt: string;
  moves: CardMove[];
  choices: Choice[];
  lessons: string[];
}
/**
 * A card, its index in the resulting `table`, and the target after it.
 */
interface Move {
  card: string;
  position: number;
  table: string;
  target: string;
  suggestions?: Suggestion[];
  expected_points?: number;
  reason?: string;
  capitals?: string;
  target_capitals?: string;
  place?: string;
}
/**
 * A word worth naming. It is `finishable` if the deck has the cards to spell it.
 */
interface Suggestion {
  word: string;
  /**
   * How many words a player knows. Each holds all of those before it.
   */
  vocabulary: "basic" | "common" | "large" | "all";
  finishable: boolean;
}
/**
 * `target_valid` tells whether a challenge would fail.
 *
 * A search adds `declining_points`, and says in `closeness` if its first move is no clear choice.
 * With no hand given, `otherwise` holds the moves of a player who cannot follow.
 */
interface Moves {
  action: "lead" | "follow" | "change" | "pick-up";
  target_valid: boolean | null;
  moves: Move[];
  declining_points?: number;
  closeness?: string;
  otherwise?: Move[];
  notes?: string[];
  taken_back?: boolean;
}
interface NewGame {
  min_length?: number | null;
  double?: boolean | null;
  super_kiitos?: boolean | null;
  seasonings?: string[] | null;
  full?: boolean | null;
  rounds?: number | null;
  tiebreak?: boolean | null;
  bluff_takes_table?: boolean | null;
  deck?: string | null;
  vocabulary?: string | null;
  super?: boolean | null;
  seasoning?: string[] | null;
  squeezed?: boolean | null;
  players: string[];
  replacing?: string | null;
  ticket?: string | null;
}
interface NewMatch {
  min_length?: number | null;
  double?: boolean | null;
  super_kiitos?: boolean | null;
  seasonings?: string[] | null;
  full?: boolean | null;
  rounds?: number | null;
  tiebreak?: boolean | null;
  bluff_takes_table?: boolean | null;
  deck?: string | null;
  vocabulary?: string | null;
  super?: boolean | null;
  seasoning?: string[] | null;
  squeezed?: boolean | null;
  players: string[];
  ticket?: string | null;
}
/**
 * `played` is when its last entry was booked, in seconds since 1970.
 */
interface PastGame {
  id: string;
  players: Player[];
  round: string;
  rounds: number[][];
  winners: number[];
  outlook: string | null;
  rematch_rules: Rules;
  played: number;
}
/**
 * `games` are the score pads. `total` counts them all, and `total_matches` the matches.
 */
interface PastGames {
  games: PastGame[];
  matches: MatchSheet[];
  total_matches: number;
  unreadable: string[];
  total: number;
}
/**
 * A shared win counts for each. A challenge is won by one side and lost by the other.
 *
 * `best_words` are the longest that the player scored.
 */
interface PlayerStats {
  name: string;
  games: number;
  wins: number;
  average_score: number;
  challenges_won: number;
  challenges_lost: number;
  best_words: string[];
}
interface Ready {
  ready: boolean;
}
/**
 * `error` is one line that names the cause, and then the remedy.
 *
 * If a mend would end the game early, `extra_entries` counts those that `drop_extra` would drop.
 */
interface Refusal {
  error: string;
  extra_entries?: number;
}
interface ResumeGame {
  id: string;
  replacing?: string | null;
}
/**
 * `version` differs whenever anything that the phones share does.
 */
interface Revised {
  version: string;
}
interface RuleOnWord {
  word: string;
  ruling: string;
}
interface Seated {
  token: string;
}
/**
 * `view` is what the `seat` may know, or with none a spectator. `players` are the names.
 *
 * `reply` answers a line that is no move, such as `hint`.
 */
interface Seen {
  revision: number;
  waiting_for: number | null;
  finished: boolean;
  seat: number | null;
  players: string[];
  view: {
    [k: string]: unknown;
  };
  reply?: string[];
}
interface SetRules {
  min_length?: number | null;
  double?: boolean | null;
  super_kiitos?: boolean | null;
  seasonings?: string[] | null;
  full?: boolean | null;
  rounds?: number | null;
  tiebreak?: boolean | null;
  bluff_takes_table?: boolean | null;
  deck?: string | null;
  vocabulary?: string | null;
  super?: boolean | null;
  seasoning?: string[] | null;
  squeezed?: boolean | null;
  add?: string[] | null;
  remove?: string[] | null;
}
interface Started {
  id: string;
}
/**
 * All that the phones share. `rules` are those that the server was started with.
 */
interface State {
  version: string;
  lexicon: string;
  rules: Rules;
  in_force: Rules;
  next_rules: Rules;
  unusual_deck: string | null;
  rule_cards: ShownRuleCard[];
  choices: Choices;
  rulebook: Rulebook;
  house_version: string | null;
  notes: string[];
  replaced: string | null;
  game: Game | null;
}
/**
 * The most wins come first. `unfinished` counts the games that are left out for that reason.
 */
interface Stats {
  players: PlayerStats[];
  unfinished: number;
  unreadable: string[];
}
interface TakeSeat {
  id: string;
  seat: number;
  take_over?: boolean;
  ticket?: string | null;
}
interface TextFile {
  name: string;
  text: string;
}
/**
 * The state after a change, and the `story` of what it did.
 */
interface Told {
  version: string;
  lexicon: string;
  rules: Rules;
  in_force: Rules;
  next_rules: Rules;
  unusual_deck: string | null;
  rule_cards: ShownRuleCard[];
  choices: Choices;
  rulebook: Rulebook;
  house_version: string | null;
  notes: string[];
  replaced: string | null;
  game: Game | null;
  story: string;
}
/**
 * `define` adds the meanings and the link, `suggest` the suggestions, and `screen` the rest.
 */
interface Verdict {
  word: string;
  valid: boolean;
  is_word: boolean;
  reason:
    /**
     * Why a word is refused.
     */
    | (
        | "not-letters"
        | "hyphenated"
        | "contraction"
        | "too-short"
        | "banned"
        | "proper-noun"
        | "abbreviation"
        | "acronym"
        | "unknown"
        | "obscure"
        | "does-not-fit"
        | "already-complete"
      )
    | null;
  message: string;
  detail: string;
  close_call: boolean;
  offensive: boolean;
  vocabulary:
    /**
     * How many words a player knows. Each holds all of those before it.
     */
    ("basic" | "common" | "large" | "all") | null;
  lexicon: string;
  rules: SomeRules;
  headline: string;
  meanings?: Meaning[];
  meanings_error?: string;
  link?: string | null;
  suggestions?: string[];
  capitals?: string;
  may_challenge?: boolean;
  house_offer?: "allow" | "ban" | "forget" | null;
}
interface Verdicts {
  verdicts: Verdict[];
}
