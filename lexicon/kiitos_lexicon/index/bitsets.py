"""Sets of words as Python integers, with a bit for each word. See docs/lexicon-format.md.

A *row* says where one letter occurs: `row[p]` is the set of words that have it at position p.
Words are numbered longest first, so the integers for late positions are short.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import accumulate
from operator import and_, or_

Row = Sequence[int]

CHUNK = 2048

# One set


def members(words: int) -> Iterator[int]:
    """The numbers in a set, highest first."""
    for shift, chunk in chunks(words):
        while chunk:
            bit = chunk.bit_length() - 1
            yield shift + bit
            chunk ^= 1 << bit


def chunks(words: int) -> Iterator[tuple[int, int]]:
    """A set in short pieces, each with its shift: work on one bit copies a whole integer."""
    while words:
        shift = max(0, words.bit_length() - CHUNK)
        chunk = words >> shift
        yield shift, chunk
        words ^= chunk << shift


def nth(words: int, n: int) -> int:
    """The number of a set's n-th highest member, from 0."""
    bits = range(words.bit_length())[::-1]
    return bits[bisect_right(bits, n, key=lambda bit: (words >> bit).bit_count())]


def flags(words: int) -> bytes:
    """For each number up to a set's highest, 1 if it is a member and 0 if not."""
    return f"{words:b}".encode()[::-1].translate(bytes.maketrans(b"01", b"\0\1"))


def union(sets: Iterable[int]) -> int:
    """Each OR copies an integer, so the empty sets are passed over."""
    filled = filter(None, sets)
    return reduce(or_, filled, next(filled, 0))


def set_of(numbers: Iterable[int], size: int) -> int:
    """The set of these numbers, which are all under `size`."""
    packed = bytearray(packed_size(size))
    for number in numbers:
        packed[number // 8] |= 1 << number % 8
    return unpack(packed)


def where(values: bytes, value: int) -> int:
    """The set of the places in `values` that hold `value`."""
    return int(values[::-1].translate(_digits(value)) or b"0", 2)


class Occurrences(dict[str, int]):
    """For each letter that is asked for, the set of the places in a text that hold it."""

    def __init__(self, text: str) -> None:
        self._backwards = text[::-1]
        self._ascii = self._backwards.encode() if text.isascii() else b""

    def __missing__(self, letter: str) -> int:
        if self._ascii and letter.isascii():  # Several times as fast.
            self[letter] = found = int(self._ascii.translate(_digits(ord(letter))), 2)
        else:
            runs = ["0" * len(others) for others in self._backwards.split(letter)]
            self[letter] = found = int("1".join(runs) or "0", 2)
        return found


@cache
def _digits(value: int) -> bytes:
    """The table that translates this byte to the digit 1, and every other to 0."""
    return b"0" * value + b"1" + b"0" * (255 - value)


# A set as bytes, in which one word is found without copying the rest


def packed_size(size: int) -> int:
    """The bytes that a set takes when it has a bit for this many words."""
    return (size + 7) // 8


def pack(words: int, size: int) -> bytes:
    return words.to_bytes(packed_size(size), "little")


def unpack(packed: bytes | bytearray) -> int:
    return int.from_bytes(packed, "little")


def has(packed: bytes, number: int) -> bool:
    return packed[number // 8] >> number % 8 & 1 == 1


# Matching all the words at once


def run_at(start: int, rows: Sequence[Row], among: int) -> int:
    """The words that have these letters side by side from position `start`."""
    for position, row in enumerate(rows, start):
        if not among:
            break
        among &= row[position]
    return among


def tail(k: int, row: Row, spare: int, rest: Iterable[int]) -> Iterator[int]:
    """The words that have the k-th letter at position k + s or later, and then the `rest`.

    There is a set for each s, from `spare` down to 0, and `rest` is the next letter's tail.
    """
    return accumulate(map(and_, reversed(row[k : k + spare + 1]), rest), or_)


def heads(before: Row, row: Row, limits: Row) -> Row:
    """For each step, the words in `before` that had the row's letter at that step or sooner.

    Each is cut down to its step's limit, which keeps the late integers short.
    """
    found, so_far = [], 0
    for earlier, here, limit in zip(before, row, limits, strict=False):
        so_far = (so_far | earlier & here) & limit
        found.append(so_far)
    return found


def met(row: Row, by_position: Mapping[int, int]) -> Iterator[int]:
    """For each position, those of its words that have the row's letter there."""
    return map(and_, map(row.__getitem__, by_position), by_position.values())


def more_than(copies: int, row: Row) -> Row:
    """For each position, the words that have the row's letter over `copies` times from there on."""
    found = [-1] * (len(row) + 1)
    for _ in range(min(copies, len(row)) + 1):
        starting = map(and_, reversed(row), reversed(found[1:]))
        found = list(accumulate(starting, or_, initial=0))[::-1]
    return found
