"""A stem table, as one view reads it. `stem_building` has its layout."""

from array import array
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from operator import add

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
from kiitos_lexicon.index.tries import read_trie
from kiitos_lexicon.modes import Mode


class StemTable:
    """The cards that can go at the ends of each stem, in the view's nearest tier."""

    def __init__(self, archive: Archive, mode: Mode, nearest: Nearest) -> None:
        self._archive, self._mode, folder = archive, mode, table_folder(mode)
        self.tier = tier = nearest.tier
        self.longest = archive.manifest.longest_stems[mode]
        self.number_of = archive.once(read_trie, folder + TRIE)
        self._after = archive.once(_line_numbers, folder, AFTER)
        self._before = mode is Mode.SUBSTRING and archive.once(_line_numbers, folder, BEFORE)
        self._growing = archive.once(_growing, folder, tier)
        self.following = [] if self._before else archive.once(_following, folder, tier)
        # For each stem's number, the commonest tier that it fits. Version 2 lacks these.
        commonest = folder + COMMONEST
        self.tiers = archive.once(Archive.read, commonest) if commonest in archive else b""
        # The view's exceptions, under each stem that they hold. There the table may be wrong.
        self.extra, self.missing = self._by_stem(nearest.extra), self._by_stem(nearest.missing)
        self.touched = {*self.extra, *self.missing}

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        """The tier's moves from a stem, for a `min_length` that needs at most two more letters."""
        if (number := self.number_of(letters)) is None:
            return set()
        lines = self._growing if len(letters) == min_length - 2 else self._growing_or_completing
        made = {letters + card for card in lines[self._after[number]] if card in using}
        if self._before:
            made |= {card + letters for card in lines[self._before[number]] if card in using}
        return made

    @cached_property
    def _growing_or_completing(self) -> list[str]:
        return self._archive.once(_growing_or_completing, table_folder(self._mode), self.tier)

    def _by_stem(self, words: Sequence[str]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        sizes = range(self.longest + 1)
        for word in words:
            starts = range(len(word) if self._mode is Mode.SUBSTRING else 1)
            for stem in {word[at : at + size] for at in starts for size in sizes}:
                found.setdefault(stem, []).append(word)
        return found


def _line_numbers(archive: Archive, folder: str, end: str) -> "array[int]":
    """For each stem's number, its line at one end. Versions 2 and 3 store where the line starts."""
    stored = archive.numbers(folder + end)
    if archive.version >= 4:
        return stored
    lines = archive.read(folder + LINES).decode().split("\n")
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    numbers = {start: number for number, start in enumerate(starts)}
    return array("I", [numbers[start] for start in stored])


def _growing(archive: Archive, folder: str, tier: int) -> list[str]:
    """For each line, the cards that leave a longer word of the tier."""
    return _cut(archive, folder, GROWING[tier])[::2]


def _growing_or_completing(archive: Archive, folder: str, tier: int) -> list[str]:
    completing = _cut(archive, folder, GROWING[-1] + COMPLETING[tier])[1::3]
    return list(map(add, archive.once(_growing, folder, tier), completing))


def _following(archive: Archive, folder: str, tier: int) -> list[str]:
    """`_growing` for each stem's number, which saves a step in the commonest question."""
    growing = archive.once(_growing, folder, tier)
    return [growing[line] for line in archive.once(_line_numbers, folder, AFTER)]


def _cut(archive: Archive, folder: str, digits: str) -> list[str]:
    """The letters of all the lines, in the pieces that these digits cut them into."""
    cuts = bytes.maketrans(digits.encode(), b"\n" * len(digits))
    others = "".join(set(GROWING + COMPLETING) - set(digits)).encode()
    return archive.read(folder + LINES).translate(cuts, others).decode().split("\n")
