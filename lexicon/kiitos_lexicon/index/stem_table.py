"""A stem table, as one view reads it. `stem_building` has its layout."""

import re
import sys
from array import array
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from kiitos_lexicon.index.archive import Archive, table_folder
from kiitos_lexicon.index.stem_building import (
    AFTER,
    BEFORE,
    COMMONEST,
    COMPLETING,
    GROWING,
    LINES,
    TRIE,
)
from kiitos_lexicon.index.tiers import Nearest
from kiitos_lexicon.index.tries import trie_of
from kiitos_lexicon.modes import Mode


class StemTable:
    """The cards that can go at the ends of each stem, in the view's nearest tier.

    Those that can follow `stem`, so that a word still needs a card, are
    `growing[after[number_of(stem)]]`.
    """

    def __init__(self, archive: Archive, mode: Mode, nearest: Nearest) -> None:
        self._archive, self._mode, self._folder = archive, mode, table_folder(mode)
        self.tier = nearest.tier
        self.longest = archive.manifest.longest_stems[mode]
        self.number_of = archive.parsed(self._folder + TRIE, trie_of)
        self.after = self._line_numbers(AFTER)
        self.before = self._line_numbers(BEFORE) if mode is Mode.SUBSTRING else None
        self.growing = self._cards(f".*{GROWING[self.tier]}")
        # For each stem's number, the commonest tier that it fits. Version 2 lacks these.
        commonest = self._folder + COMMONEST
        self.tiers = archive.parsed(commonest, bytes) if commonest in archive else b""
        # The view's exceptions, under each stem that they hold. There the table may be wrong.
        self.extra, self.missing = self._by_stem(nearest.extra), self._by_stem(nearest.missing)
        self.touched = {*self.extra, *self.missing}

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        """The tier's moves from a stem, for a `min_length` that needs at most two more letters."""
        if (number := self.number_of(letters)) is None:
            return set()
        lines = self.growing if len(letters) == min_length - 2 else self._growing_or_completing
        made = {letters + card for card in lines[self.after[number]] if card in using}
        if self.before:
            made |= {card + letters for card in lines[self.before[number]] if card in using}
        return made

    @cached_property
    def _growing_or_completing(self) -> list[str]:
        growing, completing = GROWING[self.tier], COMPLETING[self.tier]
        return self._cards(f"(.*{growing}).*(?<={GROWING[-1]})(.*{completing})")

    def _cards(self, groups: str) -> list[str]:
        return self._archive.parsed(self._folder + LINES, _letters_in, groups)

    def _by_stem(self, words: Sequence[str]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        sizes = range(self.longest + 1)
        for word in words:
            starts = range(len(word) if self._mode is Mode.SUBSTRING else 1)
            for stem in {word[at : at + size] for at in starts for size in sizes}:
                found.setdefault(stem, []).append(word)
        return found

    def _line_numbers(self, end: str) -> "array[int]":
        if self._archive.version >= 4:
            return self._archive.parsed(self._folder + end, _numbers)
        lines = self._archive.parsed(self._folder + LINES, bytes.decode)
        return self._archive.parsed(self._folder + end, _numbers_from_starts, lines)


def _letters_in(lines: bytes, groups: str) -> list[str]:
    """For each line, the letters that this pattern finds in it. Equal ones share their memory."""
    found = map("".join, re.findall(f"(?m)^{groups}", lines.decode()))
    return list(map(sys.intern, re.sub("[0-9]", "", "\n".join(found)).split("\n")))


def _numbers(packed: bytes) -> "array[int]":
    return array("I", packed)


def _numbers_from_starts(packed: bytes, lines: str) -> "array[int]":
    """Versions 2 and 3 store where each stem's line starts, and not its number."""
    starts = accumulate((len(line) + 1 for line in lines.split("\n")), initial=0)
    numbers = {start: number for number, start in enumerate(starts)}
    return array("I", map(numbers.__getitem__, _numbers(packed)))
