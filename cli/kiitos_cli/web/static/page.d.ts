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
