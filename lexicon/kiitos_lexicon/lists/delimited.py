"""CSV and its kin: fields parted by tabs, commas, semicolons, bars, colons or dashes."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from kiitos_lexicon.lists import counts, headings, running
from kiitos_lexicon.lists.columns import Cells, Table, are_all_words
from kiitos_lexicon.lists.listing import SAMPLE, Document, Listing, share, spread

Splitter = Callable[[Sequence[str]], Iterator[Cells]]

_MOST_TITLE_ROWS = 4
_LONGEST_LINE = 100_000
_MOST_FIELDS = 200
# After a first field with no space in it. A space there is a vote for some other format.
_FIRST_SEPARATOR = re.compile(
    r'(?:"[^"]*"|[^\t;,|:=\\ ]*)(?: *([\t;,|:=\\])|( [-\u2013\u2014] )| [^\t]*(\t)|( ))'
)
_POOR_COUNT = re.compile(r"na|nan|null|none|unknown|inf(inity)?|ref|value|.*\d")
_FORMATS = {",": "CSV", ";": "CSV", "\t": "TSV"}


def read(document: Document, lines: Sequence[str]) -> Listing | None:
    if not (separator := _separator(spread(lines))):
        return None
    split = _splitter(lines, separator)
    top = list(islice(split(lines), SAMPLE))
    if not document.column and _is_run_together(top, separator):
        return running.read(lines, separator)
    return read_table(document, _FORMATS.get(separator, "words with fields"), lines, split)


def read_table(document: Document, format_: str, lines: Sequence[str], split: Splitter) -> Listing:
    """Lines that `split` makes into rows, under a heading and titles if they have any."""
    names, skipped = _heading(list(islice(split(lines), SAMPLE)))
    stride = max(1, len(lines) // SAMPLE)
    rows = enumerate(islice(split(lines), skipped, None))
    sample = [row for at, row in rows if at < SAMPLE or at % stride == 0]
    listing = Table(names, sample).listing(document, format_, islice(split(lines), skipped, None))
    listing.facts += ["a heading skipped"] if skipped else []
    return listing


def _separator(sample: Sequence[str]) -> str | None:
    matches = [_FIRST_SEPARATOR.match(line[:_LONGEST_LINE]) for line in sample]
    votes = Counter(match[match.lastindex or 0] for match in matches if match)
    spaced = votes.pop(" ", 0)
    for separator, lines in votes.most_common(1):
        # A phrase in the first column hides the separator, so its line counts for neither side.
        if 2 * lines >= len(sample) - spaced and 3 * lines >= spaced:
            return separator
    return None


def _splitter(lines: Sequence[str], separator: str) -> Splitter:
    def as_csv(lines: Sequence[str]) -> Iterator[Cells]:
        return csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)

    def plainly(lines: Sequence[str]) -> Iterator[Cells]:
        return (line.split(separator, _MOST_FIELDS) for line in lines)

    if len(separator) > 1 or max(map(len, lines)) > _LONGEST_LINE:
        return plainly
    try:
        deque(as_csv(lines), maxlen=0)
    except csv.Error:
        return plainly  # A stray quote in a definition must not swallow the lines after it.
    return as_csv


def _is_run_together(rows: Sequence[Cells], separator: str) -> bool:
    """Two words to each line are a table: a word, and its translation or its other spelling."""
    widest = max(sum(1 for cell in row if cell.strip()) for row in rows)
    is_wrapped = all(not row[-1].strip() for row in rows[:-1] if row)
    if separator not in ",;|\t" or widest < (2 if is_wrapped else 3):
        return False
    # The first line of a ragged list may hold WORD by chance.
    names, _ = _heading(rows)
    is_rectangular = not is_wrapped and len(set(map(len, rows))) == 1
    is_headed = bool(names) and (is_rectangular or share(names, _is_known) > 0.5)
    return not is_headed and are_all_words([row[:_MOST_FIELDS] for row in rows])


def _heading(top: Sequence[Cells]) -> tuple[Cells, int]:
    """The columns' names, and how many rows they and any titles take."""
    first = _after_titles(top)
    return (top[first], first + 1) if _is_heading(top[first], top[first + 1 :]) else ((), 0)


def _is_heading(row: Cells, below: Sequence[Cells]) -> bool:
    """A heading has known names, or a name where the other rows have numbers."""
    if any(counts.number(cell) is not None for cell in row):
        return False
    if not below:
        return all(map(_is_known, row))
    names = [headings.plain(cell) for cell in row]
    over_numbers = any(
        column.is_numeric and name and not _POOR_COUNT.fullmatch(name)
        for column, name in zip(Table((), below).columns, names, strict=False)
    )
    is_terse = all(len(cell.split()) < 3 for cell in row)  # Unlike WORD's own definition.
    over_words = is_terse and not headings.PLAIN_WORD.isdisjoint(names)
    return over_numbers or over_words or sum(map(_is_known, row)) > 1


def _is_known(cell: str) -> bool:
    name = headings.plain(cell)
    return len(name) > 1 and (name in headings.WORD or name in headings.DATA)


def _after_titles(top: Sequence[Cells]) -> int:
    """Where a heading would be. A spreadsheet pads a title with separators, like any other row."""
    named = enumerate({*map(headings.plain, row)} for row in top[: _MOST_TITLE_ROWS + 1])
    headed = (at for at, names in named if headings.WORD & names and headings.DATA & names)
    return next(chain(headed, (at for at, row in enumerate(top) if len(row) > 1)), 0)
