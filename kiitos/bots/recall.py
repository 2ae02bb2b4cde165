"""What comes to the mind of a bot that plays like a person: a few words, and recent events."""

from bisect import bisect_right
from itertools import accumulate
from random import Random
from typing import TypeVar

from kiitos.bots.wordbook import Wordbook
from kiitos.game import View, events
from kiitos.placement import Play

_Event = TypeVar("_Event")

_EVENTS_REMEMBERED = 1200  # A whole game of three rounds, and a bound on the cost of longer ones.
_DRAWN_FOR_EACH = 3


def remembered(view: View, kind: type[_Event]) -> list[_Event]:
    """The recent events of one kind. They come from the view, so a resumed game has them too."""
    return [event for event in view.events[-_EVENTS_REMEMBERED:] if isinstance(event, kind)]


def already_named(view: View) -> set[str]:
    return {event.target for event in remembered(view, events.Named)}


def recalled(
    plays: list[Play], view: View, book: Wordbook, count: int, rng: Random
) -> list[tuple[Play, str]]:
    """Up to `count` words for these plays, each with its play: the shortest of a random draw.

    A word that has been named in this game is recalled only when the draw holds no other.
    """
    # The old target cannot be named, and may be drawn once for each play that fits it.
    spare = sum(view.rules.mode.fits(play.table, view.target or "") for play in plays)
    drawn = _drawn(plays, book, count * _DRAWN_FOR_EACH + spare, rng)
    allowed = [(play, word) for play, word in drawn if word != view.target]
    stale = already_named(view)
    fresh = [(play, word) for play, word in allowed if word not in stale]
    return sorted(fresh or allowed, key=lambda naming: len(naming[1]))[:count]


def _drawn(plays: list[Play], book: Wordbook, count: int, rng: Random) -> list[tuple[Play, str]]:
    """A fair sample of all the words for these plays, which spells out only those drawn."""
    shelves = [book.every_target(play.table) for play in plays]
    starts = [0, *accumulate(map(len, shelves))]
    drawn = []
    for number in rng.sample(range(starts[-1]), min(count, starts[-1])):
        shelf = bisect_right(starts, number) - 1
        drawn.append((plays[shelf], shelves[shelf][number - starts[shelf]]))
    return drawn
