"""Some letters tried against all the words of a shelf at once: side by side, or spread out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from functools import cached_property
from operator import and_

from kiitos_lexicon.alphabet import WILDCARD
from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.bitsets import Row
from kiitos_lexicon.index.shelf import STORED_ROWS, Shelf
from kiitos_lexicon.modes import Mode

# For each position, the words that a further card may fall on there. Late positions come first.
Openings = dict[int, int]

# Reading this many words, plus this share of a shelf, is quicker than working on their sets.
_FEW_WORDS, _FEW_OF_A_SHELF = 40, 1 / 2000


class Fit(ABC):
    """A *place* is an index in the letters, and a *position* is an index in a word."""

    shelf: Shelf

    @abstractmethod
    def words(self) -> int:
        """The words that the letters fit."""

    @abstractmethod
    def openings(self, place: int) -> Openings:
        """Where a card at this place would fall, in the words that the letters would still fit."""

    def fillers(self, place: int, cards: Collection[str]) -> Iterable[str]:
        """Those of these cards that can go at this place, and perhaps other letters that can."""
        openings, shelf = self.openings(place), self.shelf
        if not openings:
            return ()
        if len(cards) > STORED_ROWS:  # In so large an alphabet, the words are quicker to read.
            return {word[at] for at, words in openings.items() for word in shelf.shortest(words)}
        return [card for card in cards if any(bitsets.met(shelf.row(card), openings))]


class Runs(Fit):
    """The letters side by side, starting no later than position `last_start`."""

    def __init__(self, letters: str, shelf: Shelf, among: int, last_start: int) -> None:
        self.shelf = shelf
        self._letters, self._among, self._last_start = letters, among, last_start
        self._runs = self._runs_of(letters)

    def words(self) -> int:
        return bitsets.union(self._runs.values())

    def openings(self, place: int) -> Openings:
        letters = self._letters
        if place == len(letters):
            longer = self.shelf.at_least
            ends = {start + place: words for start, words in self._runs.items()}
            return {at: go_on for at, words in ends.items() if (go_on := words & longer(at + 1))}
        if place == 0:
            return {start - 1: words for start, words in self._runs.items() if start}
        parted = self._runs_of(letters[:place] + WILDCARD + letters[place:])
        return {start + place: words for start, words in parted.items()}

    def _runs_of(self, letters: str) -> dict[int, int]:
        """The words that have the letters from each start, the late starts first."""
        starts = range(min(self._last_start, self.shelf.longest - len(letters)), -1, -1)
        rows, among = self.shelf.rows(letters) if starts else [], self._among
        return {start: run for start in starts if (run := bitsets.run_at(start, rows, among))}


class Spread(Fit):
    """The letters in order, with any others between them."""

    def __init__(self, letters: str, shelf: Shelf, among: int) -> None:
        self.shelf = shelf
        self._letters = letters
        spare = shelf.longest - len(letters)
        self._rows = shelf.rows(letters) if spare >= 0 else []
        self._tails = bitsets.tails(self._rows, among, spare) if spare >= 0 else [[0]]
        self._words = self._tails[0][0]
        # `_heads[k][s]`: the words that have the first k letters, in order, before position k + s.
        self._heads: list[Row] = [[self._words] * spare]

    def words(self) -> int:
        return self._words

    def openings(self, place: int) -> Openings:
        if not self._words:
            return {}
        for k in range(len(self._heads), place + 1):
            row = self._rows[k - 1][k - 1 :]
            self._heads.append(bitsets.heads(self._heads[-1], row, self._tail(k)))
        between = list(enumerate(map(and_, self._heads[place], self._tail(place)[1:]), place))
        return {at: words for at, words in reversed(between) if words}

    def fillers(self, place: int, cards: Collection[str]) -> Iterable[str]:
        if self._read_gaps is None:
            return super().fillers(place, cards)
        return self._read_gaps[place]

    def _tail(self, k: int) -> Row:
        """After the last letter, a word need only be long enough to reach each position."""
        if k < len(self._letters):
            return self._tails[k]
        return [self._words, *self.shelf.row(WILDCARD)[k:]]

    @cached_property
    def _read_gaps(self) -> list[str] | None:
        """For each place, the letters in that gap of any word that fits, if those words are few."""
        if self._words.bit_count() > _FEW_WORDS + _FEW_OF_A_SHELF * self.shelf.size:
            return None
        words = list(self.shelf.shortest(self._words))
        # A gap is widest when the letters before it match early, and those after it late.
        rests, fronts = [words], [words]
        for first, last in zip(self._letters, reversed(self._letters), strict=True):
            rests.append([rest.partition(first)[2] for rest in rests[-1]])
            fronts.append([front.rpartition(last)[0] for front in fronts[-1]])
        return [
            "".join([f[len(w) - len(r) :] for w, r, f in zip(words, rest, front, strict=True)])
            for rest, front in zip(rests, reversed(fronts), strict=True)
        ]


def fit_of(mode: Mode, letters: str, shelf: Shelf, among: int) -> Fit:
    """The letters tried against all the words in `among` at once."""
    if mode is Mode.SUBSEQUENCE:
        return Spread(letters, shelf, among)
    return Runs(letters, shelf, among, last_start=0 if mode is Mode.PREFIX else shelf.longest)
