"""Lines of several parts with only spaces between: counts, a headword and its fields, or words."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from kiitos_lexicon.lists import headings, running
from kiitos_lexicon.lists.columns import Cells, are_all_words
from kiitos_lexicon.lists.delimited import read_table
from kiitos_lexicon.lists.listing import EVERY_COLUMN, SAMPLE, Document, Listing, share, spread

_MOST_PARTS = 200
_NUMBER = re.compile(r"[-(\[]?\d")
_FIELD = re.compile(r"[-(\[{</=|:→]|\S*[\d:]$")  # (noun), /fern/, ->, ER1, N:


def read(document: Document, lines: Sequence[str]) -> Listing | None:
    if document.column == EVERY_COLUMN:
        return running.read(lines, " ")
    if document.column:
        return read_table(document, "columns", lines, _split)
    sample = [parts[:_MOST_PARTS] for parts in _split(spread(lines))]
    several = [parts for parts in sample if len(parts) > 1]
    if 2 * len(several) <= len(sample):
        # Among single words, a phrase is only an entry to leave out.
        return running.read(lines, " ") if _are_ragged(sample) else None
    if share(several, _is_counted) > 0.5:
        return _counted(document, lines, several)
    if share(several, _has_fields) > 0.5:
        return _headwords(lines)
    if share(several, lambda parts: len(parts) == 2) > 0.75 and len(sample) > 1:
        are_pairs = len(several) >= 0.9 * len(sample)
        return read_table(document, "columns", lines, _split) if are_pairs else None
    if _are_only_words(several):
        return running.read(lines, " ")
    if _begin_with_headwords(lines[:SAMPLE]) and share(several, _is_sentence) < 0.5:
        return _headwords(lines)
    raise document.refused(
        "looks like running text or phrases, not a word list: --column 1 takes the first word "
        f"of each line, and --column {EVERY_COLUMN} takes every word"
    )


def _split(lines: Sequence[str]) -> Iterator[Cells]:
    return (line.split(None, _MOST_PARTS) for line in lines)


# A word and its count


def _is_counted(parts: Cells) -> bool:
    return any(map(_NUMBER.match, parts[:3]))


def _counted(document: Document, lines: Sequence[str], sample: Sequence[Cells]) -> Listing:
    """Where lines are a word and a number, `ice cream 40` is a phrase, and ICE is no entry."""

    def in_two(lines: Sequence[str]) -> Iterator[Cells]:
        return (line.split(None, 1) if number_first else line.rsplit(None, 1) for line in lines)

    number_first = share(sample, lambda parts: _NUMBER.match(parts[0])) > 0.5
    pairs = share(sample, lambda parts: len(parts) == 2) > 0.5
    return read_table(document, "columns", lines, in_two if pairs else _split)


# A headword and its fields


def _has_fields(parts: Cells) -> bool:
    """Whether what follows the first part is set apart from it, by its case or by its marks."""
    sounds = any(part[-1].isdigit() for part in parts) or share(parts[1:], _is_short) > 0.9
    is_spelt_out = sounds and len(parts[0]) > 2 and len(parts) > 2
    return parts[0].isupper() != parts[1].isupper() or _is_field(parts[1]) or is_spelt_out


def _is_field(part: str) -> bool:
    is_tag = part != "a" and headings.plain(part) in headings.PARTS_OF_SPEECH
    return is_tag or bool(_FIELD.match(part))


def _is_short(part: str) -> bool:
    return len(part) < 3


def _begin_with_headwords(lines: Sequence[str]) -> bool:
    """In a dictionary, a first word is repeated only on the next line. In prose it comes back."""
    rows = [parts for parts in _split(lines) if len(parts) > 1]
    firsts = [word for word, _ in groupby(parts[0].lower() for parts in rows)]
    in_order = share(list(pairwise(firsts)), lambda pair: pair[0] < pair[1]) >= 0.9
    defined = share(rows, lambda parts: parts[1].lower() in headings.LITTLE_WORDS) >= 0.5
    distinct = len(set(firsts)) >= 0.95 * len(firsts)
    return distinct and ((in_order and len(firsts) > 3) or (defined and len(firsts) > 1))


def _headwords(lines: Sequence[str]) -> Listing:
    def headword(parts: Cells) -> str:
        is_phrase = tagged and len(parts) > 2 and _is_field(parts[2]) and not _is_field(parts[1])
        return " ".join(parts[:2]) if is_phrase else parts[0]

    sample = [parts for parts in _split(spread(lines)) if len(parts) > 1]
    tagged = share(sample, lambda parts: _is_field(parts[1]) and parts[1].islower()) > 0.7
    rows = ((headword(parts), 0) for parts in _split(lines) if parts)
    return Listing("headwords with fields", rows, ["the first word of each line"])


# Words run together


def _are_only_words(rows: Sequence[Cells]) -> bool:
    return are_all_words(rows) and share(rows, _is_sentence) < 0.2 and share(rows, _is_gloss) < 0.5


def _are_ragged(sample: Sequence[Cells]) -> bool:
    """Whether long lines of words hold most of a list, though as many lines hold only one."""
    long = [parts for parts in sample if len(parts) > 2 and parts[0].islower()]
    return 3 * sum(map(len, long)) >= 2 * sum(map(len, sample)) > 0 and _are_only_words(long)


def _is_sentence(parts: Cells) -> bool:
    ends_one = any(part[-1] in ".!?" for part in parts[:-1])
    return ends_one or (parts[0].istitle() and parts[1].islower() and parts[-1][-1] in ".!?,")


def _is_gloss(parts: Cells) -> bool:
    """A definition has a few little words, where the top of a frequency list has little else."""
    little = [part in headings.LITTLE_WORDS for part in parts]
    return any(little[1:]) and not little[0] and len(parts[0]) > 2 and len(parts) < 30
