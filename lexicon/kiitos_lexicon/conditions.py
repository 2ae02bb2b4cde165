"""The conditions by which word players search. Each is declared here for every front end."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from operator import and_, or_, xor
from typing import Any
from unicodedata import category

from kiitos_lexicon import patterns
from kiitos_lexicon.alphabet import MOST_LETTERS, WILDCARD, Alphabet
from kiitos_lexicon.errors import check_number, check_type
from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.shelf import Shelf

Sieve = Callable[[Shelf, int], int]  # Keeps some of a set of a shelf's words.


def option(default: object, help: str, metavar: str | None = None, **more: object) -> Any:
    """A field that is also a flag and a key of JSON.

    `key` names those, if its own name cannot. With `adds_up`, a repeated flag adds more letters.
    """
    return field(default=default, metadata={"help": help, "metavar": metavar, **more})


@dataclass(frozen=True)
class Conditions:
    """A word must meet all those that are given."""

    pattern: str | None = option(
        None, "The whole word: ? is one letter, * any run, [abc] or [^abc] a choice.", "P"
    )
    anagram: str | None = option(None, "Use all of these letters. A ? is a blank.", "LETTERS")
    from_letters: str | None = option(
        None, "Use only these letters, each at most once. A ? is a blank.", "LETTERS", key="from"
    )
    length: int | None = option(None, "Exactly this many letters.", "N")
    with_letters: str | None = option(
        None,
        "Have these letters anywhere. A repeat counts twice.",
        "LETTERS",
        key="with",
        adds_up=True,
    )
    without_letters: str | None = option(
        None, "Have none of these letters.", "LETTERS", key="without", adds_up=True
    )
    only: str | None = option(
        None, "Have no other letters, but these any number of times.", "LETTERS", adds_up=True
    )

    @property
    def fixes_length(self) -> bool:
        has_no_run = self.pattern is not None and patterns.ANY_RUN not in self.pattern
        return has_no_run or self.anagram is not None or self.length is not None

    def given(self) -> dict[str, Any]:
        values = {each.name: getattr(self, each.name) for each in fields(Conditions)}
        return {name: value for name, value in values.items() if value is not None}

    def sift(self, parts: Sequence[Part], alphabet: Alphabet) -> list[int]:
        """The words of each part that meet the conditions."""
        for name, value in self.given().items():
            if name != "length":
                check_type(name, value, str)
        sets = [part.words for part in parts]
        for sieve in self._sieves(alphabet):
            sets = [words and sieve(p.shelf, words) for p, words in zip(parts, sets, strict=True)]
        return sets

    def contradiction(self, alphabet: Alphabet) -> str | None:
        """Why no word could meet the conditions, if their letters alone show it."""
        needed = alphabet.letters(self.with_letters or "")
        barred = alphabet.letters(self.without_letters or "")
        for letter in needed:
            if letter in barred:
                return f"--with needs {alphabet.capitals(letter)}, which --without forbids"
            if self.only is not None and letter not in alphabet.letters(self.only):
                return f"--with needs {alphabet.capitals(letter)}, which --only leaves out"
        return None

    def _sieves(self, alphabet: Alphabet) -> Iterator[Sieve]:
        if self.length is not None:
            check_number("the length", self.length, 0, MOST_LETTERS)
            yield partial(_of_length, self.length)
        if self.pattern is not None:
            yield partial(patterns.matched, patterns.parse(self.pattern, alphabet))
        if self.anagram is not None:
            rack = alphabet.letters(_without_punctuation(self.anagram), wildcards=True)
            yield partial(_of_length, len(rack))
            yield partial(spelt_from, rack)
        if self.from_letters is not None:
            yield partial(spelt_from, alphabet.letters(self.from_letters, wildcards=True))
        if self.with_letters is not None:
            yield partial(_having, alphabet.letters(self.with_letters))
        if self.without_letters is not None:
            yield partial(_lacking, alphabet.letters(self.without_letters))
        if self.only is not None:
            yield partial(_keeping_to, alphabet.letters(self.only))


def spelt_from(rack: str, shelf: Shelf, among: int) -> int:
    """The words that need no letter more often than the rack has it, but for one a blank."""
    blanks, tiles = rack.count(WILDCARD), Counter(rack.replace(WILDCARD, ""))
    among &= ~shelf.at_least(len(rack) + 1)
    width = min(len(rack), shelf.longest)
    unpaid = shelf.row(WILDCARD)[:width]  # For each position, the words with no tile for it.
    for letter, copies in tiles.items():
        row = shelf.row(letter)[:width]
        surplus = map(and_, row, bitsets.more_than(copies - 1, row)[1:])
        unpaid = list(map(or_, map(xor, unpaid, row), surplus))
    return among & ~bitsets.more_than(blanks, unpaid)[0]


def _without_punctuation(phrase: str) -> str:
    return "".join(x for x in phrase if x == WILDCARD or not category(x).startswith("P"))


def _keeping_to(letters: str, shelf: Shelf, among: int) -> int:
    return _lacking("".join(set(shelf.letters) - set(letters)), shelf, among)


def _of_length(length: int, shelf: Shelf, among: int) -> int:
    return among & shelf.exactly(length)


def _having(letters: str, shelf: Shelf, among: int) -> int:
    for letter, copies in Counter(letters).items():
        among &= bitsets.more_than(copies - 1, shelf.row(letter))[0]
    return among


def _lacking(letters: str, shelf: Shelf, among: int) -> int:
    for letter in set(letters):
        among &= ~bitsets.union(reversed(shelf.row(letter)))
    return among
