"""Finding moves in a stem table, for letters that lie side by side."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from kiitos_lexicon.index.archive import Archive
from kiitos_lexicon.index.moves import Search, StemTest
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.stem_table import StemTable
from kiitos_lexicon.index.tiers import nearest_tier
from kiitos_lexicon.index.tries import can_read_tries
from kiitos_lexicon.modes import Mode

_MOST_EXCEPTIONS = 1000
_STEMS_REMEMBERED = 4096


def stem_search(archive: Archive, parts: Sequence[Part], mode: Mode) -> Search:
    if can_read_tries(archive.manifest) and (nearest := nearest_tier(parts, _MOST_EXCEPTIONS)):
        return StemSearch(parts, mode, StemTable(archive, mode, nearest))
    return Search(parts, mode)


class StemSearch(Search):
    """The table knows nothing of exceptions, nor of a minimum length that needs three more letters.

    Few stems are touched by either, so their moves are worked out once and remembered.
    """

    stems: StemTable

    def __init__(self, parts: Sequence[Part], mode: Mode, stems: StemTable) -> None:
        super().__init__(parts, mode)
        self.stems = stems
        self._every_move = lru_cache(_STEMS_REMEMBERED)(self._worked_out)

    def exists(self, letters: str, min_length: int = 0, max_length: int | None = None) -> bool:
        stem = letters[: self.stems.longest]
        if self.stems.tiers and stem.isalpha():
            if not self._holds(stem):
                return False
            if stem == letters and min_length <= len(stem) and max_length is None:
                return True
        return super().exists(letters, min_length, max_length)

    def stem_tests(self) -> list[StemTest]:
        tests = super().stem_tests()
        tabled = range(len(tests), self.stems.longest + 1) if self.stems.tiers else ()
        return tests + [self._holds] * len(tabled)

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        if len(letters) > self.stems.longest:
            return super().moves(letters, using, min_length)
        if len(letters) < min_length - 2 or letters in self.stems.touched:
            every = self._every_move(letters, min_length)
            return {made for card in using for made in every.get(card, ())}
        return self.stems.moves(letters, using, min_length)

    @cached_property
    def _holds(self) -> StemTest:
        """Whether a word holds a stem. A closure reads its names faster than a method does."""
        stems, search = self.stems, super().exists
        touched, number_of, tiers, tier = stems.touched, stems.number_of, stems.tiers, stems.tier

        def holds(stem: str) -> bool:
            if touched and stem in touched:
                return stem in stems.extra or search(stem)
            number = number_of(stem)
            return number is not None and tiers[number] <= tier

        return holds

    def _worked_out(self, letters: str, min_length: int) -> dict[str, list[str]]:
        """Each card that makes any strings, with those strings."""
        stems, cards = self.stems, "".join(self._letters)
        if len(letters) < min_length - 2:
            made = super().moves(letters, cards, min_length)
        else:
            extra, missing = stems.extra.get(letters, ()), stems.missing.get(letters, ())
            tabled = stems.moves(letters, cards, min_length)
            made = self._corrected(tabled, extra, missing, letters, cards, min_length)
        return {c: [*own] for c in cards if (own := made & {c + letters, letters + c})}
