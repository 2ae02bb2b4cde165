"""Tries, which give each of their keys a number. They only add speed."""

import sys
from array import array
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from kiitos_lexicon.index.archive import Archive, Manifest

# A key's number, or None for other text. Half of a surrogate pair is a UnicodeEncodeError.
Numbering = Callable[[str], int | None]


@cache
def marisa() -> Any:
    """The module for tries, or None where it is not installed, as in a browser."""
    try:
        import marisa_trie
    except ImportError:
        return None
    return marisa_trie


def can_read_tries(manifest: Manifest) -> bool:
    return marisa() is not None and manifest.byte_order == sys.byteorder


def read_trie(archive: Archive, member: str) -> Numbering:
    number_of: Numbering = marisa().Trie().frombytes(archive.read(member)).get
    return number_of


def numbered(keys: Sequence[str]) -> tuple[bytes, "array[int]"]:
    """A trie of these keys as it is stored, and the number that it gives to each."""
    trie = marisa().Trie(keys, num_tries=1, cache_size=marisa().HUGE_CACHE)  # The quickest kind.
    return trie.tobytes(), array("I", map(trie.__getitem__, keys))


def by_number(values: "array[int]", numbers: Sequence[int]) -> bytes:
    """A value for each key, moved from the order of the keys to the order of their numbers."""
    moved = values[:]
    for number, value in zip(numbers, values, strict=True):
        moved[number] = value
    return moved.tobytes()
