"""The record of a game: its deals, actions and rulings, so that it replays without a lexicon."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kiitos.game.actions import Action, Decision, Resign
from kiitos.game.state import Game
from kiitos.plumbing.fields import Fields, Json, action_fields, field, plain, read_action
from kiitos.rules import RuleError, Rules
from kiitos.storage.journal import Journal, Saved
from kiitos.storage.saved_lines import checked_names, read_rules, rules_fields
from kiitos_lexicon.errors import InputError, typed
from kiitos_lexicon.files import FilePath

KIND = "kiitos-game"
SIT = "sit"  # The verb of a line that gives a seat to a phone. It is no move.


@dataclass(frozen=True)
class Seat:
    """A player's name and, unless they are a person, the name of the `bot` that plays."""

    name: str
    bot: str | None = None


@dataclass(frozen=True)
class Record:
    """A saved game. Its moves are checked when it is replayed, by `game` or `replay`."""

    seats: tuple[Seat, ...]
    rules: Rules
    seed: str
    saved: Saved

    @classmethod
    def read(cls, path: FilePath) -> "Record":
        """The record in a file. One that cannot be read raises a `RecordError`."""
        return cls.of(Saved.read(path, KIND))

    @classmethod
    def of(cls, saved: Saved) -> "Record":
        """The record in a file that has already been read."""
        with saved.header() as header:
            seats, rules = read_seats(header), read_rules(header)
            Game(len(seats), rules)  # Refuses a table that cannot play.
            return cls(seats, rules, field(header, "seed", str), saved)

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, in seat order."""
        return tuple(seat.name for seat in self.seats)

    def new_game(self) -> Game:
        """A game for these players and rules, in which nothing has happened yet."""
        return Game(len(self.seats), self.rules)

    def replay(self, game: Game) -> Iterator[Action]:
        """Check and apply each action to a new game, yielding once it has been applied."""
        for number in self.saved.entries:
            with self.saved.entry(number) as fields:
                if fields.get("do") == SIT:
                    continue
                action: Action = read_action(fields, Action)
                awaited = None if isinstance(action, Resign) else game.decision
                if awaited and fields.get("player") != awaited.player:
                    raise RuleError(f"the {awaited.step} is not this player's to decide")
                game.apply(action)
            yield action

    def game(self) -> Game:
        """The game as the record leaves it."""
        game = self.new_game()
        for _ in self.replay(game):
            pass
        return game


@typed
def save_game(path: FilePath, game: Game, seats: Sequence[Seat], seed: int | str = "") -> None:
    """Write a game so far to a new file."""
    if len(checked_names(seat.name for seat in seats)) != game.players:
        raise InputError(f"this game has {game.players} players: give a Seat for each")
    lines = (line(*move) for move in game.history)
    Journal.create(path, KIND, header(seats, game.rules, seed), lines).close()


def header(
    seats: Sequence[Seat], rules: Rules, seed: int | str, lexicon_name: str | None = None
) -> Fields:
    return {
        "players": plain(tuple(seats)),
        "seed": str(seed),
        "rules": rules_fields(rules),
        "lexicon": lexicon_name,
    }


def line(decision: Decision, action: Action) -> Json:
    player = {} if decision.player is None else {"player": decision.player}
    return {**player, **action_fields(action)}


def read_seats(header: Fields) -> tuple[Seat, ...]:
    seats = field(header, "players", tuple[Seat, ...])
    names = checked_names(seat.name for seat in seats)
    return tuple(map(Seat, names, (seat.bot for seat in seats)))
