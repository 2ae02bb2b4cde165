"""The move tables for letters that lie side by side. `stem_building` has their layout."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kiitos_lexicon.index.archive import Archive, Manifest, Member
from kiitos_lexicon.index.moves import KnownStems, Search
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.stem_building import (
    AFTER,
    BEFORE,
    COMMONEST,
    COMPLETING,
    GROWING,
    LINES,
    TRIE,
    affordable_stem,
    stem_members,
)
from kiitos_lexicon.index.tables import MoveTable, Tiered
from kiitos_lexicon.index.tries import can_read_tries, marisa, read_trie
from kiitos_lexicon.modes import Mode

_STEMS_REMEMBERED = 4096


class StemTable(MoveTable):
    most_exceptions = 1000
    ends: tuple[str, ...]
    usual_longest_stem: int

    def __init__(self, archive: Archive, mode: Mode) -> None:
        super().__init__(archive, mode)
        self.number = read_trie(archive, self._folder + TRIE)
        commonest = self._folder + COMMONEST  # Version 2 lacks it.
        self.commonest = archive.read(commonest) if commonest in archive else b""
        with archive.guarded():
            self.lines = archive.read(self._folder + LINES).decode()
        starts = {end: memoryview(archive.read(self._folder + end)).cast("I") for end in self.ends}
        self.after, self.before = starts[AFTER], starts.get(BEFORE)

    @classmethod
    def can_read(cls, manifest: Manifest) -> bool:
        return can_read_tries(manifest)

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

    def _search(self, parts: Sequence[Part], tier: int, exceptions: Sequence[str]) -> Search:
        return PrefixSearch(parts, self._mode, self, tier, exceptions)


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
        self._number, self._after, self._before = table.number, table.after, table.before
        self._longest_stem = table.longest_stem
        self._lines, self._growing, self._completing = table.lines, GROWING[tier], COMPLETING[tier]
        self._touched = {stem for word in exceptions for stem in table.stems_of(word)}
        self._remembered = lru_cache(_STEMS_REMEMBERED)(self._searched)
        if table.commonest:
            self.stems = KnownStems(
                table.longest_stem, self._touched, table.number, table.commonest, tier
            )

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        size = len(letters)
        if size > self._longest_stem:
            return super().moves(letters, using, min_length)
        further = min_length - size
        if further > 2 or letters in self._touched:
            before, after = self._remembered(letters, min_length)
        elif (number := self._number(letters)) is None:
            return set()
        else:
            before = self._read(self._before[number], further) if self._before else ""
            after = self._read(self._after[number], further)
        made = {card + letters for card in using if card in before} if before else set()
        for card in using:
            if card in after:
                made.add(letters + card)
        return made

    def _read(self, start: int, further: int) -> str:
        """A line's letters for this tier, with some digits among them."""
        lines = self._lines
        growing = lines[start : lines.index(self._growing, start)]
        if further == 2:
            return growing
        start = lines.index(GROWING[-1], start)
        return growing + lines[start : lines.index(self._completing, start)]

    def _searched(self, letters: str, min_length: int) -> tuple[str, str]:
        every_card = "".join({letter for part in self._parts for letter in part.shelf.letters})
        placed = self._placed(self._mode.places(letters), letters, every_card, min_length)
        return "".join(placed.get(0, ())), "".join(placed[len(letters)])


class PrefixSearch(StemSearch):
    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        """The usual question in plain Kiitos goes straight to the table, as each call costs 5%."""
        if not len(letters) == min_length - 2 <= self._longest_stem or letters in self._touched:
            return super().moves(letters, using, min_length)
        made = set()
        if (number := self._number(letters)) is not None:
            lines, start = self._lines, self._after[number]
            for card in lines[start : lines.index(self._growing, start)]:
                if card in using:
                    made.add(letters + card)
        return made
