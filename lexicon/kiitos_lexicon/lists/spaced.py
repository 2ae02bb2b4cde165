"""Lines of several parts with only spaces between: counts, a headword and its fields, or words."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from kiitos_lexicon.lists import counts, headings, running
from kiitos_lexicon.lists.columns import Cells, are_all_words
from kiitos_lexicon.lists.delimited import read_table
from kiitos_lexicon.lists.listing import EVERY_COLUMN, SAMPLE, Document, Listing, share, spread

_MOST_PARTS = 200
_ARTICLES = frozenset({"a", "an", "the", "to", "of"})
_FIELD = re.compile(r"[(\[{</=]|\S*[\d:]$")  # (noun), [fern], /fern/, ER1, N:


def read(document: Document, lines: Sequence[str]) -> Listing | None:
    sample = [line.split(None, _MOST_PARTS)[:_MOST_PARTS] for line in spread(lines)]
    several = [parts for parts in sample if len(parts) > 1]
    if document.column == EVERY_COLUMN:
        return running.read(lines, " ")
    if document.column:
        return read_table(document, "columns", lines, _split)
    if 2 * len(several) <= len(sample) and not _wraps(sample):
        return None  # Single words, among which a phrase is only an entry to leave out.
    if share(several, _is_counted) > 0.5:
        return _counted(document, lines, several)
    if share(several, _has_fields) > 0.5:
        return _headwords(lines)
    if are_all_words(several) and share(several, _is_sentence) < 0.2 and not _is_defined(several):
        if share(several, lambda parts: len(parts) == 2) > 0.75 and len(lines) > 1:
            return read_table(document, "columns", lines, _split)
        return running.read(lines, " ")
    if _begin_with_headwords(lines[:SAMPLE]) and share(several, _is_sentence) < 0.5:
        return _headwords(lines)
    raise document.refused(
        "looks like running text or phrases, not a word list: --column 1 takes the first word "
        f"of each line, and --column {EVERY_COLUMN} takes every word"
    )


def _headwords(lines: Sequence[str]) -> Listing:
    rows = ((line.split(None, 1)[0], 0) for line in lines)
    return Listing("headwords with fields", rows, ["the first word of each line"])


def _split(lines: Sequence[str]) -> Iterator[Cells]:
    return (line.split(None, _MOST_PARTS) for line in lines)


def _counted(document: Document, lines: Sequence[str], sample: Sequence[Cells]) -> Listing:
    """Where lines are a word and a number, `ice cream 40` is a phrase, and ICE is no entry."""

    def in_two(lines: Sequence[str]) -> Iterator[Cells]:
        return (line.split(None, 1) if number_first else line.rsplit(None, 1) for line in lines)

    number_first = share(sample, lambda parts: parts[0][0].isdigit()) > 0.5
    pairs = share(sample, lambda parts: len(parts) == 2) > 0.5
    return read_table(document, "columns", lines, in_two if pairs else _split)


def _wraps(sample: Sequence[Cells]) -> bool:
    """A full line and then a last word."""
    return len(sample) == 2 and len(sample[0]) > 4 and sample[0][0].islower()


def _is_counted(parts: Cells) -> bool:
    return parts[0][0].isdigit() or any(counts.number(part) is not None for part in parts[1:3])


def _has_fields(parts: Cells) -> bool:
    """Whether what follows the first part is set apart from it, by its case or by its marks."""
    word, field = parts[:2]
    return bool(
        (word.isupper() and not field.isupper())
        or (field.isupper() and not word.isupper())
        or (headings.plain(field) in headings.PARTS_OF_SPEECH and field != "a")
        or _FIELD.match(field)
        or any(part[-1].isdigit() for part in parts[1:])
    )


def _is_sentence(parts: Cells) -> bool:
    ends_one = any(part[-1] in ".!?" for part in parts[:-1])
    return ends_one or (parts[0].istitle() and parts[1].islower() and parts[-1][-1] in ".!?,")


def _is_defined(rows: Sequence[Cells]) -> bool:
    return len(rows) > 1 and share(rows, lambda parts: parts[1].lower() in _ARTICLES) >= 0.5


def _begin_with_headwords(lines: Sequence[str]) -> bool:
    """In a dictionary, a first word is repeated only on the next line. In prose it comes back."""
    rows = [parts for line in lines if len(parts := line.split(None, 2)) > 1]
    firsts = [word for word, _ in groupby(parts[0].lower() for parts in rows)]
    in_order = sum(a < b for a, b in pairwise(firsts)) >= 0.9 * (len(firsts) - 1)
    distinct = len(set(firsts)) >= 0.95 * len(firsts)
    return distinct and ((in_order and len(firsts) > 3) or _is_defined(rows))
