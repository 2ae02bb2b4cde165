// The page's own types. Those of the service are generated into service.d.ts.

type Fields = Record<string, unknown>;

/** An entry or a mend, as `game/entries` takes it. Players are seat numbers. */
type Action = { do: string } & Record<string, any>;

/** What a score sheet is drawn from: the game on the pad, or a past one. */
type Sheet = Game | PastGame;

/** The page asks for every extra. */
type FullVerdict = Required<Verdict>;
type FullMove = Required<Move>;
type FullHint = Omit<Moves, "moves" | "otherwise"> & { moves: FullMove[]; otherwise?: FullMove[] };

/** What each question that a screen asks is answered with. */
interface Answers {
  judge: FullVerdict;
  hint: FullHint;
  house: HouseList;
  games: PastGames;
  stats: Stats;
  matches: Lobby;
  "matches/hint": Counsel;
  "matches/review": Decisions;
}

/** A description of an element. An element whose `key` attribute changes is made anew. */
type Sketch = { tag: string; attributes: Attributes; children: Child[] };
type Attributes = Record<string, any>;
type Child = Sketch | string | number | false | null | undefined | Child[];

/** A change that the service has yet to acknowledge. */
interface Job {
  /** The call. */
  name: string;
  fields: Record<string, any>;
  /** What it does, for people. */
  label: string;
  /** For an entry, who sat where when it was made. */
  seating?: string;
  /** Whether it is sure to leave every verdict as it is. */
  keepsRulings?: boolean;
}
type QueuedJob = Job & { id: string; made: number };
