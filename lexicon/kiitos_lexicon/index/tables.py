"""Move tables: answers that are worked out at compile time, for the five views that games use.

Those views are the *tiers*: the inoffensive words of each vocabulary in turn, and then every word.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.index.archive import MOVE_TABLES, Archive, Manifest, Member
from kiitos_lexicon.index.moves import Search
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.shelf import Shelf
from kiitos_lexicon.modes import Mode

OFFENSIVE_TIER = len(Vocabulary)
TIERS = range(OFFENSIVE_TIER + 1)

Tiered = Sequence[Sequence[str]]  # For each tier, the words that no commoner has, longest first.


def table_folder(mode: str) -> str:
    return f"{MOVE_TABLES}{mode}/"


class MoveTable(ABC):
    """It has the moves from every stem of up to `longest_stem` letters."""

    most_exceptions: int  # Each query looks through them, so more would cost what the table saves.

    def __init__(self, archive: Archive, mode: Mode) -> None:
        self.longest_stem = archive.manifest.longest_stems[mode]
        self._archive, self._mode, self._folder = archive, mode, table_folder(mode)

    @classmethod
    @abstractmethod
    def longest_stem_for(cls, words: Sequence[str], letters: str) -> int:
        """How far a table should go for these words, longest first. With 0, none is built."""

    @classmethod
    @abstractmethod
    def build(cls, words: Tiered, letters: str, longest_stem: int) -> Iterator[Member]:
        """The members of the table's folder."""

    @classmethod
    def can_read(cls, manifest: Manifest) -> bool:
        return True

    def search(self, parts: Sequence[Part]) -> Search:
        nearest = nearest_tier(parts, self.most_exceptions)
        return self._search(parts, *nearest) if nearest else Search(parts, self._mode)

    @abstractmethod
    def _search(self, parts: Sequence[Part], tier: int, exceptions: Sequence[str]) -> Search: ...


def nearest_tier(parts: Sequence[Part], most_exceptions: int) -> tuple[int, list[str]] | None:
    """The tier that is most like a view, and the words in which they differ, if those are few."""
    exceptions = [_exceptions(parts, tier) for tier in TIERS]
    counts = [sum(map(len, each)) for each in exceptions]
    tier = counts.index(min(counts))
    if counts[tier] > most_exceptions:
        return None
    return tier, [word for part in exceptions[tier] for word in part]


def _exceptions(parts: Sequence[Part], tier: int) -> list[Part]:
    """The words that are in the view or in the tier, but not in both."""
    shelves = len(parts[0].shelf.manifest.shelves)
    own = [Part(part.shelf, part.words ^ _words_of(tier, part.shelf)) for part in parts[:shelves]]
    return [*own, *parts[shelves:]]


def _words_of(tier: int, shelf: Shelf) -> int:
    if tier == OFFENSIVE_TIER:
        return shelf.everything
    return shelf.vocabulary(list(Vocabulary)[tier]) & ~shelf.offensive()
