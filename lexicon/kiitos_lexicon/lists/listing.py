"""What every format's reader is given, and what it returns."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeVar

from kiitos_lexicon.errors import LexiconError, quoted
from kiitos_lexicon.files import MEGABYTE

MOST_WORDS = 5_000_000
MOST_LINES = MOST_WORDS + 1  # One may be a heading.
MOST_BYTES = 100 * MEGABYTE
EVERY_COLUMN = "all"
SAMPLE = 400  # Rows enough to tell what a column holds.
TOP = 20_000  # Characters enough to know a format by.
_LINE = re.compile("[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")

Row = tuple[str, float]  # An entry as the list spells it, and its count or 0.
Item = TypeVar("Item")


class Document(NamedTuple):
    name: str  # As a message shows it.
    suffix: str  # In lower case, and under any packing: `.csv` for `WORDS.CSV.gz`.
    text: str
    column: str | None = None  # Where the user says that the words are.
    affixes: str | None = None  # The affix file that lies beside a Hunspell dictionary.

    def lines(self) -> list[str]:
        """The lines that are not empty, counted as they are made."""
        found = [match[0] for match in islice(_LINE.finditer(self.text), MOST_LINES + 1)]
        if len(found) > MOST_LINES:
            raise too_many(self.name)
        return found

    def refused(self, why: str) -> LexiconError:
        return LexiconError(f"{self.name} {why}")

    def lacks_column(self, choices: Iterable[str]) -> LexiconError:
        shown = ", ".join(map(quoted, list(choices)[:12]))
        return self.refused(f"has no column {quoted(self.column)}: choose from {shown}")


@dataclass
class Listing:
    """The entries of one list. Its `facts` say how it was read, and its `doubts` what to check."""

    format: str
    rows: Iterable[Row]
    facts: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    encoding: str | None = None  # A spell checker has none.
    credit: str = ""
    notices: str = ""


def too_many(name: str) -> LexiconError:
    return LexiconError(f"{name} has too many entries: the limit is {MOST_WORDS:,}")


def spread(items: Sequence[Item]) -> Sequence[Item]:
    """A sample from end to end, which a long preamble or a sorted list's top cannot mislead."""
    return items[:: max(1, len(items) // SAMPLE)]


def top_and_spread(items: Sequence[Item]) -> list[Item]:
    """The sample for a table, whose numbering shows only in consecutive rows."""
    return [*items[:SAMPLE], *spread(items[SAMPLE:])]


def share(items: Sequence[Item], test: Callable[[Item], object]) -> float:
    """The part of the items that pass the test, from 0 to 1."""
    return sum(1 for item in items if test(item)) / max(1, len(items))


def examples(entries: Sequence[str]) -> str:
    return ", ".join(map(quoted, entries[:3])) + (", ..." if len(entries) > 3 else "")
