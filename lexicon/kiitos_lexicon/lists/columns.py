"""From a table to its entries: which column holds the words, which their counts and meanings."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, zip_longest

from kiitos_lexicon.errors import quoted
from kiitos_lexicon.lists import counts, headings
from kiitos_lexicon.lists.cells import LABEL, Habits, holds_words, spellings_in
from kiitos_lexicon.lists.tables import (
    SAMPLE,
    Document,
    Listed,
    Listing,
    Row,
    Table,
    check_size,
    examples,
    share,
    spread,
)
from kiitos_lexicon.sources import ENGLISH, guessed_language


class Column:
    """A sample of one column, by which to tell what it holds."""

    def __init__(self, place: int, name: str, cells: Row) -> None:
        self.place, self.name, self.heading = place, name.strip(), headings.plain(name)
        self.cells = [cell.strip() for cell in cells]
        self.is_numeric = counts.are_numbers(self.cells)
        self.words = [cell for cell in self.cells if holds_words(cell)]
        self.variety = len({word for word in self.words if not LABEL.fullmatch(word)})
        if self.variety < 3 < len(self.words) or 3 * self.variety < len([*groupby(self.words)]):
            self.variety = 0  # The same few again and again are labels, such as a topic.

    def __str__(self) -> str:
        return quoted(self.name) if self.name else f"column {self.place + 1}"

    def of(self, row: Row) -> str:
        return row[self.place].strip() if self.place < len(row) else ""

    @property
    def is_english(self) -> bool:
        return guessed_language(self.words) == ENGLISH


def columns_of(rows: Sequence[Row], names: Row = ()) -> list[Column]:
    """The sample begins with consecutive rows, since numbering shows only in those."""
    sample = (row[:SAMPLE] for row in (names, *rows[:SAMPLE], *spread(rows[SAMPLE:])))
    columns = enumerate(zip_longest(*sample, fillvalue=""))
    return [Column(at, name, cells) for at, (name, *cells) in columns] or [Column(0, "", [])]


def listing_of(table: Table, document: Document) -> Listing:
    choices, columns = document.choices, columns_of(table.rows, table.names)
    listing = Listing(table.format, (), doubts=list(table.doubts))
    if choices.column == "all" or (table.is_grid and not (choices.column or choices.meanings)):
        check_size(sum(map(len, table.rows)), document.name)
        cells = [(cell,) for row in table.rows for cell in row if counts.number(cell) is None]
        listing.facts.append("words from every column")
        listing.entries = _entries(cells, columns_of(cells)[0], lambda row: 0, None)
        return listing
    headed = (column for column in columns if column.heading in headings.MEANING)
    meanings = _named(choices.meanings, columns, document) or next(headed, None)
    words = _named(choices.column, columns, document) or _word_column(
        [column for column in columns if column is not meanings] or columns, document, listing
    )
    listing.facts += [f"words from {words}"] if len(columns) > 1 else []
    count = _commonness(columns, words, listing)
    meanings = None if meanings is words else meanings
    listing.facts += [f"meanings from {meanings}"] if meanings else []
    listing.entries = _entries(table.rows, words, count, meanings)
    return listing


def _entries(
    rows: Sequence[Row], words: Column, count: Callable[[Row], float], meanings: Column | None
) -> Iterator[Listed]:
    habits = Habits.of(words.cells)
    for row in rows:
        # A line with no separator is an entry, whichever column the words are in.
        if cell := row[0].strip() if len(row) == 1 else words.of(row):
            for spelling in spellings_in(cell, habits):
                yield spelling, count(row), meanings.of(row) if meanings else ""


def _named(wanted: str | None, columns: list[Column], document: Document) -> Column | None:
    if not wanted:
        return None
    for column in columns:
        if wanted.lower() in (column.name.lower(), str(column.place + 1)):
            return column
    names = ", ".join(quoted(column.name or column.place + 1) for column in columns[:12])
    raise document.refused(f"has no column {quoted(wanted)}: choose from {names}")


# The words


def _word_column(columns: list[Column], document: Document, listing: Listing) -> Column:
    """The one so headed, or else the first that is rich in single words of the right language."""
    most = max(column.variety for column in columns)
    texts = [column for column in columns if any(column.cells) and not column.is_numeric]
    for column in texts:
        if column.heading in headings.WORD and column.variety and 10 * len(column.words) >= most:
            return column
    rich = [column for column in texts if 2 * column.variety >= max(most, 1)]
    rich = [column for column in rich if column.heading not in headings.NO_COUNT] or rich
    if not rich and len(texts) > 1:
        raise document.refused(
            "has no column of single words: choose one with --column, or find them with --match"
        )
    if language := document.choices.language:
        rich = _in_language(rich, language.tag) or rich
    words = (rich or texts or columns)[0]
    for beside in [column for column in texts if column.place > words.place][:1]:
        if _mostly(_is_shortcut, words, beside) and not words.is_english:
            return beside
        if _mostly(_is_slip, words, beside) and not words.is_english:
            raise document.refused(
                f"looks like a list of corrections, with {examples(words.words)} on the left: "
                f"--column {beside.place + 1} takes the right-hand words, and "
                f"--column {words.place + 1} these"
            )
    listing.doubts += [
        f"{other} holds words too ({examples(other.words)}), and was not read: --column "
        f"{other.place + 1} reads it instead, --column all reads both, and "
        f"--meanings {other.place + 1} keeps it as the meanings"
        for other in rich[1:2]
    ]
    return words


def _in_language(columns: list[Column], tag: str) -> list[Column]:
    named = [column for column in columns if headings.LANGUAGE.get(column.heading) == tag]
    return named or [column for column in columns if column.is_english == (tag == ENGLISH)]


def _mostly(related: Callable[[str, str], bool], left: Column, right: Column) -> bool:
    cells = zip(left.cells, right.cells, strict=True)
    pairs = [(a[:100].lower(), b[:100].lower()) for a, b in cells if a and b]
    return len(pairs) > 2 and share(pairs, lambda pair: related(*pair)) > 0.5


def _is_shortcut(short: str, full: str) -> bool:
    in_order = re.match(".*?".join(map(re.escape, short[:5])), full[:30])
    return bool(in_order) and 2 * len(short) <= len(re.split("[,;|]", full)[0])


def _is_slip(wrong: str, right: str) -> bool:
    """An inflection is as much alike, but ends differently."""
    differs_inside = wrong[-1] == right[-1] and wrong not in right
    return differs_inside and SequenceMatcher(None, wrong, right).ratio() >= 0.7


# Their commonness


def _commonness(columns: list[Column], words: Column, listing: Listing) -> Callable[[Row], float]:
    """How to get a row's count: from counts, or else from ranks."""
    numeric = [column for column in columns if column.is_numeric]
    read: counts.NumberReader = counts.count_of_rank
    if used := _count_column(numeric, words, len(columns)):
        read = counts.number_reader(used.cells)
        listing.facts.append(f"counts from {used}")
    elif used := _rank_column(numeric, words):
        listing.facts.append(f"commonness from the ranks in {used}")
    for column in [used] if used else columns[words.place + 1 : words.place + 2]:
        odd = [c for c in column.cells if re.match(r"[-~<]?\d", c) and counts.number(c) is None]
        if odd and (used or 2 * len(odd) > len(column.cells)):
            listing.doubts.append(f"{column} has {examples(odd)}, not counts: write plain numbers")
    return lambda row: (read(used.of(row)) or 0) if used else 0


def _count_column(numeric: list[Column], words: Column, width: int) -> Column | None:
    """The one so headed, or else the one that has no other explanation."""
    headed = [column for column in numeric if headings.names_a_count(column.heading)]
    lengths = [str(len(word)) for word in words.cells]
    likely = [
        column
        for column in sorted(numeric, key=lambda c: c.place < words.place)
        if column.heading not in headings.NO_COUNT | headings.RANK
        and not counts.is_numbering(column.cells[:SAMPLE])
        and not counts.are_years(column.cells)
        and not (len(lengths) > 2 and column.cells == lengths)
        # An unknown heading may be `count` in another language, but hardly in a wide table.
        and width <= (3 if words.name else 5)
    ]
    return next(iter(headed + likely), None)


def _rank_column(numeric: list[Column], words: Column) -> Column | None:
    """Numbers before the word only number the lines, unless they are headed as ranks."""
    top = [word.lower() for word in words.cells[:SAMPLE]]
    for column in numeric:
        may_rank = column.place > words.place and column.heading not in headings.NO_COUNT
        if column.heading in headings.RANK or (
            may_rank and top != sorted(top) and counts.is_numbering(column.cells[:SAMPLE])
        ):
            return column
    return None
