"""A saved game of Kettii: who sits where, then every roll and every move."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from kettii import BOTS, Game, KettiiError, Variants
from kiitos import InputError
from kiitos.encoding import read_action
from kiitos.fields import Fields, field
from kiitos.game import Seat
from kiitos.game.records import read_seats
from kiitos.storage.journal import Saved
from kiitos.text import not_one_of

KIND = "kettii-game"


@dataclass(frozen=True)
class Roll:
    first: int
    second: int


@dataclass(frozen=True)
class Move:
    piece: int
    die: int


@dataclass
class Race:
    seats: Sequence[Seat]
    seed: str
    game: Game
    steps: int = 0

    @classmethod
    def replay(cls, saved: Saved) -> "Race":
        with saved.header() as header, kettii_errors():
            seats = read_seats(header)
            if strangers := {seat.bot for seat in seats} - {None, *BOTS}:
                raise not_one_of("bot", strangers.pop(), ", ".join(BOTS))
            variants = Variants(**{name: field(header, name, bool) for name in vars(Variants())})
            game = Game.new(len(seats), first=field(header, "first", int), variants=variants)
            race = cls(seats, field(header, "seed", str), game)
        for number in saved.entries:
            with saved.entry(number) as fields, kettii_errors():
                race.apply(read_action(fields, Roll | Move))
        return race

    def header(self) -> Fields:
        """Of a race that has not begun."""
        players = [vars(seat) for seat in self.seats]
        first, variants = self.game.player, vars(self.game.variants)
        return {"players": players, "seed": self.seed, "first": first, **variants}

    def apply(self, step: Roll | Move) -> None:
        if isinstance(step, Roll):
            self.game = self.game.roll(step.first, step.second)
        else:
            self.game = self.game.move(step.piece, step.die)
        self.steps += 1


@contextmanager
def kettii_errors() -> Iterator[None]:
    try:
        yield
    except KettiiError as error:
        raise InputError(str(error)) from error
