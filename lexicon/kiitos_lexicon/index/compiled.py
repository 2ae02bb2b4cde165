"""An index: one compiled lexicon file, opened."""

import os
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import count
from typing import NamedTuple

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import Gloss, Remark, Twin
from kiitos_lexicon.errors import LexiconError
from kiitos_lexicon.files import FilePath, read_bytes, shown
from kiitos_lexicon.index.archive import MOST_BYTES, Archive, Mapped
from kiitos_lexicon.index.moves import Search
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.shelf import Shelf
from kiitos_lexicon.modes import Mode
from kiitos_lexicon.sorted_lines import SortedLines

_ENGLISH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "english.kiitos")


class Traits(NamedTuple):
    """What a file of version 1 does not say of its words."""

    language: str
    cards: str
    offensive: frozenset[str] = frozenset()


class Index:
    """Every word on one of its shelves is commoner than those on the next."""

    def __init__(self, archive: Archive, traits: Traits | None = None) -> None:
        self.archive = archive
        self.manifest = archive.manifest
        self.traits = traits or Traits(self.manifest.language, self.manifest.cards)
        self.searches = count()  # Those that its views have begun.
        with archive.guarded():
            self.alphabet = Alphabet.from_json(self.manifest.alphabet)
            self.shelves = [
                Shelf(archive, plan, self.traits.offensive) for plan in self.manifest.shelves
            ]

    def __reduce__(self) -> tuple[Callable[..., "Index"], tuple[object, ...]]:
        if self.archive.origin == _ENGLISH:
            return english_index, ()
        return _received_index, (self.archive.data, self.archive.origin, self.traits)

    def search(self, parts: Sequence[Part], mode: Mode) -> Search:
        """The quickest search of a view, whose parts start with one for each of these shelves."""
        from kiitos_lexicon.index.spreads import spread_search  # A short command needs neither.
        from kiitos_lexicon.index.stems import stem_search

        if mode not in self.manifest.longest_stems:
            return Search(parts, mode)
        tabled = spread_search if mode is Mode.SUBSEQUENCE else stem_search
        return tabled(self.archive, parts, mode)

    def twin(self, spelling: str) -> Twin | None:
        rows = self._twins.rows(spelling)
        return Twin.from_row(*rows[0]) if rows else None

    def twin_spellings(self) -> list[str]:
        return [line.partition("\t")[0] for line in self._twins.all_starting("") if line]

    def remark(self, word: str) -> Remark | None:
        rows = self._remarks.rows(word)
        return Remark(*rows[0]) if rows else None

    def glosses(self, word: str) -> list[Gloss]:
        return [Gloss(*row) for row in self._glosses.rows(word)]

    def spellcheckers(self) -> list[str]:
        return self._if_present("spellcheckers.txt").decode(errors="replace").split()

    @cached_property
    def _twins(self) -> SortedLines:
        return SortedLines(self.archive.read("twins.tsv"))

    @cached_property
    def _remarks(self) -> SortedLines:
        return SortedLines(self._if_present("remarks.tsv"))

    @cached_property
    def _glosses(self) -> SortedLines:
        return SortedLines(self._if_present("meanings.tsv"))

    def _if_present(self, member: str) -> bytes:
        """Older versions lack some members."""
        return self.archive.read(member) if member in self.archive else b""


class Selection(NamedTuple):
    """A view's words: a set for each shelf of its own index, and then of any for house words."""

    indexes: tuple[Index, ...]
    sets: tuple[int, ...]

    def parts(self) -> tuple[Part, ...]:
        shelves = (shelf for index in self.indexes for shelf in index.shelves)
        return tuple(map(Part, shelves, self.sets))

    def and_all_of(self, index: Index) -> "Selection":
        sets = (shelf.everything for shelf in index.shelves)
        return Selection((*self.indexes, index), (*self.sets, *sets))


def open_index(path: FilePath) -> Index:
    return Index(Archive(read_bytes(path, limit=MOST_BYTES, error=LexiconError), shown(path)))


@cache
def english_index() -> Index:
    return Index(Archive(Mapped.of(_ENGLISH), _ENGLISH))


@lru_cache(maxsize=4)
def _received_index(data: bytes, origin: str, traits: Traits) -> Index:
    """A worker process is sent the same lexicon with each task, and should warm it only once."""
    return Index(Archive(data, origin), traits)
