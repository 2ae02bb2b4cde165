"""A game of Kettii that can be saved: who sits where, then every roll and every move.

This module alone takes from `kiitos`, whose storage keeps every kind of saved game.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Self

from kettii.board import HOME
from kettii.bots import BOTS
from kettii.game import FACES, Game, KettiiError, Variants
from kiitos import InputError
from kiitos.game.records import Seat, read_seats
from kiitos.game.seating import seats_of, seed_or_chance
from kiitos.history.summaries import Summary
from kiitos.plumbing.fields import Fields, Json, action_fields, field, filled, plain, read_action
from kiitos.plumbing.messages import not_one_of
from kiitos.storage.journal import Journal, Saved, as_json
from kiitos_lexicon.errors import typed
from kiitos_lexicon.files import FilePath

KIND = "kettii-game"


@dataclass(frozen=True)
class Roll:
    first: int
    second: int

    def made(self, game: Game) -> Game:
        return game.roll(self.first, self.second)


@dataclass(frozen=True)
class Move:
    piece: int
    die: int

    def made(self, game: Game) -> Game:
        return game.move(self.piece, self.die)


class Race:
    """`steps` are the rolls and moves that led from `start` to `game`, the position now."""

    def __init__(self, seats: Sequence[Seat], seed: str, start: Game) -> None:
        self.seats, self.seed = tuple(seats), seed
        self.start = self.game = start
        self.steps: list[Roll | Move] = []
        self.names = [seat.name for seat in seats]

    @classmethod
    @typed
    def new(
        cls,
        players: Iterable[str],
        *,
        seed: int | str | None = None,
        variants: Variants = Variants(),
    ) -> Self:
        """A player is a name, `bot:smart` or `bot:random`. The seed chooses who starts."""
        seats, chance = seats_of(players, BOTS, "smart"), seed_or_chance(seed)
        first = Random(chance).randrange(len(seats))
        with kettii_errors():
            return cls(seats, chance, Game.new(len(seats), first=first, variants=variants))

    @classmethod
    def read(cls, path: FilePath) -> Self:
        """A saved game, with every step checked."""
        return cls.replay(Saved.read(path, KIND))

    @classmethod
    def from_json(cls, data: Fields) -> Self:
        """The race that `to_json` wrote, with every step checked."""
        return cls.replay(Saved.from_json(data, KIND))

    @classmethod
    def replay(cls, saved: Saved) -> Self:
        """As `read`, for a file that has already been read."""
        with saved.header() as header, kettii_errors():
            seats = read_seats(header)
            if strangers := {seat.bot for seat in seats} - {None, *BOTS}:
                raise not_one_of("bot", strangers.pop(), ", ".join(BOTS))
            first, variants = field(header, "first", int), filled(Variants, header)
            start = Game.new(len(seats), first=first, variants=variants)
            race = cls(seats, field(header, "seed", str), start)
        for number in saved.entries:
            with saved.entry(number) as fields, kettii_errors():
                race._apply(read_action(fields, Roll | Move))
        return race

    def save(self, path: FilePath) -> None:
        """Write the game so far to a new file, which `kiitos kettii play --resume` takes."""
        Journal.create(path, KIND, self.header(), map(action_fields, self.steps)).close()

    def to_json(self) -> Json:
        """The whole race as plain data. It holds the seed, which foretells the dice."""
        return as_json(KIND, self.header(), map(action_fields, self.steps))

    def header(self) -> Fields:
        """The first line of its saved game."""
        players, variants = plain(self.seats), plain(self.game.variants)
        return {"players": players, "seed": self.seed, "first": self.start.player, **variants}

    def summary(self) -> Summary:
        """Its totals are the pieces that each player has brought home."""
        home = tuple(pieces.count(HOME) for pieces in self.game.positions)
        winners = () if self.game.winner is None else (self.game.winner,)
        return Summary(KIND, tuple(self.names), home, winners, len(self.steps))

    def luck(self) -> Random:
        """The chance for the next step. It depends on the seed, so a resumed game goes on alike."""
        return Random(f"{self.seed} step {len(self.steps)}")

    def roll(self) -> tuple[int, int]:
        """Roll for the player whose turn it is, and return the two dice."""
        first, second = self.luck().choices(FACES, k=2)
        self._apply(Roll(first, second))
        return first, second

    def move(self, piece: int, die: int) -> None:
        """Move a piece by the unused die that shows `die`. An illegal move changes nothing."""
        self._apply(filled(Move, {"piece": piece, "die": die}))

    def _apply(self, step: Roll | Move) -> None:
        self.game = step.made(self.game)
        self.steps.append(step)


@contextmanager
def kettii_errors() -> Iterator[None]:
    try:
        yield
    except KettiiError as error:
        raise InputError(str(error)) from error
