"""The three ways in which letters can fit a word."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum

from kiitos_lexicon.alphabet import WILDCARD
from kiitos_lexicon.errors import not_one_of


class Way(ABC):
    @abstractmethod
    def fits(self, letters: str, word: str) -> bool:
        """Whether `letters` begin `word`, run through it, or appear in it in order."""

    @abstractmethod
    def places(self, letters: str) -> Sequence[int]:
        """Where a letter can be added to `letters`: at the end, at either end, or anywhere."""

    @abstractmethod
    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        """Each place in `letters`, with the letters that can go there and still fit `word`."""

    @abstractmethod
    def locate(self, letters: str, word: str) -> Sequence[int]:
        """The positions in `word` at which `letters`, with any wildcards, first fit it."""


class _Prefix(Way):
    def fits(self, letters: str, word: str) -> bool:
        return word.startswith(letters)

    def places(self, letters: str) -> Sequence[int]:
        return (len(letters),)

    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        size = len(letters)
        return [(size, word[size : size + 1])] if word.startswith(letters) else []

    def locate(self, letters: str, word: str) -> Sequence[int]:
        return range(len(letters)) if _begins(letters, word) else ()


class _Substring(Way):
    def fits(self, letters: str, word: str) -> bool:
        return letters in word

    def places(self, letters: str) -> Sequence[int]:
        return (0, len(letters)) if letters else (0,)

    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        size = len(letters)
        starts = [at for at in range(len(word) + 1) if word.startswith(letters, at)]
        before = "".join([word[at - 1] for at in starts if at])
        after = "".join([word[at + size : at + size + 1] for at in starts])
        return [(0, before), (size, after)]

    def locate(self, letters: str, word: str) -> Sequence[int]:
        starts = (at for at in range(len(word)) if _begins(letters, word[at:]))
        return next((range(at, at + len(letters)) for at in starts), ())


class _Subsequence(Way):
    def fits(self, letters: str, word: str) -> bool:
        rest = iter(word)
        return all(letter in rest for letter in letters)

    def places(self, letters: str) -> Sequence[int]:
        return range(len(letters) + 1)

    def gaps(self, letters: str, word: str) -> list[tuple[int, str]]:
        # A gap is widest when the letters before it match early, and those after it late.
        starts, ends = [0], [len(word)]
        for letter in letters:
            starts.append(word.find(letter, starts[-1]) + 1)
            if not starts[-1]:
                return []
        for letter in reversed(letters):
            ends.append(word.rfind(letter, 0, ends[-1]))
        return [(place, word[start : ends[-1 - place]]) for place, start in enumerate(starts)]

    def locate(self, letters: str, word: str) -> Sequence[int]:
        found: list[int] = []
        for position, letter in enumerate(word):
            if len(found) < len(letters) and letters[len(found)] in (letter, WILDCARD):
                found.append(position)
        return found if len(found) == len(letters) else ()


def _begins(letters: str, word: str) -> bool:
    return len(letters) <= len(word) and all(
        letter in (word[at], WILDCARD) for at, letter in enumerate(letters)
    )


_WAYS = {"prefix": _Prefix(), "substring": _Substring(), "subsequence": _Subsequence()}


class Mode(StrEnum):
    """How letters must fit a word: at its start, together anywhere in it, or in order with gaps.

    The internal `Way` describes `fits`, `places`, `gaps` and `locate`.
    """

    PREFIX = "prefix"
    SUBSTRING = "substring"
    SUBSEQUENCE = "subsequence"

    def __init__(self, name: str) -> None:
        way = _WAYS[name]
        self.fits, self.places, self.gaps, self.locate = way.fits, way.places, way.gaps, way.locate

    @classmethod
    def _missing_(cls, value: object) -> "Mode":
        raise not_one_of("mode", value, ", ".join(cls))
