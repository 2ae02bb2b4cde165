"""Every format becomes a table, and a sample tells what its columns hold."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

SAMPLE = 400  # The most rows, and columns, that are looked at.

Row = Sequence[str]
Item = TypeVar("Item")


class Table(NamedTuple):
    format: str
    rows: Sequence[Row]
    names: Row = ()
    is_grid: bool = False  # Every cell is a word, and none describes another.


def spread(items: Sequence[Item]) -> Sequence[Item]:
    """A sample from end to end, which a long preamble or a sorted list's top cannot mislead."""
    return items[:: max(1, len(items) // SAMPLE)]


def share(items: Sequence[Item], test: Callable[[Item], object]) -> float:
    """The part of the items that pass the test, from 0 to 1."""
    return sum(1 for item in items if test(item)) / max(1, len(items))
