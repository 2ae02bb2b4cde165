"""Building the move tables that `tables` reads."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from kiitos_lexicon.index.archive import Member
from kiitos_lexicon.index.tables import TIER_MARKS, Column, lines_member, trie_member
from kiitos_lexicon.modes import Mode

Tiers = Sequence[Sequence[str]]  # The words or pieces of each tier, and of no commoner one.

_USUAL_SIZE = 300_000


def longest_stems(words: int) -> dict[str, int]:
    """A list four times as long has about as many stems that are a letter shorter."""
    shorter = ((words // _USUAL_SIZE).bit_length() + 1) // 2
    return {mode: mode.way.longest_stem - shorter for mode in Mode if mode.way.longest_stem}


def table_members(
    words: Tiers, mode: Mode, longest: int, trie_of: Callable[..., Any]
) -> Iterator[Member]:
    """`words` are longest first within each tier."""
    lines = _Lines()
    starts: defaultdict[Column, dict[str, int]] = defaultdict(dict)
    sides = (False, True) if mode.way.two_ended else (False,)
    for inside, anywhere in _pieces(words, longest + 1, mode.way.two_ended):
        for in_front in sides:
            starts[Column(in_front, False)] |= lines.of(inside, in_front)
            starts[Column(in_front, True)] |= lines.of(anywhere, in_front)
    trie = trie_of({stem for column in starts.values() for stem in column})
    yield trie_member(mode), trie.tobytes()
    yield lines_member(mode), lines.text().encode()
    numbers = dict(trie.iteritems())
    for name, column in starts.items():
        by_number = array("I", [0]) * len(numbers)
        for stem, start in column.items():
            by_number[numbers[stem]] = start
        yield name.member(mode), by_number.tobytes()


def _pieces(words: Tiers, longest: int, two_ended: bool) -> Iterator[tuple[Tiers, Tiers]]:
    """For each length down to 1: the pieces of longer words, and those with the whole words."""
    by_length = [{length: list(group) for length, group in groupby(tier, len)} for tier in words]
    inside = [_cut(tier, longest, two_ended) for tier in by_length]
    for length in range(longest, 0, -1):
        whole = [tier.get(length, ()) for tier in by_length]
        anywhere = _first_tiers(map(set.union, inside, whole))
        yield _first_tiers(inside), anywhere
        inside = [_cut({length: tier}, length - 1, two_ended) for tier in anywhere]


def _cut(by_length: Mapping[int, Sequence[str]], size: int, two_ended: bool) -> set[str]:
    """The pieces of this size in all the words that are longer."""
    pieces: set[str] = set()
    for length, words in by_length.items():
        if length > size:
            for start in range(length - size + 1 if two_ended else 1):
                pieces.update([word[start : start + size] for word in words])
    return pieces


def _first_tiers(tiers: Iterable[set[str]]) -> Tiers:
    """Each piece in only the commonest tier that has it, in alphabetical order."""
    found: list[set[str]] = []
    for pieces in tiers:
        for commoner in found:
            pieces = pieces - commoner
        found.append(pieces)
    return [sorted(pieces) for pieces in found]


class _Lines:
    """The distinct lines of a table. The first is empty, for a stem with no letter on a side."""

    def __init__(self) -> None:
        self._lines = [TIER_MARKS]
        self._size = len(TIER_MARKS)
        self._starts = {"": 0}

    def of(self, pieces: Tiers, in_front: bool) -> dict[str, int]:
        """Where the line starts for each stem that a letter on this side makes into a piece."""
        stem, letter = (slice(1, None), 0) if in_front else (slice(-1), -1)
        pairs: defaultdict[str, str] = defaultdict(str)
        for mark, tier in zip(TIER_MARKS, pieces, strict=True):
            for piece in tier:
                pairs[piece[stem]] += piece[letter] + mark
        for marked in pairs.values():
            if marked not in self._starts:
                self._add(marked)
        return {stem: self._starts[marked] for stem, marked in pairs.items()}

    def text(self) -> str:
        return "\n".join(self._lines)

    def _add(self, marked: str) -> None:
        """`marked` has each letter followed by its tier's mark."""
        letters = dict.fromkeys(TIER_MARKS, "")
        for letter, mark in zip(marked[::2], marked[1::2], strict=True):
            letters[mark] += letter
        line = "".join(found + mark for mark, found in letters.items())
        self._starts[marked] = self._size + 1
        self._size += 1 + len(line)
        self._lines.append(line)
