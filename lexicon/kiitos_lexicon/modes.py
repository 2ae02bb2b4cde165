"""The three ways in which letters can fit a word. All that differs between them is here.

Each way answers the same questions twice over: of one word, and of a whole shelf at once.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from operator import and_

from kiitos_lexicon.alphabet import WILDCARD
from kiitos_lexicon.errors import not_one_of
from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.bitsets import Row
from kiitos_lexicon.index.shelf import STORED_ROWS, Shelf

Wanted = Mapping[int, Collection[str]]  # The cards to try at each place in some letters.
Fillers = Iterator[tuple[int, Iterable[str]]]  # Places, each with letters that can go there.

_FEW_WORDS = 1 / 2500  # Of a shelf: reading fewer words than this is quicker than using sets.


class Way(ABC):
    longest_stem = 0  # How long a table its move table covers. With 0, it has no move table.
    two_ended = False  # Whether its move table holds the letters in front of a stem too.

    @abstractmethod
    def fits(self, letters: str, word: str) -> bool:
        """Whether `letters` begin `word`, run through it, or appear in it in order."""

    @abstractmethod
    def places(self, letters: str) -> Sequence[int]:
        """Where a letter can be added to `letters`: at the end, at either end, or anywhere."""

    @abstractmethod
    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        """Each place in `letters`, with the letters that can go there and still fit `word`."""

    @abstractmethod
    def locate(self, letters: str, word: str) -> Sequence[int]:
        """The positions in `word` at which `letters`, with any wildcards, first fit it."""

    @abstractmethod
    def fitting(self, letters: str, shelf: Shelf, among: int) -> int:
        """The words in `among` that the letters fit."""

    @abstractmethod
    def fillers(self, letters: str, wanted: Wanted, shelf: Shelf, among: int) -> Fillers:
        """The wanted cards that leave the letters fitting a word in `among`, and maybe others."""


class _Run(Way):
    """The letters lie side by side."""

    @abstractmethod
    def starts(self, spare: int) -> range:
        """The positions at which they may start in a word that is `spare` letters longer."""

    def locate(self, letters: str, word: str) -> Sequence[int]:
        for start in self.starts(len(word) - len(letters)):
            if all(x in (word[at], WILDCARD) for at, x in enumerate(letters, start)):
                return range(start, start + len(letters))
        return ()

    def fitting(self, letters: str, shelf: Shelf, among: int) -> int:
        return bitsets.union(self._runs(letters, shelf, among).values())

    def fillers(self, letters: str, wanted: Wanted, shelf: Shelf, among: int) -> Fillers:
        for place, cards in wanted.items():
            runs = self._runs(letters[:place] + WILDCARD + letters[place:], shelf, among)
            yield place, _found(cards, {at + place: words for at, words in runs.items()}, shelf)

    def _runs(self, letters: str, shelf: Shelf, among: int) -> dict[int, int]:
        """The words that have the letters from each position, the late positions first."""
        starts = self.starts(shelf.longest - len(letters))
        rows = shelf.rows(letters) if starts else []
        return {at: run for at in reversed(starts) if (run := bitsets.run_at(at, rows, among))}


class _Prefix(_Run):
    longest_stem = 10

    def fits(self, letters: str, word: str) -> bool:
        return word.startswith(letters)

    def places(self, letters: str) -> Sequence[int]:
        return (len(letters),)

    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        size = len(letters)
        return [(size, word[size : size + 1])] if word.startswith(letters) else []

    def starts(self, spare: int) -> range:
        return range(1 if spare >= 0 else 0)


class _Substring(_Run):
    longest_stem = 7
    two_ended = True

    def fits(self, letters: str, word: str) -> bool:
        return letters in word

    def places(self, letters: str) -> Sequence[int]:
        return (0, len(letters)) if letters else (0,)

    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        size = len(letters)
        starts = [at for at in range(len(word) + 1) if word.startswith(letters, at)]
        before = "".join([word[at - 1] for at in starts if at])
        after = "".join([word[at + size : at + size + 1] for at in starts])
        return [(0, before), (size, after)]

    def starts(self, spare: int) -> range:
        return range(spare + 1)


class _Subsequence(Way):
    def fits(self, letters: str, word: str) -> bool:
        rest = iter(word)
        return all(letter in rest for letter in letters)

    def places(self, letters: str) -> Sequence[int]:
        return range(len(letters) + 1)

    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        # A gap is widest when the letters before it match early, and those after it late.
        starts, ends = [0], [len(word)]
        for letter in letters:
            starts.append(word.find(letter, starts[-1]) + 1)
            if not starts[-1]:
                return []
        for letter in reversed(letters):
            ends.append(word.rfind(letter, 0, ends[-1]))
        return [(place, word[start : ends[-1 - place]]) for place, start in enumerate(starts)]

    def locate(self, letters: str, word: str) -> Sequence[int]:
        found: list[int] = []
        for position, letter in enumerate(word):
            if len(found) < len(letters) and letters[len(found)] in (letter, WILDCARD):
                found.append(position)
        return found if len(found) == len(letters) else ()

    def fitting(self, letters: str, shelf: Shelf, among: int) -> int:
        spare = shelf.longest - len(letters)
        return bitsets.tails(shelf.rows(letters), among, spare)[0][0] if spare >= 0 else 0

    def fillers(self, letters: str, wanted: Wanted, shelf: Shelf, among: int) -> Fillers:
        spare = shelf.longest - len(letters)
        if spare <= 0:
            return
        rows = shelf.rows(letters)
        tails = bitsets.tails(rows, among, spare)
        fitting = tails[0][0]
        if fitting.bit_count() <= _FEW_WORDS * shelf.size:
            by_word = [self.gaps(letters, word) for word in shelf.shortest(fitting)]
            for place in wanted:
                yield place, "".join([gaps[place][1] for gaps in by_word])
            return
        tails[-1] = [shelf.at_least(length) for length in range(len(letters), shelf.longest + 1)]
        # `head[s]`: the words that have the letters in front of the place before place + s.
        head: Row = [fitting] * spare
        for place in range(max(wanted) + 1):
            if place:
                head = bitsets.heads(head, rows[place - 1][place - 1 :], tails[place])
            if place in wanted:
                gaps = enumerate(map(and_, head, tails[place][1:]), place)
                openings = {at: words for at, words in reversed(list(gaps)) if words}
                yield place, _found(wanted[place], openings, shelf)


def _found(cards: Collection[str], openings: Mapping[int, int], shelf: Shelf) -> Iterable[str]:
    """The cards that some word has at a position where it is open. `openings` go by position."""
    if not openings:
        return ()
    if len(cards) > STORED_ROWS:
        return {word[at] for at, words in openings.items() for word in shelf.shortest(words)}
    return [card for card in cards if bitsets.meets(shelf.row(card), openings)]


_WAYS = {"prefix": _Prefix(), "substring": _Substring(), "subsequence": _Subsequence()}


class Mode(StrEnum):
    """How letters must fit a word. `Way` describes `fits`, `places`, `gaps` and `locate`."""

    PREFIX = "prefix"
    SUBSTRING = "substring"
    SUBSEQUENCE = "subsequence"

    def __init__(self, name: str) -> None:
        self.way = way = _WAYS[name]
        self.fits, self.places, self.gaps, self.locate = way.fits, way.places, way.gaps, way.locate

    @classmethod
    def _missing_(cls, value: object) -> "Mode":
        raise not_one_of("mode", value, ", ".join(cls))
