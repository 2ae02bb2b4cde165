"""The three ways in which letters can fit a word."""

from collections.abc import Sequence
from enum import StrEnum

from kiitos_lexicon.alphabet import WILDCARD
from kiitos_lexicon.errors import not_one_of


class Mode(StrEnum):
    PREFIX = "prefix"
    SUBSTRING = "substring"
    SUBSEQUENCE = "subsequence"

    @classmethod
    def _missing_(cls, value: object) -> "Mode":
        raise not_one_of("mode", value, ", ".join(cls))

    def fits(self, letters: str, word: str) -> bool:
        """Whether `letters` begin `word`, run through it, or appear in it in order."""
        if self is PREFIX:
            return word.startswith(letters)
        if self is SUBSTRING:
            return letters in word
        rest = iter(word)
        return all(letter in rest for letter in letters)

    def places(self, letters: str) -> Sequence[int]:
        """Where a letter can be added to `letters`: at the end, at either end, or anywhere."""
        if self is PREFIX or not letters:
            return (len(letters),)
        return (0, len(letters)) if self is SUBSTRING else range(len(letters) + 1)

    def locate(self, letters: str, word: str) -> Sequence[int]:
        """The positions in `word` at which `letters` first fit it; none if they do not."""
        starts = range(1 if self is PREFIX else len(word))
        for start in starts:
            found: list[int] = []
            for position in range(start, len(word)):
                if len(found) < len(letters) and letters[len(found)] in (word[position], WILDCARD):
                    found.append(position)
                elif self is not SUBSEQUENCE:
                    break
            if len(found) == len(letters):
                return found
        return ()


# Reading a member from the class costs as much as the rest of `fits`.
PREFIX, SUBSTRING, SUBSEQUENCE = Mode
