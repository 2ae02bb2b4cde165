"""The moves from a position and the words that they lead to, found through the bitsets."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import chain, count
from typing import TYPE_CHECKING

from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.fits import Fit, Openings, fit_of
from kiitos_lexicon.index.gaps import few_words, fillers_in
from kiitos_lexicon.index.parts import Part, commonest
from kiitos_lexicon.index.shelf import STORED_ROWS, Shelf
from kiitos_lexicon.modes import Mode

if TYPE_CHECKING:
    from kiitos_lexicon.index.stem_table import StemTable

StemTest = Callable[[str], bool]  # Whether folded letters, with no wildcard, fit a word.

_LONGEST_BEGINNING = 6
_MOST_WORDS_BEGUN = 600_000  # The beginnings of more would take too much memory.


class Search:
    """Goes from part to part of a view until every card is placed. A move table can speed it."""

    stems: "StemTable | None" = None

    def __init__(self, parts: Sequence[Part], mode: Mode) -> None:
        self._parts = [part for part in parts if part.words]
        self._mode = mode
        self.asked = count()
        self._letters = frozenset().union(*(part.shelf.used for part in parts))
        self._is_read = mode is Mode.SUBSEQUENCE and len(self._letters) <= STORED_ROWS

    def exists(self, letters: str, min_length: int = 0, max_length: int | None = None) -> bool:
        sized = ((part.shelf, part.sized(min_length, max_length)) for part in self._parts)
        return any(
            among and fit_of(self._mode, letters, shelf, among).words() for shelf, among in sized
        )

    def stem_tests(self) -> list[StemTest]:
        """A quick test for 0 letters, for 1, and so on. No trie is as quick as a set."""
        if self._mode is not Mode.PREFIX or sum(map(len, self._parts)) > _MOST_WORDS_BEGUN:
            return []
        stems: Iterable[str] = chain(*[part.shelf.listed(part.words) for part in self._parts])
        tests: list[StemTest] = []
        for size in range(_LONGEST_BEGINNING, -1, -1):
            stems = {stem[:size] for stem in stems}
            tests.insert(0, stems.__contains__)
        return tests

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        """The strings that a card makes at the mode's own places, and that still fit a word."""
        return self._moves_at(self._mode.places(letters), letters, using, min_length)

    def moves_between(self, letters: str, using: str, min_length: int) -> set[str]:
        """The same, for the places between two letters that are not the mode's own."""
        own = self._mode.places(letters)
        places = [place for place in range(1, len(letters)) if place not in own]
        return self._moves_at(places, letters, using, min_length)

    def _moves_at(
        self, places: Sequence[int], letters: str, using: str, min_length: int
    ) -> set[str]:
        laid, cards = set(letters), self._letters.intersection(using)
        parts = [part for part in self._parts if laid <= part.shelf.used]
        if not (parts and cards):
            return set()
        if self._is_read and (words := few_words(parts, letters, min_length)) is not None:
            return strings(letters, fillers_in(words, letters, places, cards))
        made: set[str] = set()
        wanted = dict.fromkeys(places, cards)
        for part in parts:
            if wanted:
                fit = fit_of(self._mode, letters, part.shelf, part.sized(min_length))
                found = [(place, fit.fillers(place, left)) for place, left in wanted.items()]
                made |= strings(letters, found)
                wanted = {at: left for at, put in found if (left := wanted[at].difference(put))}
        return made

    def _corrected(
        self,
        tabled: set[str],
        extra: Iterable[str],
        missing: Iterable[str],
        letters: str,
        using: str,
        min_length: int,
    ) -> set[str]:
        """The moves in this view, from those in its nearest tier and its exceptions."""

        def moves_to(words: Iterable[str]) -> set[str]:
            reached = (word for word in words if len(word) >= min_length)
            gaps = (gap for word in reached for gap in self._mode.gaps(letters, word))
            return strings(letters, [(place, set(gap).intersection(using)) for place, gap in gaps])

        doubtful = tabled & moves_to(missing)
        lost = {made for made in doubtful if not Search.exists(self, made, min_length)}
        return tabled - lost | moves_to(extra)


def strings(letters: str, cards_at: Iterable[tuple[int, Iterable[str]]]) -> set[str]:
    """What some cards make of the letters, each at its place."""
    return {f"{letters[:at]}{card}{letters[at:]}" for at, cards in cards_at for card in cards}


class Onward:
    """The words that the moves from some letters lead to. All the moves share one search."""

    def __init__(
        self,
        parts: Sequence[Part],
        allowed: Container[str],
        letters: str,
        mode: Mode,
        min_length: int,
    ) -> None:
        self._parts, self._allowed = parts, allowed
        self._letters, self._min_length = letters, min_length
        self._mode = mode
        self._fits: dict[Shelf, Fit] = {}
        self._openings: dict[tuple[Shelf, int], Openings] = {}

    def commonest(self, place: int, card: str) -> Iterator[tuple[str, Vocabulary]]:
        """The words for this card at this place, commonest first, as `look_up` would grade them."""

        def reached(part: Part) -> Part:
            openings = self._openings_in(part, place)
            met = bitsets.met(part.shelf.row(card), openings) if openings else ()
            return Part(part.shelf, bitsets.union(met))

        for _, _, word, shelf, number in commonest(self._parts, reached):
            yield word, Vocabulary.BASIC if word in self._allowed else shelf.vocabulary_of(number)

    def _openings_in(self, part: Part, place: int) -> Openings:
        shelf = part.shelf
        if shelf not in self._fits:
            self._fits[shelf] = fit_of(
                self._mode, self._letters, shelf, part.sized(self._min_length)
            )
        if (shelf, place) not in self._openings:
            self._openings[shelf, place] = self._fits[shelf].openings(place)
        return self._openings[shelf, place]
