"""From a cell to the spellings in it. The cleaning is the same for every format."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kiitos_lexicon.alphabet import MOST_LETTERS, is_letters, trimmed, unjoined
from kiitos_lexicon.lists.tables import Row, share

_TAGS = (
    "n|v|vt|vi|adj|adv|prep|conj|pron|det|interj|pl|m|f|nm|nf|noun|verb|adjective|adverb|modal|"
    "preposition|conjunction|pronoun|determiner|interjection|exclamation|substantiivi|verbi|"
    "adjektiivi|adverbi|auxiliary"
)
_ARTICLES = "a|an|the|to|der|die|das|sich|le|la|les|un|une|el|los|las|una|il|lo|de|het|en|ett|att|o"
# A part of speech, a learner's level, or anything in brackets but a count.
_NOTE = (
    rf"(?:(?:(?:{_TAGS})\.?|(?:a|art|int|num|exclam)\.|[NVA]\??|[ABC][12])(?![^\s,/;])"
    r"|\((?!\d\d)[^()]*\)|\[[^\[\]]*\])"
)
_NOTES = re.compile(rf"(?:(?<=[^\W\d]{{2}})[12¹²³])? +{_NOTE}(?:[ ,/;]+{_NOTE})*[ ,;]*")
_MARKS = re.compile(  # Numbering or a bullet, flags, a comment, and the number of a homograph.
    r"^(\(?\d{1,5}[.)] *|[a-z]\) +|\w+ \d+: +|[-+*•·\u2013] +(\[.\] )?|[*+!~^†]+)(?=\D)"
    r"|(?<=\w\w)[*+~^$%&=#<†@]+$| +(#|//).*|(?<=\w)\(\d+\)$|[¹²³]$"
)
_ARTICLE = re.compile(rf"(?i)^(?:(?:{_ARTICLES}) +|l['\u2019])(?=[^\s,]+(,|$))")
_FLAGGED = re.compile(r"^[*+!~^†?@=%$&]\w\w|\w\w[*+~^$%&=#<†@]$")
_OPTIONAL = re.compile(r"(\w+)\((\w{1,3})\)(\w*)")

LABEL = re.compile(rf"(?i)({_TAGS}|{_ARTICLES}|article|art|int|num|r)\.?")  # Describes a word.
NOTE = re.compile(_NOTE)


class Habits(NamedTuple):
    """What is cleaned away only where it is a list's habit: `a priori` and `anti-` stay whole."""

    articles: bool = True
    flags: bool = True

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Habits":
        articled = sum(1 for cell in cells if _ARTICLE.match(_entries(cell)[0]))
        return cls(
            articled > 1 and 10 * articled >= len(cells), share(cells, _FLAGGED.search) > 0.02
        )


def spellings_in(cell: str, habits: Habits) -> list[str]:
    """A cell's entries without their marks and notes, and each spelling that one offers."""
    if cell.isalpha() or len(cell) > 4 * MOST_LETTERS:
        return [cell]
    found = []
    for entry in _entries(cell):
        parts = [_bare(part.strip(), habits) for part in entry.split(",") if part.strip()]
        # After its word may come another, or its article or ending: `Löffel, der`, `Tasse, -n`.
        parts[1:] = (p for p in parts[1:] if not LABEL.fullmatch(p) and not p.startswith("-"))
        spellings = [spelling for part in parts for spelling in _variants(part)]
        found += spellings if all(map(_is_plain, spellings)) else [entry]
    return found


def holds_words(cell: str) -> bool:
    """Whether a cell is single words of any kind: a name and a hyphenated word are."""
    if cell.isalpha() or len(cell) > 4 * MOST_LETTERS:
        return cell.isalpha()
    return all(_is_plain(s) for each in _entries(cell) for s in _variants(_bare(each, Habits())))


def are_all_words(rows: Sequence[Row]) -> bool:
    """Whether rows are only words set side by side, with no column that describes another."""
    cells = [cell for row in rows for cell in set(map(str.strip, row)) if cell]
    later = [cell for row in rows for cell in map(str.strip, row[1:]) if cell]
    are_distinct = len(set(cells)) >= 0.85 * len(cells)
    return are_distinct and share(cells, holds_words) >= 0.8 and share(later, NOTE.fullmatch) < 0.2


def _entries(cell: str) -> list[str]:
    """A cell holds several only if each has its number, or its notes: `calm adj. fold v. B1`."""
    cell = cell[: 4 * MOST_LETTERS].strip()
    if cell[:1].isdigit() and len(numbered := re.split(r" +(?=\d+[.)] )", cell)) > 1:
        return [entry for each in numbered for entry in _entries(each)]
    cell = _MARKS.sub("", cell)
    *annotated, rest = _NOTES.split(cell)
    return annotated if annotated and not rest else [cell]


def _bare(entry: str, habits: Habits) -> str:
    entry = _ARTICLE.sub("", entry) if habits.articles else entry
    return entry.lstrip("-?@=%$&").removesuffix("-") if habits.flags else entry


def _variants(entry: str) -> list[str]:
    """`colo(u)r` and `ad/advert` are two. A short last part is a unit or an ending: `km/h`."""
    if match := _OPTIONAL.fullmatch(entry):
        return [match[1] + match[3], "".join(match.groups())]
    first, *others = parts = [part.strip() for part in entry.split("/")]
    are_words = all(len(part) > 2 or (len(part) == 2 and part[0] == first[:1]) for part in others)
    return parts if are_words and len(first) > 1 and all(map(_is_plain, parts)) else [entry]


def _is_plain(text: str) -> bool:
    return is_letters(unjoined(trimmed(text)))
