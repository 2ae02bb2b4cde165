"""Some letters tried against all the words of a shelf at once: side by side, or spread out."""

from abc import ABC, abstractmethod
from collections import deque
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


class Fit(ABC):
    """A *place* is an index in the letters, and a *position* is an index in a word."""

    shelf: Shelf

    @abstractmethod
    def words(self) -> int:
        """The words that the letters fit."""

    @abstractmethod
    def openings(self, place: int) -> Openings:
        """Where a card at this place would fall, in the words that the letters would still fit."""

    def fillers(self, place: int, cards: Collection[str]) -> Collection[str]:
        """Those of these cards that can go at this place."""
        openings, shelf = self.openings(place), self.shelf
        if not openings:
            return ()
        if len(cards) > STORED_ROWS:  # In so large an alphabet, the words are quicker to read.
            read = {word[at] for at, words in openings.items() for word in shelf.shortest(words)}
            return read.intersection(cards)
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
        self.shelf, self._letters = shelf, letters
        self._spare = shelf.longest - len(letters)  # The letters that a word can have beyond these.
        self._rows = shelf.rows(letters) if self._spare >= 0 else []
        self._words = among if self._spare >= 0 else 0
        if self._rows:
            # Each set is dropped as soon as it is used, which keeps the work in the cache.
            tail: Iterable[int] = shelf.last_tail(letters[-1])[: self._spare + 1]
            for k in reversed(range(len(letters) - 1)):
                tail = bitsets.tail(k, self._rows[k], self._spare, tail)
            self._words &= deque(tail, maxlen=1).pop()
        # `_heads[k][s]`: the words that have the first k letters, in order, before position k + s.
        self._heads: list[Row] = [[self._words] * self._spare]

    def words(self) -> int:
        return self._words

    def openings(self, place: int) -> Openings:
        if not self._words:
            return {}
        for k in range(len(self._heads), place + 1):
            row = self._rows[k - 1][k - 1 :]
            self._heads.append(bitsets.heads(self._heads[-1], row, self._tails[k]))
        between = list(enumerate(map(and_, self._heads[place], self._tails[place][1:]), place))
        return {at: words for at, words in reversed(between) if words}

    @cached_property
    def _tails(self) -> list[Row]:
        """`_tails[k][s]`: the words that have the letters from the k-th on, from position k + s on.

        After the last letter, a word need only be long enough to reach each position.
        """
        tails: list[Row] = [[self._words, *self.shelf.row(WILDCARD)[len(self._letters) :]]]
        tail = [self._words] * (self._spare + 1)
        for k in reversed(range(len(self._rows))):
            tail = list(bitsets.tail(k, self._rows[k], self._spare, tail))
            tails.append(tail[::-1])
        return tails[::-1]


def fit_of(mode: Mode, letters: str, shelf: Shelf, among: int) -> Fit:
    """The letters tried against all the words in `among` at once."""
    if mode is Mode.SUBSEQUENCE:
        return Spread(letters, shelf, among)
    return Runs(letters, shelf, among, last_start=0 if mode is Mode.PREFIX else shelf.longest)
