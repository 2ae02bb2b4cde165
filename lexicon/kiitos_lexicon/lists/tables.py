"""What passes along the pipeline: a document, then its table, then a listing of its entries."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from kiitos_lexicon.errors import LexiconError, quoted
from kiitos_lexicon.languages import Language

MOST_WORDS = 5_000_000
SAMPLE = 400  # Rows enough to tell what a column holds, and the most columns that are looked at.

Row = Sequence[str]
Listed = tuple[str, float, str]  # An entry as the list spells it, its count or 0, and its meaning.
Item = TypeVar("Item")


class Choices(NamedTuple):
    """What the user says of the lists, each by the option of that name."""

    encoding: str | None = None
    language: Language | None = None
    column: str | None = None
    meanings: str | None = None
    match: str | None = None
    keep_capitals: bool = False


class Document(NamedTuple):
    name: str  # As a message shows it.
    suffix: str
    text: str
    choices: Choices

    def refused(self, why: str) -> LexiconError:
        return LexiconError(f"{self.name} {why}")


class Table(NamedTuple):
    format: str
    rows: Sequence[Row]
    names: Row = ()
    is_grid: bool = False  # Every cell is a word, and none describes another.
    doubts: Sequence[str] = ()


@dataclass
class Listing:
    """The entries of one list. Its `facts` say how it was read, and its `doubts` what to check."""

    format: str
    entries: Iterable[Listed]
    facts: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    encoding: str | None = None  # A spell checker has none.


def check_size(entries: int, name: str) -> None:
    if entries > MOST_WORDS + 1:  # One may be a heading.
        raise LexiconError(f"{name} has too many entries: the limit is {MOST_WORDS:,}")


def spread(items: Sequence[Item]) -> Sequence[Item]:
    """A sample from end to end, which a long preamble or a sorted list's top cannot mislead."""
    return items[:: max(1, len(items) // SAMPLE)]


def share(items: Sequence[Item], test: Callable[[Item], object]) -> float:
    """The part of the items that pass the test, from 0 to 1."""
    return sum(1 for item in items if test(item)) / max(1, len(items))


def examples(entries: Sequence[str]) -> str:
    return ", ".join(map(quoted, entries[:3])) + (", ..." if len(entries) > 3 else "")
