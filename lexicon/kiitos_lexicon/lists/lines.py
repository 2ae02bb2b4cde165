"""From lines to rows: the separator is the one that yields a column of words."""

import csv
import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from kiitos_lexicon.lists import headings
from kiitos_lexicon.lists.cells import NOTE, are_all_words, holds_words
from kiitos_lexicon.lists.columns import columns_of
from kiitos_lexicon.lists.listing import Listing
from kiitos_lexicon.lists.tables import SAMPLE, Row, Table, share, spread

_SEPARATORS = (*"\t;,|", "->", "=>", "==", *"→=:\\", " - ", " \u2013 ", " \u2014 ")
_FORMATS = {",": "CSV", ";": "CSV", "\t": "TSV"}
_PHRASE_OR_PART = re.compile(r"[^\s\d]+(?: [^\W\d]+)+(?!\S)(?<![A-Z])|\S+")
_FIELD = re.compile(rf"[-(\[{{</=|:→]|\S*[\d:]$|{NOTE.pattern}")  # (noun), /fern/, ->, ER1, N:
LITTLE = re.compile(r"an?|the|to|of|with|on|in|for|by|from|or|that|der|die|das|les?|la|une?|el")
_SENTENCE = re.compile(r"[.!?] |^[A-Z][a-z]* [a-z].*[.!?,]$")


def table_of_lines(lines: Sequence[str], listing: Listing, is_sheet: bool) -> Table:
    """Where a column is asked for, the lines are split even if they would do whole."""
    sample = [line[:10_000] for line in spread(lines)]
    whole = sum(map(holds_words, sample))
    separator = max(_SEPARATORS, key=lambda each: _yield_of(each, sample))
    if _yield_of(separator, sample)[0] > (0 if listing.choices.column else whole):
        format_, rows = _FORMATS.get(separator, "words with fields"), _split(lines, separator)
        # Words that wrap have `, ` between them and a comma at each line's end.
        wraps = all(line.endswith(separator) and ", " in line for line in sample[:-1])
        return tabulated(format_, rows, grid_from=(2 if wraps else 3) * (separator in ",;|\t"))
    if listing.choices.column and 2 * whole <= len(sample):
        return tabulated("columns", [line.split() for line in lines])
    several = [line for line in sample if " " in line.strip() and not holds_words(line)]
    if _is_grid(sample):
        return Table("words run together", [line.split() for line in lines], is_grid=True)
    if 2 * len(several) > len(sample):
        return _spaced(listing, lines, several)
    skipped = headings.rows_above_words(lines, is_sheet=is_sheet)
    return Table("one word a line", list(zip(lines[skipped:])), lines[:skipped])


def tabulated(format_: str, rows: Sequence[Row], grid_from: int = 0) -> Table:
    """Rows under their heading, if they have one. So many words across may be a grid."""
    top = [row[:SAMPLE] for row in rows[:SAMPLE]]
    names, skipped = headings.heading_of(top)
    widest = max((sum(1 for cell in row if cell.strip()) for row in top), default=0)
    is_rectangular = len(top) > 1 and len(set(map(len, top))) == 1
    # The first line of a ragged list may hold WORD by chance.
    is_headed = names and (is_rectangular or share(names, headings.is_known) > 0.5)
    if 0 < grid_from <= widest and not is_headed and are_all_words(top):
        return Table("words run together", rows, is_grid=True)
    # WEEK 1 and WEEK 2 head columns of one kind.
    are_alike = len(names) > 1 and len({name.rstrip("0123456789 ") for name in names}) == 1
    return Table(format_, rows[skipped:], names, is_grid=are_alike)


def _split(lines: Sequence[str], separator: str) -> list[Row]:
    try:
        ended = (f"{line}\n" for line in lines)
        return list(csv.reader(ended, delimiter=separator, strict=True, skipinitialspace=True))
    except (csv.Error, TypeError):  # A stray quote, or a separator that is longer than CSV's.
        return [line.split(separator) for line in lines]


def _yield_of(separator: str, sample: Sequence[str]) -> tuple[int, int]:
    """How many words the best column has, and how far to the left it is."""
    is_usual = share(sample, lambda line: separator in line.strip()) >= 0.5
    if separator == "\t" and is_usual:
        return len(sample) + 1, 0
    if separator != "\t" and not is_usual:
        return 0, 0
    rows = _split(sample, separator)
    # A mark inside definitions comes after some words, and not the same number of times.
    is_regular = share(rows, lambda row: len(row) == len(rows[-1])) >= 0.8
    is_early = share(rows, lambda row: " " in row[0].strip()) < 0.5
    columns = columns_of(rows)[: None if is_regular or is_early else 1]
    words, place = max((len(c.words) if c.variety or not c.place else 0, -c.place) for c in columns)
    return (words, place) if (2 if place else 4) * words > len(rows) else (0, 0)


def _spaced(listing: Listing, lines: Sequence[str], sample: Sequence[str]) -> Table:
    """Lines with only spaces between their parts: numbers, a headword and its fields, or pairs."""
    rows = [line.split() for line in sample]
    if share(rows, lambda parts: any(re.match(r"[-(\[]?\d", part) for part in parts[:3])) > 0.5:
        # Among numbers, `ice cream` is a phrase, and ICE is no entry.
        has_phrases = 0 < share(sample, re.compile(r"[^\W\d] [^\W\d]").search) < 0.25
        return tabulated(
            "columns", [*map(_PHRASE_OR_PART.findall if has_phrases else str.split, lines)]
        )
    is_marked = listing.choices.meanings or share(rows, _has_fields) > 0.5
    if not is_marked and share(rows, lambda parts: len(parts) == 2) > 0.75:
        return tabulated("columns", [line.split() for line in lines])
    if is_marked or (_is_dictionary(rows) and share(sample, _SENTENCE.search) < 0.5):
        # Where a note follows each headword, what stands before it may be a phrase.
        are_noted = share(rows, lambda parts: NOTE.fullmatch(parts[1])) > 0.7
        gap = re.compile(rf" (?={NOTE.pattern})" if are_noted else " ")
        return Table("headwords with fields", [gap.split(line, 1) for line in lines])
    raise listing.refused(
        "looks like running text or phrases, not a word list: --column 1 takes the first word of "
        "each line, --column all every word, and --match what a pattern finds"
    )


def _has_fields(parts: Row) -> bool:
    """Whether what follows the first part is set apart from it, by its case or by its marks."""
    sounds = any(part[-1].isdigit() for part in parts) or all(len(part) < 3 for part in parts[1:])
    is_spelt_out = sounds and len(parts[0]) > 2 and len(parts) > 2
    return parts[0].isupper() != parts[1].isupper() or bool(_FIELD.match(parts[1])) or is_spelt_out


def _has_a_definition(parts: Row) -> bool:
    """A definition has a few little words, where the top of a frequency list has little else."""
    return (
        2 < len(parts) < 30 and any(map(LITTLE.fullmatch, parts)) and not LITTLE.fullmatch(parts[0])
    )


def _is_dictionary(rows: Sequence[Row]) -> bool:
    """Its first words are in order, or each is followed by the start of a definition."""
    firsts = [word for word, _ in groupby(parts[0].lower() for parts in rows)]
    in_order = len(firsts) > 3 and share([*pairwise(firsts)], lambda two: two[0] <= two[1]) >= 0.9
    is_defined = share(rows, lambda parts: LITTLE.fullmatch(parts[1].lower())) >= 0.5
    return in_order or (is_defined and len(set(firsts)) >= max(2, 0.9 * len(firsts)))


def _is_grid(sample: Sequence[str]) -> bool:
    """Whether lines of several words hold most of a list, and are no sentences or definitions."""
    rows = [line.split() for line in sample]
    long = [parts for parts in rows if len(parts) > min(2, len(rows))]
    return (
        2 * sum(map(len, long)) > sum(map(len, rows))
        and max(share(long, _has_a_definition), share(long, _has_fields)) < 0.5
        and share([" ".join(parts) for parts in long], _SENTENCE.search) < 0.2
        and are_all_words(long)
    )
