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

    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        """Each place in `letters`, with the letters that can go there and still fit `word`."""
        size = len(letters)
        if self is PREFIX:
            return [(size, word[size : size + 1])] if word.startswith(letters) else []
        if self is SUBSTRING:
            starts = [at for at in range(len(word) + 1) if word.startswith(letters, at)]
            before = "".join([word[at - 1] for at in starts if at])
            return [
                (0, before),
                (size, "".join([word[at + size : at + size + 1] for at in starts])),
            ]
        # The gap is widest when the letters before it match early, and those after it late.
        early, late = [-1], [len(word)]
        for first, last in zip(letters, reversed(letters), strict=True):
            early.append(word.find(first, early[-1] + 1))
            late.append(word.rfind(last, 0, late[-1]))
            if early[-1] < 0:
                return []
        return [(place, word[early[place] + 1 : late[size - place]]) for place in range(size + 1)]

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
