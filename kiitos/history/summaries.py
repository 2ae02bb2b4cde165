"""A saved game at a glance, for a list of past games."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from kiitos.explanations import listed
from kiitos.game.records import KIND as GAME
from kiitos.game.records import Record
from kiitos.game.state import Game
from kiitos.plumbing.fields import Json
from kiitos.referee.book import KIND as TABLE
from kiitos.referee.book import Referee
from kiitos.storage.journal import Saved
from kiitos_lexicon.errors import KiitosError

_Read = TypeVar("_Read")


def readable(
    paths: Iterable[str], read: Callable[[str], _Read], faults: list[str]
) -> Iterator[_Read]:
    """A damaged file spoils no other: it is left out, and its fault is added to `faults`."""
    for path in paths:
        try:
            yield read(path)
        except (KiitosError, OSError) as error:
            faults.append(str(error))


@dataclass(frozen=True)
class Summary:
    """`totals` are of finished rounds. `winners` are seats, and none until the game is over."""

    kind: str
    players: tuple[str, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    moves: int

    @classmethod
    def of(cls, saved: Saved) -> "Summary":
        """Of a game of Kiitos or a score pad. Every line is checked."""
        if saved.kind == TABLE:
            return cls.of_pad(Referee.replay(saved))
        record = Record.of(saved)
        return cls.of_game(record.game(), record.names)

    @classmethod
    def of_pad(cls, referee: Referee) -> "Summary":
        pad = referee.pad
        return cls(TABLE, pad.names, pad.sheet.totals, pad.winners, len(referee.steps))

    @classmethod
    def of_game(cls, game: Game, names: tuple[str, ...]) -> "Summary":
        return cls(GAME, names, game.sheet.totals, game.winners, len(game.history))

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def outcome(self) -> str:
        names = [self.players[seat] for seat in self.winners]
        return f"{listed(names)} won" if names else "unfinished"

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "players": list(self.players),
            "totals": list(self.totals),
            "winners": list(self.winners),
            "finished": self.finished,
        }
