// The JSON of kiitos.service, as far as the page reads it. Only the type checker loads this file.

type Fields = Record<string, unknown>;

/** An entry or a mend, as `game/entries` takes it. Players are seat numbers. */
type Entry = { do: string } & Record<string, any>;

interface Rules {
  min_length: number;
  double: boolean;
  super_kiitos: boolean;
  seasonings: string[];
  full: boolean;
  rounds: number;
  tiebreak: boolean;
  bluff_takes_table: boolean;
  vocabulary: string;
  deck: string;
}

interface RuleCard {
  name: string;
  side: string;
  turned: boolean;
  locked: boolean;
  flipped: Partial<Rules> | null;
}

interface Piles {
  positive: number;
  negative: number;
}

interface Player extends Piles {
  name: string;
  score: number;
  total: number;
}

interface Sheet {
  id: string;
  players: Player[];
  round: string;
  rounds: number[][];
  winners: number[];
  outlook: string;
  rematch_rules: Rules;
}

interface Offer {
  do: string;
  label: string;
  needs_cards: boolean;
}

interface Step {
  number: number;
  round: string;
  story: string;
  entry: Entry;
  players: string[];
  piles: Piles[];
  offers: Offer[];
}

interface News {
  revision: number;
  ticket: string | null;
  story: string;
}

interface Game extends Sheet {
  revision: number;
  rules: Rules;
  challenge_cards: number;
  leader: number | null;
  must_flip: number | null;
  may_book: boolean;
  may_join: boolean;
  may_leave: boolean;
  to_undo: string | null;
  to_redo: string | null;
  entries: Step[];
  news: News[];
}

interface Room {
  version: string;
  lexicon: string;
  in_force: Rules;
  next_rules: Rules;
  unusual_deck: string | null;
  rule_cards: RuleCard[];
  choices: { seasonings: string[]; vocabularies: string[] };
  house_version: string | null;
  notes: string[];
  replaced: string | null;
  game: Game | null;
  story?: string;
}

interface Verdict {
  word: string;
  capitals: string;
  valid: boolean;
  reason: string | null;
  headline: string;
  detail: string;
  close_call: boolean;
  lexicon: string;
  meanings: { headword: string; part_of_speech: string; definition: string; source: string }[];
  link: string | null;
  suggestions: string[];
  may_challenge: boolean;
  house_offer: "allow" | "ban" | "forget" | null;
}

interface Move {
  capitals: string;
  position: number;
  target: string;
  suggestions: { word: string; vocabulary: string; finishable: boolean }[];
}

interface Hint {
  action: "lead" | "follow" | "change" | "pick-up";
  moves: Move[];
  otherwise?: Move[];
  notes?: string[];
  taken_back?: boolean;
}

interface PastGames {
  games: (Sheet & { played: number })[];
  unreadable: string[];
  total: number;
}

interface HouseWord {
  word: string;
  capitals: string;
  ruling: "allow" | "ban";
}
