"""Parts of shelves, of which views and their answers are made."""

import heapq
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import overload

from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.shelf import Ranked, Shelf


class Part:
    """Some of one shelf's words. It is never changed."""

    def __init__(self, shelf: Shelf, words: int) -> None:
        self.shelf = shelf
        self.words = words

    def __len__(self) -> int:
        return self.words.bit_count()

    def __iter__(self) -> Iterator[str]:
        """Shortest first, then alphabetical."""
        return self.shelf.shortest(self.words)

    def ranked(self) -> Iterator[Ranked]:
        return self.shelf.ranked(self.words)

    def by_length(self) -> list["Part"]:
        lengths = range(self.shelf.longest + 1)
        return [Part(self.shelf, self.words & self.shelf.exactly(length)) for length in lengths]

    def has(self, number: int) -> bool:
        return bitsets.has(self._packed, number)

    def holds(self, word: str) -> bool:
        number = self.shelf.number(word) if self.words else None
        return number is not None and self.has(number)

    def sized(self, min_length: int, max_length: int | None = None) -> int:
        words = self.words & self.shelf.at_least(min_length)
        return words if max_length is None else words & ~self.shelf.at_least(max_length + 1)

    @cached_property
    def _packed(self) -> bytes:
        return bitsets.pack(self.words, self.shelf.size)


def commonest(parts: Sequence[Part], sieve: Callable[[Part], Part]) -> Iterator[Ranked]:
    """The words that a sieve keeps of a view's parts, in the order of `Shelf.ranked`.

    Added house words rank with the first shelf's, and a rarer shelf is not sifted until it is due.
    """
    shelves = len(parts[0].shelf.manifest.shelves)
    first = [sieve(part).ranked() for part in (parts[0], *parts[shelves:])]
    yield from heapq.merge(*first) if len(first) > 1 else first[0]
    for part in parts[1:shelves]:
        yield from sieve(part).ranked()


class Matches(Sequence[str]):
    """Parts as one sequence of words, in which a random word costs no more than the first."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self._chunks = [(p.shelf, *chunk) for p in parts for chunk in bitsets.chunks(p.words)]
        self._starts = [0, *accumulate(words.bit_count() for _, _, words in self._chunks)]

    def __len__(self) -> int:
        return self._starts[-1]

    @overload
    def __getitem__(self, item: int) -> str: ...

    @overload
    def __getitem__(self, item: slice) -> list[str]: ...

    def __getitem__(self, item: int | slice) -> str | list[str]:
        at = range(len(self))[item]
        if isinstance(at, range):
            return [self[each] for each in at]
        chunk = bisect_right(self._starts, at) - 1
        shelf, shift, words = self._chunks[chunk]
        return shelf.word(shift + bitsets.nth(words, at - self._starts[chunk]))
