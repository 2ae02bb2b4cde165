"""Finding the word, and its count if there is one, on each line of a list."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from kiitos_lexicon.alphabet import is_letters, trimmed, unjoined

Cells = Sequence[str]

_SAMPLE = 200
_MOST_TITLE_ROWS = 4
_SPACE = " "
_FIRST_SEPARATOR = re.compile(r'(?:"[^"]*"|[^\t;,|: ]*)(?: *([\t;,|:])|( - )| .*(\t)|( ))')
_EXCEL_SEPARATOR = re.compile(r'"?sep=.?"?')
_NOTE = re.compile(r"(^|\s)(#|//|```).*|^[-*•] +")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.' \u00a0\u202f]\d{3})+")
_NUMBER = re.compile(r"\d+([.,]\d*)?([eE][-+]?\d+)?")
_POOR_COUNT = re.compile(r"n/?a|nan|null|none|unknown|inf(inity)?|.* \d[\d.,]*")
_WORD_HEADINGS = {"word", "words", "lemma", "term", "token", "entry", "headword", "spelling"}
_COUNT_HEADINGS = {"count", "counts", "frequency", "freq", "occurrences", "n", "zipf"}
_RANK_HEADINGS = {"rank", "id", "index", "no", "length", "letters", "year"}
_OTHER_HEADINGS = {"definition", "definitions", "meaning", "gloss", "note", "notes", "pos", "type"}
_DATA_HEADINGS = _COUNT_HEADINGS | _RANK_HEADINGS | _OTHER_HEADINGS


class Layout(NamedTuple):
    separator: str | None = None
    word_column: int = 0
    count_column: int | None = None
    heading_rows: int = 0


def without_comments(lines: Iterable[str]) -> list[str]:
    """The lines that say something, without their notes, bullets and padding."""
    kept = (line if line.isalpha() else _NOTE.sub("", line.strip(" ")).rstrip() for line in lines)
    return [line for line in kept if line]


def entries(lines: Sequence[str]) -> tuple[Layout, Iterator[tuple[str, float]]]:
    """How the lines are laid out, and each one's entry with its count, or 0."""
    if lines and _EXCEL_SEPARATOR.fullmatch(lines[0]):
        lines = lines[1:]
    separator = _separator(lines[:_SAMPLE])
    if separator is None:
        return Layout(), ((line.strip().partition("\t")[0], 0) for line in lines)
    rows = _split(lines, separator)
    if len(rows) == 1 and separator in ",;" and all(_number(cell) is None for cell in rows[0]):
        return Layout(), ((cell, 0) for cell in rows[0])  # One line: sheep, sale, step
    layout = _layout(rows[:_SAMPLE], separator)
    return layout, (_entry(row, layout) for row in islice(rows, layout.heading_rows, None))


def _separator(sample: Sequence[str]) -> str | None:
    matches = [_FIRST_SEPARATOR.match(line) for line in sample]
    votes = Counter(match[match.lastindex or 0] for match in matches if match)
    spaced = votes.pop(_SPACE, 0)
    if 2 * spaced > len(sample) and 2 * sum(map(_spaced_columns, sample)) > len(sample):
        return _SPACE
    common = votes.most_common(1)
    return common[0][0] if common and 2 * common[0][1] >= len(sample) - spaced else None


def _spaced_columns(line: str) -> bool:
    """Tells `sheep 40` and `SHEEP a woolly animal` from a phrase such as `ice cream`."""
    first, *rest = line.split()
    counted = any(_number(cell) is not None for cell in [first, *rest[:1]])
    return counted or (first.isupper() and not line.isupper())


def _split(lines: Sequence[str], separator: str) -> Sequence[Cells]:
    if separator == _SPACE:
        return [line.split(None, 3) if _spaced_columns(line) else [line] for line in lines]
    if len(separator) == 1:
        try:
            return list(csv.reader(lines, delimiter=separator, strict=True))
        except csv.Error:
            pass  # A stray quote in a definition must not swallow the lines after it.
    return [line.split(separator) for line in lines]


def _layout(sample: Sequence[Cells], separator: str) -> Layout:
    width = max(map(len, sample))
    numeric = [c for c in range(width) if 2 * len(_numbers(sample, c)) >= len(sample)]
    first = _after_titles(sample)
    names = _names(sample[first])
    if not _is_heading(names, numeric):
        names = []
    wordy = (c for c in range(width) if 2 * _words_in(sample, c) >= len(sample))
    textual = (c for c in range(width) if c not in numeric and any(_cell(r, c) for r in sample))
    headed = (c for c, name in enumerate(names) if name in _WORD_HEADINGS)
    word = next(chain(headed, wordy, textual), 0)
    counts = [c for c in numeric if _cell(names, c) in _COUNT_HEADINGS] or [
        c
        for c in sorted(numeric, key=lambda c: c < word)
        if _cell(names, c) not in _RANK_HEADINGS and not (c < word and _numbering(sample, c))
    ]
    return Layout(separator, word, counts[0] if counts else None, first + 1 if names else 0)


def _after_titles(sample: Sequence[Cells]) -> int:
    """Where a heading would be. A spreadsheet pads a title with separators, like any other row."""
    top = enumerate(map(_names, sample[: _MOST_TITLE_ROWS + 1]))
    headed = (at for at, names in top if _WORD_HEADINGS & {*names} and _DATA_HEADINGS & {*names})
    return next(chain(headed, (at for at, row in enumerate(sample) if len(row) > 1)), 0)


def _names(row: Cells) -> list[str]:
    return [trimmed(cell).lower() for cell in row]


def _is_heading(names: Cells, numeric: Sequence[int]) -> bool:
    """A heading has known names, or a name where the other rows have numbers."""
    known = _WORD_HEADINGS | _DATA_HEADINGS
    if any(_number(name) is not None for name in names):
        return False
    return len(known.intersection(names)) > 1 or any(
        _cell(names, c)[:1].isalpha() and not _POOR_COUNT.fullmatch(names[c]) for c in numeric
    )


def _words_in(sample: Sequence[Cells], column: int) -> int:
    return sum(is_letters(unjoined(trimmed(_cell(row, column)))) for row in sample)


def _numbering(sample: Sequence[Cells], column: int) -> bool:
    return all(b == a + 1 for a, b in pairwise(_numbers(sample, column)))


def _numbers(sample: Sequence[Cells], column: int) -> list[float]:
    return [number for row in sample if (number := _number(_cell(row, column))) is not None]


def _entry(row: Cells, layout: Layout) -> tuple[str, float]:
    count = None if layout.count_column is None else _number(_cell(row, layout.count_column))
    return _cell(row, layout.word_column if len(row) > 1 else 0), count or 0


def _cell(row: Cells, column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def _number(cell: str) -> float | None:
    cell = cell.strip(' ")%')
    if _THOUSANDS.fullmatch(cell):
        return float(re.sub(r"\D", "", cell))
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None
