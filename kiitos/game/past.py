"""The events so far, without copying them for every view."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from kiitos.game.events import Event


class Past(Sequence[Event]):
    """Behaves as a tuple of what a growing list now holds, and is made in constant time."""

    __slots__ = ("_events", "_length")

    def __init__(self, events: list[Event]) -> None:
        self._events, self._length = events, len(events)

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, at: int | slice) -> Any:
        places = range(self._length)
        if isinstance(at, slice):
            return tuple(map(self._events.__getitem__, places[at]))
        return self._events[places[at]]

    def __iter__(self) -> Iterator[Event]:
        return islice(self._events, self._length)

    def __reversed__(self) -> Iterator[Event]:
        return map(self._events.__getitem__, reversed(range(self._length)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Past | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __add__(self, later: Sequence[Event]) -> tuple[Event, ...]:
        return (*self, *later)

    def __radd__(self, earlier: Sequence[Event]) -> tuple[Event, ...]:
        return (*earlier, *self)

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, (list(self),)
