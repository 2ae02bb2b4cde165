"""Sets of words within an index, of which lexicons and their answers are made."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from kiitos_lexicon.index.bitsets import chunks, nth
from kiitos_lexicon.index.compiled import Index
from kiitos_lexicon.modes import PREFIX, SUBSEQUENCE, Mode


class Part(NamedTuple):
    """Some of one index's words. A whole part holds `index.everything` itself."""

    source: Index
    words: int

    def number(self, word: str) -> int | None:
        number = self.source.number(word)
        if number is None or self.words is self.source.everything or self.words >> number & 1:
            return number
        return None

    def holds(self, word: str) -> bool:
        return self.number(word) is not None

    def sized(self, min_length: int, max_length: int | None = None) -> int:
        words = self.words & self.source.at_least(min_length)
        return words if max_length is None else words & ~self.source.at_least(max_length + 1)

    def extensions(self, letters: str, mode: Mode, using: str, min_length: int) -> set[str]:
        index = self.source
        if mode is SUBSEQUENCE:
            return index.insertions(letters, set(using), self.sized(min_length))
        if not index.has_tries:
            among, places = self.sized(min_length), mode.places(letters)
            return {x for at in places for x in index.filled(letters, at, set(using), mode, among)}
        if mode is PREFIX:
            grown = {letters + card for card in index.following(letters) if card in using}
        else:
            grown = index.runs({x for card in using for x in (card + letters, letters + card)})
        if not grown or (self.words is index.everything and min_length <= len(letters) + 1):
            return grown
        # The tries know nothing of views or lengths, so what they let through is checked.
        among, checked = self.sized(min_length), set()
        for place in mode.places(letters):
            cards = {candidate[place] for candidate in grown}
            checked |= index.filled(letters, place, cards, mode, among)
        return checked & grown


class Matches(Sequence[str]):
    """Sets of words as one sequence, so that a random word costs no more than the first."""

    def __init__(self, found: Iterable[tuple[Index, int]]) -> None:
        self._chunks = [(index, *chunk) for index, words in found for chunk in chunks(words)]
        self._starts = [0, *accumulate(words.bit_count() for _, _, words in self._chunks)]

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, item: int | slice) -> Any:
        at = range(len(self))[item]
        if isinstance(at, range):
            return [self[each] for each in at]
        chunk = bisect_right(self._starts, at) - 1
        index, shift, words = self._chunks[chunk]
        return index.word(shift + nth(words, at - self._starts[chunk]))
