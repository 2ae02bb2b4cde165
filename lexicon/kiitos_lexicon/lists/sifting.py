"""Which of a list's entries are words, and why the others are not."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from kiitos_lexicon.alphabet import APOSTROPHES, MODIFIER_APOSTROPHE, MOST_LETTERS, trimmed
from kiitos_lexicon.entries import Reason, flaw

_ABBREVIATING = (".", ":")
_BRACKETS = ("(", "[")


class Style(NamedTuple):
    """What marks an entry out from the rest of its list. What they all have says nothing."""

    refuses_capitals: bool
    keeps_nouns: bool
    usual_ends: tuple[str, str]
    title: str | None

    @classmethod
    def of(cls, entries: Collection[str], *, keep_capitals: bool, keep_nouns: bool) -> "Style":
        words = (entry if entry.isalpha() else trimmed(entry) for entry in entries)
        cased = [word for word in words if word.isalpha() and word.upper() != word.lower()]
        shouted = sum(map(_is_shouted, cased))
        titled = len(cased) > 3 and not _is_shouted(cased[0]) and shouted == len(cased) - 1
        caseless = titled or shouted >= 0.98 * len(cased) or all(map(str.istitle, cased))
        return cls(
            refuses_capitals=not (caseless or keep_capitals),
            keeps_nouns=keep_nouns,
            usual_ends=(_usual(entries, 0), _usual(entries, -1)),
            title=cased[0] if titled else None,
        )

    def sift(self, entry: str) -> tuple[str, Reason | None]:
        """The entry's word, and why it is refused if it is."""
        word = entry if entry.isalpha() else trimmed(entry)
        if not word or len(word) > MOST_LETTERS or word == self.title:
            return entry, Reason.NOT_LETTERS
        if (not word.isalpha() or MODIFIER_APOSTROPHE in word) and (refusal := flaw(word)):
            return word, refusal
        if self.refuses_capitals and word != word.lower() and (refusal := self._capitalised(word)):
            return word, refusal
        if word != entry and (refusal := self._clipped(entry)):
            return entry.rstrip(",;"), refusal
        return word, None

    def _capitalised(self, word: str) -> Reason | None:
        if _is_shouted(word) and len(word) > 1:
            return Reason.ACRONYM
        if not self.keeps_nouns:
            return Reason.PROPER_NOUN
        return None if word[1:].islower() else Reason.ACRONYM

    def _clipped(self, entry: str) -> Reason | None:
        """`'neath`, `singin'` and `kg.` are no words, but `'fern'` is one in quotes."""
        entry = entry.rstrip(",;")
        first, last = (
            "" if mark == usual else mark
            for mark, usual in zip((entry[0], entry[-1]), self.usual_ends, strict=True)
        )
        if first in _BRACKETS:  # A section's name, or a label.
            return Reason.NOT_LETTERS
        opens, closes = entry[0] in APOSTROPHES, entry[-1] in APOSTROPHES
        if opens != closes and (first if opens else last):
            return Reason.CONTRACTION
        return Reason.ABBREVIATION if last in _ABBREVIATING else None


def _usual(entries: Collection[str], end: int) -> str:
    """The character that most entries have at this end, if any."""
    ends = Counter(entry[end] for entry in entries)
    return next((mark for mark, count in ends.items() if 2 * count > len(entries)), "")


def _is_shouted(word: str) -> bool:
    return word.replace("ß", "").isupper()
