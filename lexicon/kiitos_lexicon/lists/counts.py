"""Telling counts from ranks and from mere numbering, and reading them as people write them."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from kiitos_lexicon.lists.tables import SAMPLE, share

_AROUND = ' "()[]%\\;:'
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.' \u00a0\u202f]\d{3})+")
_DECIMAL = re.compile(r"(\d{1,30}([.,]\d{0,30})?|\.\d{1,30})([eE][-+]?\d{1,2})?")
_YEAR = re.compile(r"1[5-9]\d\d|20[0-2]\d")
_DICE = re.compile(r"[1-6]{4,6}")


def number(cell: str, *, has_fraction: bool = False) -> float | None:
    """A cell's number. 1,234 and 1.234 are thousands, unless it may have a fraction."""
    cell = cell.strip(_AROUND)
    grouped = _GROUPED.fullmatch(cell)
    if (has_fraction or not grouped) and _DECIMAL.fullmatch(cell):
        return float(cell.replace(",", "."))
    return float(re.sub(r"\D", "", cell)) if grouped else None


def number_reader(column: Sequence[str]) -> Callable[[str], float | None]:
    """How to read a column. Beside 5.12, the cell 5.123 is a decimal too."""
    cells = (cell.strip(_AROUND) for cell in column)
    fractions = any(re.fullmatch(r"\d*[.,]\d+", c) and not _GROUPED.fullmatch(c) for c in cells)
    return lambda cell: number(cell, has_fraction=fractions)


def count_of_rank(cell: str) -> float | None:
    """By Zipf's law, so that ranks from several lists add up as counts do."""
    rank = number(cell)
    return None if rank is None else 1 / (rank + 1)


def are_numbers(column: Sequence[str]) -> bool:
    return share([cell for cell in column if cell], lambda cell: number(cell) is not None) >= 0.5


def may_count(column: Sequence[str], words: Sequence[str]) -> bool:
    """Years and the words' lengths are no counts."""
    are_years = len(column) > 3 and all(map(_YEAR.fullmatch, column))
    return not are_years and (len(words) < 3 or column != [str(len(word)) for word in words])


def is_numbering(column: Sequence[str]) -> bool:
    """Whether cells number their rows: 1, 2, 3 with a few gaps, ties or new starts, or by dice."""
    numbers = [n for n in map(number, column[:SAMPLE]) if n is not None]
    steps = [b - a for a, b in pairwise(numbers) if b != 1 or a < 2]
    if len(numbers) < 3:
        return numbers in ([0, 1], [1, 2])
    if min(steps, default=-1) < 0 or 2 * len(steps) < len(numbers):
        return False
    by_dice = min(steps) > 0 and all(map(_DICE.fullmatch, column))
    by_ones = share(steps, lambda step: step == 1)
    as_in_a_race = all(b in (at, a) for at, (a, b) in enumerate(pairwise([1.0, *numbers]), 1))
    return by_dice or by_ones >= 0.75 or (by_ones >= 0.4 and as_in_a_race)
