"""From a table to its entries: which column holds the words, which their counts and meanings."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, zip_longest

from kiitos_lexicon.errors import examples, quoted
from kiitos_lexicon.lists import counts, headings
from kiitos_lexicon.lists.cells import LABEL, Habits, holds_words, spellings_in
from kiitos_lexicon.lists.listing import Choices, Listed, Listing
from kiitos_lexicon.lists.tables import SAMPLE, Row, Table, share, spread
from kiitos_lexicon.sources import ENGLISH, guessed_language, is_english

_BRACKETED = re.compile(r"\b(\w{1,100}) +\((\w{1,100})\)")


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
    def holds_phrases(self) -> bool:
        return share(self.cells, re.compile(r"[^\W\d] [^\W\d]").search) > 0.5

    @property
    def is_english(self) -> bool:
        return guessed_language(self.words) == ENGLISH


def columns_of(rows: Sequence[Row], names: Row = ()) -> list[Column]:
    """The sample begins with consecutive rows, since numbering shows only in those."""
    sample = (row[:SAMPLE] for row in (names, *rows[:SAMPLE], *spread(rows[SAMPLE:])))
    columns = enumerate(zip_longest(*sample, fillvalue=""))
    return [Column(at, name, cells) for at, (name, *cells) in columns] or [Column(0, "", [])]


def entries_of(table: Table, listing: Listing) -> Iterator[Listed]:
    choices, listing.format = listing.choices, table.format
    if choices.column == "all" or (table.is_grid and not (choices.column or choices.meanings)):
        listing.check_size(sum(map(len, table.rows)))
        listing.facts.append("words from every column")
        cells = [(cell,) for row in table.rows for cell in row if counts.number(cell) is None]
        table, choices = Table(table.format, cells), Choices()
    columns = columns_of(table.rows, table.names)
    headed = (column for column in columns if column.heading in headings.MEANING)
    meanings = _named(choices.meanings, columns, listing) or next(headed, None)
    others = [column for column in columns if column is not meanings] or columns
    words = _named(choices.column, columns, listing) or _word_column(others, listing)
    listing.facts += [f"words from {words}"] if len(columns) > 1 else []
    count, habits = _commonness(columns, words, listing), Habits.of(words.cells)
    meanings = None if meanings is words else meanings
    listing.facts += [f"meanings from {meanings}"] if meanings else []
    _check_brackets(words, listing)
    if not meanings and (phrases := [c for c in columns if c is not words and c.holds_phrases]):
        number = phrases[0].place + 1
        listing.tips.append(f"If {phrases[0]} holds meanings, --meanings {number} keeps them.")
    for row in table.rows:
        # A line with no separator is an entry, whichever column the words are in.
        if cell := row[0].strip() if len(row) == 1 else words.of(row):
            for spelling in spellings_in(cell, habits):
                yield spelling, count(row), meanings.of(row) if meanings else ""


def _named(wanted: str | None, columns: list[Column], listing: Listing) -> Column | None:
    if not wanted:
        return None
    for column in columns:
        if wanted.lower() in (column.name.lower(), str(column.place + 1)):
            return column
    names = ", ".join(quoted(column.name or column.place + 1) for column in columns[:12])
    raise listing.refused(f"has no column {quoted(wanted)}: choose from {names}")


def _word_column(columns: list[Column], listing: Listing) -> Column:
    """The one so headed, or else the first that is rich in single words of the right language."""
    most = max(column.variety for column in columns)
    texts = [column for column in columns if any(column.cells) and not column.is_numeric]
    for column in texts:
        if column.heading in headings.WORD and column.variety and 10 * len(column.words) >= most:
            return column
    rich = [column for column in texts if 2 * column.variety >= max(most, 1)]
    rich = [column for column in rich if column.heading not in headings.NO_COUNT] or rich
    if not rich and len(texts) > 1:
        raise listing.refused("has no column of single words: choose them with --column or --match")
    if language := listing.choices.language:
        named = [c for c in rich if headings.LANGUAGE.get(c.heading) == language.tag]
        rich = named or [c for c in rich if c.is_english == (language.tag == ENGLISH)] or rich
    words = (rich or texts or columns)[0]
    beside = next((column for column in texts if column.place > words.place), None)
    if beside and _mostly(_is_shortcut, words, beside):
        return beside
    if beside and (words.heading in headings.NO_WORD or _mostly(_is_slip, words, beside)):
        raise listing.refused(
            f"looks like a list of corrections ({examples(words.words)}): --column "
            f"{beside.place + 1} takes the right-hand words, and --column {words.place + 1} these"
        )
    for other in rich[1:2]:
        listing.doubts.append(
            f"{other} holds words too ({examples(other.words)}): --column {other.place + 1} reads "
            f"it instead, --column all reads both, and --meanings {other.place + 1} keeps it"
        )
    return words


def _mostly(related: Callable[[str, str], bool], left: Column, right: Column) -> bool:
    """Whether the left column is not words, but stands in this relation to those on the right."""
    cells = zip(left.cells, right.cells, strict=True)
    pairs = [(a[:100].lower(), b[:100].lower()) for a, b in cells if a and b]
    return (
        len(pairs) > 1 and share(pairs, lambda pair: related(*pair)) > 0.5 and not left.is_english
    )


def _is_shortcut(short: str, full: str) -> bool:
    in_order = re.match(".*?".join(map(re.escape, short[:5])), full[:30])
    return bool(in_order) and 2 * len(short) <= len(re.split("[,;|]", full)[0])


def _is_slip(wrong: str, right: str) -> bool:
    """An inflection is as much alike, but ends differently."""
    differs_inside = wrong[-1] == right[-1] and wrong not in right
    return differs_inside and SequenceMatcher(None, wrong, right).ratio() >= 0.7


def _check_brackets(words: Column, listing: Listing) -> None:
    """What is in brackets is dropped as a note, but in `acheive (achieve)` it is the word."""
    for pair in filter(None, map(_BRACKETED.search, words.cells)):
        wrong, right = pair[1].lower(), pair[2].lower()
        if _is_slip(wrong, right) and is_english(right) and not is_english(wrong):
            listing.doubts.append(
                f"{quoted(pair[0])} looks like a correction, but the first spelling was kept: "
                r"mend it, or --match '\((\w+)\)' takes only the words in brackets"
            )
            return


def _commonness(columns: list[Column], words: Column, listing: Listing) -> Callable[[Row], float]:
    """How to get a row's count: from a column so headed, or else from likely counts, or ranks."""
    numeric = sorted((c for c in columns if c.is_numeric), key=lambda c: c.place < words.place)
    numeric = [column for column in numeric if column.heading not in headings.NO_COUNT]
    ranks = [c for c in numeric if c.heading in headings.RANK or counts.is_numbering(c.cells)]
    counted = [column for column in numeric if headings.names_a_count(column.heading)]
    # An unknown heading may be `count` in another language, but hardly in a wide table.
    if len(columns) <= (3 if words.name else 5):
        counted += [c for c in numeric if c not in ranks and counts.may_count(c.cells, words.cells)]
    # Numbers before the word, or beside words in alphabetical order, only number the lines.
    is_sorted = words.cells == sorted(words.cells, key=str.lower)
    ranks = [
        c for c in ranks if c.heading in headings.RANK or (c.place > words.place and not is_sorted)
    ]
    used = next(iter(counted + ranks), None)
    for column in [used] if used else columns[words.place + 1 : words.place + 2]:
        odd = [c for c in column.cells if re.match(r"[-~<]?\d", c) and counts.number(c) is None]
        if odd and (used or 2 * len(odd) > len(column.cells)):
            listing.doubts.append(f"{column} has {examples(odd)}, not counts: write plain numbers")
    if used is None:
        return lambda row: 0
    listing.facts.append(f"{'counts' if counted else 'ranks'} from {used}")
    read = counts.number_reader(used.cells) if counted else counts.count_of_rank
    return lambda row: read(used.of(row)) or 0
