"""Sets of words as Python integers, a bit for each word, and matching done on all at once.

A *row* says where one letter occurs: `row[p]` is the set of words that have it at position p.
Words are numbered longest first, so the integers for late positions are short.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

Row = Sequence[int]

_CHUNK = 2048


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
        shift = max(0, words.bit_length() - _CHUNK)
        chunk = words >> shift
        yield shift, chunk
        words ^= chunk << shift


def nth(words: int, n: int) -> int:
    """The number of a set's n-th highest member, from 0."""
    bits = range(words.bit_length())[::-1]
    return bits[bisect_right(bits, n, key=lambda bit: (words >> bit).bit_count())]


def where(values: bytes, value: int) -> int:
    """The set of the places in `values` that hold `value`."""
    digits = b"0" * value + b"1" + b"0" * (255 - value)
    return int(values[::-1].translate(digits) or b"0", 2)


def run_at(start: int, rows: Sequence[Row], among: int) -> int:
    """The words that have these letters side by side from position `start`."""
    for position, row in enumerate(rows, start):
        if not among:
            break
        among &= row[position]
    return among


def run_anywhere(rows: Sequence[Row], among: int) -> int:
    """The words that have these letters side by side."""
    found = 0
    for start in reversed(range(len(rows[0]) - len(rows) + 1)):
        found |= run_at(start, rows, among)
    return found


def tails(rows: Sequence[Row], among: int, width: int) -> list[Row]:
    """`tails[k][p]`: the words that have the letters from the k-th on, in order, from p on."""
    found: list[Row] = [[among] * (width + 1)]
    for row in reversed(rows):
        rest, tail = found[-1], [0] * (width + 1)
        for position in reversed(range(width)):
            tail[position] = tail[position + 1] | (row[position] & rest[position + 1])
        found.append(tail)
    return found[::-1]


def heads(rows: Sequence[Row], among: int, any_letter: Row) -> list[Row]:
    """`heads[k][p]`: the words that have the first k letters in order before p, and one at p."""
    found: list[Row] = [[among & long_enough for long_enough in any_letter]]
    for row in rows:
        head = [0]
        for before, here, long_enough in zip(found[-1], row, any_letter[1:], strict=False):
            head.append((head[-1] | (before & here)) & long_enough)
        found.append(head)
    return found


def more_than(copies: int, row: Row) -> int:
    """The words that have the row's letter more than `copies` times."""
    return tails([row] * (copies + 1), -1, len(row))[0][0] if copies < len(row) else 0
