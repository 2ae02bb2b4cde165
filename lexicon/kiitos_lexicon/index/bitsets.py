"""Sets of words as Python integers, with a bit for each word. See docs/lexicon-format.md.

A *row* says where one letter occurs: `row[p]` is the set of words that have it at position p.
Words are numbered longest first, so the integers for late positions are short.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import accumulate, count
from operator import and_, or_, xor

Row = Sequence[int]

CHUNK = 4096
# For each bit of a byte, the table that translates a byte to that bit, written as a digit.
_BIT_AS_DIGIT = [(b"0" * 2**bit + b"1" * 2**bit) * 2 ** (7 - bit) for bit in range(8)]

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
    digits = b"0" * value + b"1" + b"0" * (255 - value)
    return int(values[::-1].translate(digits) or b"0", 2)


def occurrences(letters: Collection[str], text: str) -> dict[str, int]:
    """For each of up to 255 different letters, the set of the places in `text` that hold it.

    The letters are numbered from 1, and each bit of those numbers splits the places in two.
    """
    numbers = defaultdict(int, zip(map(ord, letters), count(1)))
    backwards = text[::-1].translate(numbers).encode("latin-1")
    sets = [(1 << len(text)) - 1]
    for digits in _BIT_AS_DIGIT[: len(letters).bit_length()]:
        ones = int(backwards.translate(digits) or b"0", 2)
        within = [each & ones for each in sets]
        sets = [*map(xor, sets, within), *within]
    return dict(zip(letters, sets[1:], strict=False))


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
