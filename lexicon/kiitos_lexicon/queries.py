"""The questions about letters that a lexicon answers."""

import heapq
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import TYPE_CHECKING

from kiitos_lexicon.alphabet import WILDCARD
from kiitos_lexicon.errors import InputError, check_type
from kiitos_lexicon.index.compiled import Selection
from kiitos_lexicon.index.fits import fit_of
from kiitos_lexicon.index.moves import Search, StemTest
from kiitos_lexicon.index.parts import Matches, Part, commonest
from kiitos_lexicon.modes import Mode

if TYPE_CHECKING:
    from kiitos_lexicon.index.stem_table import StemTable

# Loading a move table takes as long as many searches, so a hint in the shell goes without it.
BEFORE_THE_TABLES = 30
BEFORE_THE_TESTS = 1000  # Likewise for `Search.stem_tests`, which few programs need.
_NO_LEAST = 0  # Tested with `is`, so that False and 0.0 go on to be refused.
_PREFIX = Mode.PREFIX  # Reading a member from its class is slow.
_MODES: dict[str, Mode] = {mode.value: mode for mode in Mode}  # Ten times as fast as Mode(name).


class Queries:
    """Which of a view's words some letters fit, and which cards can be added to them."""

    def __init__(self, selection: Selection) -> None:
        self._parts = selection.parts()
        self._index = selection.indexes[0]
        self._fold = self._index.alphabet.fold
        self._searches: dict[str, Search] = {}
        self._stem_tests: dict[str, list[StemTest]] = {}
        self._prefixes: StemTable | None = None

    @cached_property
    def letters(self) -> str:
        """The letters that its compiled words use, in order."""
        return "".join(sorted({letter for part in self._parts for letter in part.shelf.letters}))

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __iter__(self) -> Iterator[str]:
        """Every word, alphabetically."""
        return iter(sorted(chain(*(part.shelf.listed(part.words) for part in self._parts))))

    def exists(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> bool:
        """Whether the letters fit any word."""
        # Most questions are answered right here, since one more call would add a third.
        if type(letters) is str and min_length is _NO_LEAST and max_length is None:
            try:
                if self._stem_tests[mode][len(letters)](letters):
                    return True
                if letters.isascii() and letters.islower() and WILDCARD not in letters:
                    return False
            except (LookupError, TypeError, UnicodeEncodeError):  # No test takes this question.
                pass
        return self._exists(letters, mode, min_length, max_length)

    def count(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> int:
        """How many words the letters fit."""
        return sum(map(len, self._fitting(letters, mode, min_length, max_length)))

    def find(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
        limit: int | None = None,
    ) -> list[str]:
        """The words that the letters fit: commonest first, then shortest, then alphabetical."""
        check_type("limit", limit, int | None)
        if limit is not None and limit < 0:
            raise InputError(f"limit cannot be {limit}: give 0 or more, or None for every word")
        words = self.commonest(letters, mode, min_length=min_length, max_length=max_length)
        return list(words if limit is None else islice(words, min(limit, sys.maxsize)))

    def commonest(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> Iterator[str]:
        """The words of `find`, one at a time, at the cost of only those that are taken."""
        ranked = commonest(self._parts, self._sieve(letters, mode, min_length, max_length))
        return (word for _, _, word, _, _ in ranked)

    def shortest(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> Iterator[str]:
        """The same words, however rare: shortest first, then alphabetical."""
        found = [
            part for part in self._fitting(letters, mode, min_length, max_length) if part.words
        ]
        if len(found) == 1:
            return iter(found[0])
        return heapq.merge(*found, key=lambda word: (len(word), word))

    def alphabetical(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> Iterator[str]:
        """The same words, in the order of their letters' code points."""
        found = self._fitting(letters, mode, min_length, max_length)
        return heapq.merge(*chain.from_iterable(part.by_length() for part in found))

    def matches(self, letters: str, mode: str = "prefix", *, min_length: int = 0) -> Sequence[str]:
        """The same words in no promised order, each spelt out only when it is asked for."""
        return Matches(self._fitting(letters, mode, min_length))

    def extensions(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        using: str | None = None,
        min_length: int = 0,
        between: bool = False,
    ) -> set[str]:
        """The strings one letter longer that still fit a word: the moves from a position.

        The letter is one of `using`. It goes at the end, at either end or anywhere, by mode; with
        `between` it may also go between two letters in any mode.
        """
        # Bots ask this in their inner loops. In plain Kiitos the word must need another card, and
        # that answer is read from the table right here, since a call would add a tenth to its time.
        stems = self._prefixes
        if (
            stems
            and (mode is _PREFIX or mode == "prefix")
            and between is False
            and type(letters) is type(using) is str
            and type(min_length) is int
            and len(letters) == min_length - 2
            and letters.isascii()
            and using.isascii()
            and letters not in stems.touched
        ):
            number_of = stems.number_of
            if (number := number_of(letters)) is not None:
                made, hand = set(), using.lower()
                for card in stems.following[number]:
                    if card in hand:
                        made.add(letters + card)
                return made
        hand = self.letters if using is None else using
        return self._moves(letters, mode, hand, min_length, between)

    def _exists(self, letters: str, mode: str, min_length: int, max_length: int | None) -> bool:
        _check_query(letters, min_length, max_length)
        search, letters = self._search(mode), self._fold(letters)
        if next(search.asked) == BEFORE_THE_TESTS:
            self._stem_tests[mode] = search.stem_tests()
        return search.exists(letters, min_length, max_length)

    def _moves(
        self, letters: str, mode: str, using: str, min_length: int, between: bool
    ) -> set[str]:
        if not (type(letters) is type(using) is str and type(min_length) is int):
            _check_query(letters, min_length)
            check_type("using", using, str)
        search, letters, using = self._search(mode), self._fold(letters), self._fold(using)
        if not letters.isprintable():  # Half of a surrogate pair would fail in a trie.
            return set()
        found = search.moves(letters, using, min_length)
        if between is not False:
            check_type("between", between, bool)
            found |= search.moves_between(letters, using, min_length)
        return found

    def _fitting(
        self, letters: str, mode: str, min_length: int, max_length: int | None = None
    ) -> Iterator[Part]:
        return map(self._sieve(letters, mode, min_length, max_length), self._parts)

    def _sieve(
        self, letters: str, mode: str, min_length: int, max_length: int | None
    ) -> Callable[[Part], Part]:
        """Checks a query at once, so that each part can be searched only when it is reached."""
        _check_query(letters, min_length, max_length)
        letters, way = self._fold(letters), _mode(mode)

        def fitting(part: Part) -> Part:
            among = part.sized(min_length, max_length)
            return Part(part.shelf, among and fit_of(way, letters, part.shelf, among).words())

        return fitting

    def _search(self, name: str) -> Search:
        mode = _mode(name)
        if mode not in self._searches:
            if next(self._index.searches) < BEFORE_THE_TABLES:
                return Search(self._parts, mode)
            self._searches[mode] = self._index.search(self._parts, mode)
            if mode is _PREFIX and not self._index.alphabet.dotless_i:  # Its I is not lowered to i.
                self._prefixes = self._searches[mode].stems
        return self._searches[mode]


def _mode(name: str) -> Mode:
    return (isinstance(name, str) and _MODES.get(name)) or Mode(name)


def _check_query(letters: object, min_length: object, max_length: object = None) -> None:
    check_type("letters", letters, str)
    check_type("min_length", min_length, int)
    if max_length is not None:
        check_type("max_length", max_length, int)
