"""The move tables for letters that lie side by side. `stem_building` has their layout."""

import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache

from kiitos_lexicon.index.archive import Archive, Manifest, Member
from kiitos_lexicon.index.moves import Search
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.stem_building import (
    AFTER,
    BEFORE,
    COMPLETING,
    GROWING,
    LINES,
    TRIE,
    affordable_stem,
    stem_members,
)
from kiitos_lexicon.index.tables import MoveTable, Tiered
from kiitos_lexicon.index.tries import marisa
from kiitos_lexicon.modes import Mode

_STEMS_REMEMBERED = 4096


class StemTable(MoveTable):
    most_exceptions = 1000
    ends: tuple[str, ...]
    usual_longest_stem: int

    def __init__(self, archive: Archive, mode: Mode) -> None:
        super().__init__(archive, mode)
        with archive.guarded():
            self.number = marisa().Trie().frombytes(archive.read(self._folder + TRIE)).get
            self.lines = archive.read(self._folder + LINES).decode()
        starts = {end: memoryview(archive.read(self._folder + end)).cast("I") for end in self.ends}
        self.after, self.before = starts[AFTER], starts.get(BEFORE)

    @classmethod
    def can_read(cls, manifest: Manifest) -> bool:
        return marisa() is not None and manifest.byte_order == sys.byteorder

    @classmethod
    def longest_stem_for(cls, words: Sequence[str], letters: str) -> int:
        return affordable_stem(words, cls.ends, cls.usual_longest_stem) if marisa() else 0

    @classmethod
    def build(cls, words: Tiered, letters: str, longest_stem: int) -> Iterator[Member]:
        return stem_members(words, cls.ends, longest_stem)

    def stems_of(self, word: str) -> set[str]:
        starts = range(len(word) if BEFORE in self.ends else 1)
        return {word[at : at + size] for at in starts for size in range(self.longest_stem + 1)}

    def _search(self, parts: Sequence[Part], tier: int, exceptions: Sequence[str]) -> Search:
        return StemSearch(parts, self._mode, self, tier, exceptions)


class PrefixTable(StemTable):
    ends = (AFTER,)
    usual_longest_stem = 9


class SubstringTable(StemTable):
    ends = (AFTER, BEFORE)
    usual_longest_stem = 7


class StemSearch(Search):
    """The table knows nothing of exceptions, nor of a minimum length that needs three more letters.

    Few stems are touched by either, so their moves are searched for once and remembered.
    """

    def __init__(
        self,
        parts: Sequence[Part],
        mode: Mode,
        table: StemTable,
        tier: int,
        exceptions: Sequence[str],
    ) -> None:
        super().__init__(parts, mode)
        self._table, self._number = table, table.number
        self._growing, self._completing = GROWING[tier], COMPLETING[tier]
        self._touched = {stem for word in exceptions for stem in table.stems_of(word)}
        self._letters = "".join({letter for part in parts for letter in part.shelf.letters})
        self._remembered = lru_cache(_STEMS_REMEMBERED)(self._searched)

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        """The usual question in plain Kiitos has its own branch, since one more call costs 5%."""
        table, size = self._table, len(letters)
        if size > table.longest_stem:
            return super().moves(letters, using, min_length)
        further = min_length - size
        if further > 2 or letters in self._touched:
            before, after = self._remembered(letters, min_length)
        elif (number := self._number(letters)) is None:
            return set()
        elif further == 2 and table.before is None:
            lines, start = table.lines, table.after[number]
            before, after = "", lines[start : lines.index(self._growing, start)]
        else:
            before = self._read(table.before[number], further) if table.before else ""
            after = self._read(table.after[number], further)
        made = {card + letters for card in using if card in before} if before else set()
        for card in using:
            if card in after:
                made.add(letters + card)
        return made

    def _read(self, start: int, further: int) -> str:
        """A line's letters for this tier, with some digits among them."""
        lines = self._table.lines
        growing = lines[start : lines.index(self._growing, start)]
        if further == 2:
            return growing
        start = lines.index(GROWING[-1], start)
        return growing + lines[start : lines.index(self._completing, start)]

    def _searched(self, letters: str, min_length: int) -> tuple[str, str]:
        placed = self._placed(self._mode.places(letters), letters, self._letters, min_length)
        return "".join(placed.get(0, ())), "".join(placed[len(letters)])
