"""An index: one compiled lexicon file, opened."""

import os
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import Remark, Twin, Vocabulary
from kiitos_lexicon.errors import LexiconError
from kiitos_lexicon.files import FilePath, read_bytes, shown
from kiitos_lexicon.index.archive import MOST_BYTES, Archive, Mapped
from kiitos_lexicon.index.moves import Search
from kiitos_lexicon.index.parts import Matches, Part
from kiitos_lexicon.index.shelf import Shelf
from kiitos_lexicon.modes import Mode
from kiitos_lexicon.sorted_lines import SortedLines
from kiitos_lexicon.twins import find_remark, find_twin

if TYPE_CHECKING:
    from kiitos_lexicon.index.tables import MoveTable

_ENGLISH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "english.kiitos")


class Index:
    """Every word on one of its shelves is commoner than those on the next."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.manifest = archive.manifest
        with archive.guarded():
            self.alphabet = Alphabet.from_json(self.manifest.alphabet)
            self.shelves = [Shelf(self, plan) for plan in self.manifest.shelves]
        self._tables: dict[Mode, MoveTable] = {}

    def __reduce__(self) -> tuple[Callable[..., "Index"], tuple[object, ...]]:
        if self.archive.origin == _ENGLISH:
            return english_index, ()
        return _received_index, (self.archive.data, self.archive.origin)

    def search(self, parts: Sequence[Part], mode: Mode) -> Search:
        """The quickest search of a view, whose parts start with one for each of these shelves."""
        kind = mode.way.table_kind()
        if mode not in self.manifest.longest_stems or not kind.can_read(self.manifest):
            return Search(parts, mode)
        if mode not in self._tables:
            self._tables[mode] = kind(self.archive, mode)
        return self._tables[mode].search(parts)

    def twin(self, spelling: str) -> Twin | None:
        return find_twin(self._twins, spelling)

    def remark(self, word: str) -> Remark | None:
        return find_remark(self._remarks, word)

    @cached_property
    def language_and_cards(self) -> tuple[str, str]:
        """As they are stored, or for a lexicon of version 1, as its words suggest."""
        if self.manifest.cards:
            return self.manifest.language, self.manifest.cards
        from kiitos_lexicon.sources import guessed_language, suitable_cards

        words = Matches(Part(shelf, shelf.vocabulary(Vocabulary.COMMON)) for shelf in self.shelves)
        language = guessed_language(words)
        return language, suitable_cards(words, language)

    @cached_property
    def _twins(self) -> SortedLines:
        return SortedLines(self.archive.read("twins.tsv"))

    @cached_property
    def _remarks(self) -> SortedLines:
        return SortedLines(self.archive.read("remarks.tsv") if self.archive.version > 2 else b"")


def open_index(path: FilePath) -> Index:
    return Index(Archive(read_bytes(path, limit=MOST_BYTES, error=LexiconError), shown(path)))


@cache
def english_index() -> Index:
    return Index(Archive(Mapped.of(_ENGLISH), _ENGLISH))


@lru_cache(maxsize=4)
def _received_index(data: bytes, origin: str) -> Index:
    """A worker process is sent the same lexicon with each task, and should warm it only once."""
    return Index(Archive(data, origin))
