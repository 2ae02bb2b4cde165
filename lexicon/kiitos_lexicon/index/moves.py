"""The moves from a position and the words that they lead to, found through the bitsets."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.fits import Fit, Openings, fit_of
from kiitos_lexicon.index.parts import Part, commonest
from kiitos_lexicon.index.shelf import Shelf
from kiitos_lexicon.modes import Mode


class KnownStems(NamedTuple):
    """A stem that no exception has `touched` fits a word if its tier is within the view's."""

    longest: int = 0
    touched: Container[str] = ()
    number_of: Callable[[str], int | None] = lambda stem: None
    tiers: bytes = b""  # For each number, the commonest tier that its stem fits.
    tier: int = 0


class Search:
    """Goes from part to part of a view until every card is placed. A move table can speed it."""

    stems = KnownStems()

    def __init__(self, parts: Sequence[Part], mode: Mode) -> None:
        self._parts = [part for part in parts if part.words]
        self._mode = mode

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        """The strings that a card makes at the mode's own places, and that still fit a word."""
        return self._made(self._mode.places(letters), letters, using, min_length)

    def moves_between(self, letters: str, using: str, min_length: int) -> set[str]:
        """The same, for the places between two letters that are not the mode's own."""
        own = self._mode.places(letters)
        places = [place for place in range(1, len(letters)) if place not in own]
        return self._made(places, letters, using, min_length)

    def _made(self, places: Sequence[int], letters: str, using: str, min_length: int) -> set[str]:
        made: set[str] = set()
        for place, cards in self._placed(places, letters, using, min_length).items():
            before, after = letters[:place], letters[place:]
            made.update([before + card + after for card in cards])
        return made

    def _placed(
        self, places: Sequence[int], letters: str, using: str, min_length: int
    ) -> dict[int, set[str]]:
        """The cards that can go at each place."""
        cards = set(using)
        wanted = {place: set(cards) for place in places if cards}
        for part in self._parts:
            if wanted and (among := part.sized(min_length)):
                fit = fit_of(self._mode, letters, part.shelf, among)
                for place, left in wanted.items():
                    left.difference_update(fit.fillers(place, left))
                wanted = {place: left for place, left in wanted.items() if left}
        return {place: cards.difference(wanted.get(place, ())) for place in places}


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
