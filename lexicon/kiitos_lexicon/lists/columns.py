"""Finding the words and their counts in a table, whatever format the table came from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

from kiitos_lexicon.lists import counts, headings
from kiitos_lexicon.lists.listing import (
    EVERY_COLUMN,
    SAMPLE,
    Document,
    Listing,
    Row,
    examples,
    share,
)
from kiitos_lexicon.lists.sifting import looks_like_word

Cells = Sequence[str]

_MOST_COLUMNS = 200
_LABELS = headings.PARTS_OF_SPEECH | headings.LITTLE_WORDS  # Words that only describe another.


class Column:
    """A sample of one column, by which to tell what it holds."""

    def __init__(self, place: int, name: str, cells: Cells) -> None:
        self.place, self.name, self.heading = place, name, headings.plain(name)
        self.cells = [cell.strip() for cell in cells]
        self.words = [cell for cell in self.cells if looks_like_word(cell)]
        self.is_numeric = share(self.cells, lambda cell: counts.number(cell) is not None) >= 0.5
        self.variety = len({word for word in self.words if word.lower() not in _LABELS})

    def __str__(self) -> str:
        return examples([self.name]) if self.name else f"column {self.place + 1}"

    def of(self, row: Cells) -> str:
        return row[self.place].strip() if self.place < len(row) else ""

    def entry_of(self, row: Cells) -> str:
        """A line with no separator is an entry, whichever column the words are in."""
        return row[0] if len(row) == 1 else self.of(row)


class Table:
    """The columns of some rows. `sample` holds consecutive rows, then any from further on."""

    def __init__(self, names: Cells, sample: Sequence[Cells]) -> None:
        narrow = (row[:_MOST_COLUMNS] for row in (names, *sample))
        self.columns = [
            Column(place, name.strip(), cells)
            for place, (name, *cells) in enumerate(zip_longest(*narrow, fillvalue=""))
        ] or [Column(0, "", [])]

    def listing(self, document: Document, format_: str, rows: Iterable[Cells]) -> Listing:
        if document.column == EVERY_COLUMN:
            cells = (cell.strip() for row in rows for cell in row)
            every = ((cell, 0) for cell in cells if counts.number(cell) is None)
            return Listing(format_, every, ["words from every column"])
        words = self.word_column(document)
        listing = Listing(format_, (), [f"words from {words}"])
        listing.doubts += self.passed_over(words, document)
        if numbers := self._count_column(words):
            listing.facts.append(f"counts from {numbers}")
            listing.rows = _pairs(rows, words, numbers, counts.number_reader(numbers.cells))
        elif numbers := self._rank_column(words):
            listing.facts.append(f"commonness from the ranks in {numbers}")
            listing.rows = _pairs(rows, words, numbers, counts.count_of_rank)
        else:
            listing.rows = ((words.entry_of(row), 0) for row in rows)
        listing.doubts += self._unread_numbers(numbers, words)
        return listing

    def _chosen(self, document: Document) -> Column:
        wanted = document.column or ""
        for column in self.columns:
            if wanted.lower() in (column.name.lower(), str(column.place + 1)):
                return column
        raise document.lacks_column(c.name or str(c.place + 1) for c in self.columns)

    def word_column(self, document: Document) -> Column:
        """The one chosen or so headed, or else the first that is rich in single words."""
        if document.column:
            return self._chosen(document)
        most = max(column.variety for column in self.columns)
        texts = [c for c in self.columns if not c.is_numeric and any(c.cells)]
        headed = (c for c in texts if c.heading in headings.WORD and 10 * len(c.words) >= most > 0)
        rich = [c for c in texts if 2 * c.variety >= most]
        unexplained = (c for c in rich if c.heading not in headings.NO_COUNT)
        return next(chain(headed, unexplained, rich, self.columns))

    def passed_over(self, words: Column, document: Document) -> list[str]:
        """A doubt, if another column might as well have been the one."""
        if document.column or words.heading in headings.WORD:
            return []
        return [
            f"{other} holds words too ({examples(other.words)}), and was not read: "
            f"--column {other.place + 1} reads it instead, and --column {EVERY_COLUMN} reads both"
            for other in self.columns
            if other is not words and other.variety and 2 * other.variety >= words.variety
        ][:1]

    def _count_column(self, words: Column) -> Column | None:
        """The one so headed, or else the one that has no other explanation."""
        numeric = [column for column in self.columns if column.is_numeric]
        if headed := [column for column in numeric if headings.names_a_count(column.heading)]:
            return headed[0]
        lengths = [str(len(word)) for word in words.cells]
        likely = [
            column
            for column in sorted(numeric, key=lambda c: c.place < words.place)
            if column.heading not in headings.NO_COUNT | headings.RANK
            and not counts.is_numbering(column.cells[:SAMPLE])
            and not counts.are_years(column.cells)
            and not (len(lengths) > 2 and column.cells == lengths)
        ]
        # An unknown heading may be `count` in another language, but hardly in a wide table.
        is_wide = len(self.columns) > (3 if words.name else 5)
        return likely[0] if likely and not is_wide else None

    def _rank_column(self, words: Column) -> Column | None:
        """Numbers before the word only number the lines, unless they are headed as ranks."""
        top = [word.lower() for word in words.cells[:SAMPLE]]
        for column in (column for column in self.columns if column.is_numeric):
            if column.heading in headings.RANK:
                return column
            may_rank = column.place > words.place and column.heading not in headings.NO_COUNT
            if may_rank and top != sorted(top) and counts.is_numbering(column.cells[:SAMPLE]):
                return column
        return None

    def _unread_numbers(self, used: Column | None, words: Column) -> list[str]:
        for column in [used] if used else self.columns[words.place + 1 : words.place + 2]:
            odd = [c for c in column.cells if re.match(r"[-~<]?\d", c) and counts.number(c) is None]
            if odd and (used or 2 * len(odd) > len(column.cells)):
                return [f"{column} has {examples(odd)}, not read as a count: write plain numbers"]
        return []


def _pairs(
    rows: Iterable[Cells], words: Column, numbers: Column, read: counts.NumberReader
) -> Iterator[Row]:
    return ((words.entry_of(row), read(numbers.of(row)) or 0) for row in rows)


def are_all_words(rows: Sequence[Cells]) -> bool:
    """Whether rows are only words set side by side, with no column that describes another."""
    cells = [cell for row in rows for cell in set(map(str.strip, row)) if cell]
    later = [cell for row in rows for cell in map(str.strip, row[1:]) if cell]
    described = share(later, lambda cell: headings.plain(cell) in headings.PARTS_OF_SPEECH)
    return (
        share(cells, looks_like_word) >= 0.8
        and len(set(cells)) >= 0.85 * len(cells)
        and described < 0.2
    )
