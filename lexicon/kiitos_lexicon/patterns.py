"""Patterns for a whole word: `?` is one letter, `*` any run, and `[abc]` or `[^abc]` a choice."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import and_, or_, xor
from typing import NamedTuple

from kiitos_lexicon.alphabet import MOST_LETTERS, WILDCARD, Alphabet
from kiitos_lexicon.errors import InputError, quoted
from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.bitsets import Row
from kiitos_lexicon.index.shelf import Shelf

ANY_RUN = "*"
MOST_CHARACTERS = 1000
_PIECE = r"(?P<run>\*+)|\[(?P<but>[!^]?)(?P<choice>[^][]*)\]|(?P<letters>[^][*]+)|."
_RANGE = r"(\w)-(\w)"
_ADVICE = "use letters, ? for one letter, * for any run, and [abc] or [^abc] for a choice"


class Choice(NamedTuple):
    """One letter of a word: any of `letters`, or with `but`, any other."""

    letters: str
    but: bool = False

    def row(self, shelf: Shelf) -> Row:
        chosen = [*map(bitsets.union, zip(*shelf.rows(self.letters), strict=True))]
        return list(map(xor, shelf.row(WILDCARD), chosen)) if self.but else chosen


Pattern = Sequence[Choice | None]  # None is any run of letters, even an empty one.


def is_pattern(typed: str) -> bool:
    return ANY_RUN in typed or "[" in typed


def parse(typed: str, alphabet: Alphabet) -> Pattern:
    """A malformed pattern is an `InputError` that says which character is at fault."""
    if len(typed) > MOST_CHARACTERS:
        raise InputError(
            f"{quoted(typed)} is too long: the limit is {MOST_CHARACTERS:,} characters"
        )
    if not typed.strip():
        raise InputError(f"the pattern is empty: {_ADVICE}")
    return list(_Parser(typed, alphabet).steps())


def matched(pattern: Pattern, shelf: Shelf, among: int) -> int:
    """The words in `among` that match. Each step is one pass along a row, with no backtracking."""
    if sum(step is not None for step in pattern) > shelf.longest:
        return 0
    long_enough = [shelf.at_least(length) for length in range(shelf.longest + 1)]
    reached = [among]  # For each n, the words whose first n letters match the steps so far.
    for step in pattern:
        if step is None:
            padded = reached + [0] * (len(long_enough) - len(reached))
            reached = list(map(and_, accumulate(padded, or_), long_enough))
        else:
            reached = [0, *map(and_, reached, step.row(shelf))]
    return bitsets.union(words & shelf.exactly(n) for n, words in enumerate(reached) if words)


class _Parser:
    def __init__(self, typed: str, alphabet: Alphabet) -> None:
        self._typed = typed
        self._alphabet = alphabet

    def steps(self) -> Iterator[Choice | None]:
        for piece in re.finditer(_PIECE, self._typed, re.DOTALL):
            if piece["run"]:
                yield None
            elif piece["letters"]:
                yield from map(Choice, self._folded(piece["letters"], piece.start(), WILDCARD))
            elif piece["choice"] is not None:
                yield Choice(
                    self._choice(piece["choice"], piece.start("choice")), bool(piece["but"])
                )
            elif piece[0] == "[":
                raise self._fault(piece.start(), "is never closed: end the choice with ]")
            else:
                raise self._fault(piece.start(), "closes nothing: start the choice with [")

    def _choice(self, text: str, start: int) -> str:
        ranges = [self._range(each, start) for each in re.finditer(_RANGE, text)]
        singles = self._folded(re.sub(_RANGE, r"\1 \2", text), start)
        if not singles:
            raise self._fault(start + len(text), "closes an empty choice: put letters in it")
        return "".join(dict.fromkeys(singles + "".join(ranges)))

    def _range(self, found: re.Match[str], start: int) -> str:
        first, last = (ord(self._alphabet.lower(end)[0]) for end in found.groups())
        if not 0 <= last - first < MOST_LETTERS:
            why = "runs backwards" if last < first else "spans too many letters"
            raise self._fault(start + found.start() + 1, f"{why}: write a range as in [a-e]")
        return "".join(map(chr, range(first, last + 1)))

    def _folded(self, text: str, start: int, also: str = "") -> str:
        """Spaces and commas may part the letters, as in a table or a hand."""
        for at, char in enumerate(text, start):
            is_letter = self._alphabet.spells(self._alphabet.fold("a" + char))
            if not (is_letter or char.isspace() or char in "," + also):
                raise self._fault(at, f"is not a letter here: {_ADVICE}")
        return self._alphabet.fold("".join(text.replace(",", " ").split()))

    def _fault(self, at: int, problem: str) -> InputError:
        where = f"the {quoted(self._typed[at])} at character {at + 1} of {quoted(self._typed)}"
        return InputError(f"{where} {problem}")
