"""The move table for letters that may be spread through a word.

Any string of up to five letters is read as a number, with a digit from 1 up for each letter. For
each tier, a set of those numbers says which strings run in order through a longer word.
"""

from collections.abc import Iterator, Sequence
from operator import getitem

from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.archive import Archive, Member, table_folder
from kiitos_lexicon.index.moves import Search
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.tiers import Nearest, Tiered, nearest_tier
from kiitos_lexicon.modes import Mode

_LONGEST_STEM = 4
_TAIL = 3  # A string's last three letters. Those in front of them are its head.
# A shorter list is searched quickly enough, and a longer one would take minutes to table.
_WORDS = range(20_000, 600_000)
_MOST_LETTERS = 31
_MOST_EXCEPTIONS = 100  # Each question looks through them.
_BITS = [1 << bit for bit in range(8)]


def spread_search(archive: Archive, parts: Sequence[Part], mode: Mode) -> Search:
    nearest = nearest_tier(parts, _MOST_EXCEPTIONS)
    return SpreadSearch(archive, parts, mode, nearest) if nearest else Search(parts, mode)


class SpreadSearch(Search):
    """The table serves a target that needs just one more card."""

    def __init__(
        self, archive: Archive, parts: Sequence[Part], mode: Mode, nearest: Nearest
    ) -> None:
        super().__init__(parts, mode)
        self._extra = {word: set(word) for word in nearest.extra}
        self._missing = {word: set(word) for word in nearest.missing}
        self._exceptions = [*self._extra.values(), *self._missing.values()]
        self._sizes = range(_TAIL - 1, archive.manifest.longest_stems[mode] + 1)
        base, self._digits = _numerals(archive.manifest.letters)
        self._worths = [  # What each letter is worth at each place, counted from the end.
            {letter: digit * base**power for letter, digit in self._digits.items()}
            for power in range(self._sizes.stop)
        ]
        self._strings = archive.once(Archive.read, f"{table_folder(mode)}{nearest.tier}.bits")

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        if len(letters) not in self._sizes or min_length != len(letters) + 2:
            return super().moves(letters, using, min_length)
        laid = set(letters)
        tabled = self._tabled(letters, using) if laid <= self._digits.keys() else set()
        if not any(map(laid.issubset, self._exceptions)):
            return tabled
        extra = [word for word, held in self._extra.items() if laid <= held]
        missing = [word for word, held in self._missing.items() if laid <= held]
        return self._corrected(tabled, extra, missing, letters, using, min_length)

    def _tabled(self, letters: str, using: str) -> set[str]:
        strings, worths, cards = self._strings, self._worths, self._digits.keys() & using
        with_a_zero = sum(map(getitem, worths, reversed(letters)))  # It is in front, at first.
        made = set()
        for place, power in enumerate(range(len(letters), -1, -1)):
            worth, ends = worths[power], (letters[:place], letters[place:])
            for card in cards:
                number = with_a_zero + worth[card]
                if strings[number >> 3] & _BITS[number & 7]:  # `bitsets.has`, without the call.
                    made.add(card.join(ends))
            if power:  # The next letter changes places with the zero.
                with_a_zero += worth[letters[place]] - worths[power - 1][letters[place]]
        return made


def longest_spread(words: Sequence[str], letters: str) -> int:
    """How many letters the table goes up to for these words, or 0 for no table."""
    return _LONGEST_STEM if len(words) in _WORDS and len(letters) <= _MOST_LETTERS else 0


def spread_members(words: Tiered, letters: str) -> Iterator[Member]:
    base, digit_of = _numerals(letters)
    tails = [0] * base ** (_LONGEST_STEM + 1 - _TAIL)  # For each head, the set of its tails.
    for tier, listed in enumerate(words):
        for word in _without_beginnings(listed):
            _add(tails, [digit_of[letter] for letter in word], base)
        yield f"{tier}.bits", b"".join([bitsets.pack(each, base**_TAIL) for each in tails])


def _numerals(letters: str) -> tuple[int, dict[str, int]]:
    """The base and each letter's digit. The base is even, so that a head's tails fill its bytes."""
    return len(letters) // 2 * 2 + 2, {letter: digit for digit, letter in enumerate(letters, 1)}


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
