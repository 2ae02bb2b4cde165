"""The move table for letters that may be spread through a word.

Any string of up to five letters is read as a number, with a digit from 1 up for each letter. For
each tier, a set of those numbers says which strings run in order through a longer word.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.archive import Archive, Member
from kiitos_lexicon.index.moves import Search
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.tables import MoveTable, Tiered
from kiitos_lexicon.modes import Mode

_LONGEST_STEM = 4
_TAIL = 3  # A string's last three letters. Those in front of them are its head.
# A shorter list is searched quickly enough, and a longer one would take minutes to table.
_WORDS = range(20_000, 600_000)
_MOST_LETTERS = 31


def _base(letters: str) -> int:
    """It is even, so that the tails of one head fill whole bytes."""
    return len(letters) // 2 * 2 + 2


class SpreadTable(MoveTable):
    most_exceptions = 100

    def __init__(self, archive: Archive, mode: Mode) -> None:
        super().__init__(archive, mode)
        self.letters = archive.manifest.letters
        self.strings = cache(lambda tier: archive.read(f"{self._folder}{tier}.bits"))

    @classmethod
    def longest_stem_for(cls, words: Sequence[str], letters: str) -> int:
        return _LONGEST_STEM if len(words) in _WORDS and len(letters) <= _MOST_LETTERS else 0

    @classmethod
    def build(cls, words: Tiered, letters: str, longest_stem: int) -> Iterator[Member]:
        base = _base(letters)
        digit_of = {letter: digit for digit, letter in enumerate(letters, 1)}
        tails = [0] * base ** (longest_stem + 1 - _TAIL)  # For each head, the set of its tails.
        for tier, listed in enumerate(words):
            for word in _without_beginnings(listed):
                _add(tails, [digit_of[letter] for letter in word], base)
            yield f"{tier}.bits", b"".join([bitsets.pack(each, base**_TAIL) for each in tails])

    def _search(self, parts: Sequence[Part], tier: int, exceptions: Sequence[str]) -> Search:
        return SpreadSearch(parts, self._mode, self, tier, exceptions)


class SpreadSearch(Search):
    """The table serves a target that needs just one more card, and leaves to the bitsets
    the cards that would fit an exception.
    """

    def __init__(
        self,
        parts: Sequence[Part],
        mode: Mode,
        table: SpreadTable,
        tier: int,
        exceptions: Sequence[str],
    ) -> None:
        super().__init__(parts, mode)
        self._table, self._tier, self._exceptions = table, tier, exceptions
        self._base = _base(table.letters)
        self._digits = {letter: digit for digit, letter in enumerate(table.letters, 1)}
        self._tabled_letters = frozenset(table.letters)

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        if not self._is_tabled(letters, min_length):
            return super().moves(letters, using, min_length)
        gaps = [gap for word in self._exceptions for _, gap in self._mode.gaps(letters, word)]
        doubtful = set(using).intersection("".join(gaps))
        made = self._read(letters, self._tabled_letters.intersection(using) - doubtful)
        return made | super().moves(letters, "".join(doubtful), min_length) if doubtful else made

    def _is_tabled(self, letters: str, min_length: int) -> bool:
        return (
            _TAIL - 1 <= len(letters) <= self._table.longest_stem
            and min_length == len(letters) + 2
            and self._tabled_letters.issuperset(letters)
        )

    def _read(self, letters: str, cards: Collection[str]) -> set[str]:
        strings, base, digits = self._table.strings(self._tier), self._base, self._digits
        stem = 0
        for letter in letters:
            stem = stem * base + digits[letter]
        made = set()
        for place in range(len(letters) + 1):
            before, after = letters[:place], letters[place:]
            weight = base ** len(after)
            with_a_zero = stem // weight * weight * base + stem % weight
            for card in cards:
                number = with_a_zero + digits[card] * weight
                if strings[number >> 3] >> (number & 7) & 1:  # `bitsets.has`, without the call.
                    made.add(before + card + after)
        return made


def _without_beginnings(words: Sequence[str]) -> list[str]:
    """A word that begins another adds no string of its own."""
    ordered = sorted(words)
    following = [*ordered[1:], ""]
    return [word for word, x in zip(ordered, following, strict=False) if not x.startswith(word)]


def _add(tails: list[int], word: Sequence[int], base: int) -> None:
    """Add each string of three to five letters that runs through a word, and is shorter than it."""
    singles = pairs = triples = 0  # Those in the rest of the word, from position `at` on.
    for at in reversed(range(len(word))):
        letter = word[at]
        if triples and len(word) > _TAIL + 1:
            tails[letter] |= triples
        if triples and len(word) > _TAIL + 2:
            for first in set(word[:at]):
                tails[first * base + letter] |= triples
        triples |= pairs << letter * base * base
        pairs |= singles << letter * base
        singles |= 1 << letter
    if len(word) > _TAIL:
        tails[0] |= triples
