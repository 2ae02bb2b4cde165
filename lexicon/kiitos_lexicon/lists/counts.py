"""Telling counts from ranks and from mere numbering, and reading them as people write them."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from kiitos_lexicon.lists.listing import share

NumberReader = Callable[[str], float | None]

_AROUND = ' "()[]%\\;'
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.' \u00a0\u202f]\d{3})+")
_DECIMAL = re.compile(r"(\d{1,30}([.,]\d{0,30})?|\.\d{1,30})([eE][-+]?\d{1,2})?")
_YEAR = re.compile(r"1[5-9]\d\d|20[0-2]\d")
_DICE = re.compile(r"[1-6]{4,6}")


def number(cell: str) -> float | None:
    """A cell's number, with 1,234 and 1.234 taken for thousands."""
    cell = cell.strip(_AROUND)
    return float(re.sub(r"\D", "", cell)) if _GROUPED.fullmatch(cell) else _decimal(cell)


def number_reader(column: Sequence[str]) -> NumberReader:
    """How to read a column. Beside 5.12, the cell 5.123 is a decimal too."""
    cells = [cell.strip(_AROUND) for cell in column]
    fractions = (c for c in cells if re.search(r"[.,]\d", c) and not _GROUPED.fullmatch(c))
    return _decimal if any(_decimal(cell) is not None for cell in fractions) else number


def _decimal(cell: str) -> float | None:
    cell = cell.strip(_AROUND)
    if _DECIMAL.fullmatch(cell):
        return float(cell.replace(",", "."))
    return number(cell) if _GROUPED.fullmatch(cell) else None


def is_numbering(column: Sequence[str]) -> bool:
    """Whether consecutive cells number their rows: 1, 2, 3 with a few gaps or ties, or by dice."""
    numbers = [n for n in map(number, column) if n is not None]
    steps = [b - a for a, b in pairwise(numbers)]
    if not steps or min(steps) < 0:
        return False
    if len(steps) == 1:
        return numbers in ([0, 1], [1, 2])
    by_dice = min(steps) > 0 and all(_DICE.fullmatch(cell) for cell in column)
    by_ones = share(steps, lambda step: step == 1)
    return by_dice or by_ones >= 0.75 or (by_ones >= 0.4 and _are_places(numbers))


def _are_places(numbers: Sequence[float]) -> bool:
    """As in a race with ties: 1, 2, 2, 4."""
    return all(
        each in (place, before) for place, (before, each) in enumerate(pairwise([1.0, *numbers]), 1)
    )


def are_years(column: Sequence[str]) -> bool:
    return len(column) > 3 and all(_YEAR.fullmatch(cell) for cell in column)


def count_of_rank(cell: str) -> float | None:
    """By Zipf's law, so that ranks from several lists add up as counts do."""
    rank = number(cell)
    return None if rank is None else 1 / (rank + 1)
