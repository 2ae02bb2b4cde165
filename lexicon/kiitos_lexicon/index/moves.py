"""The moves from a position, in one view: from a move table if it can say, or else by search."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.fits import Fit, Openings
from kiitos_lexicon.index.parts import Part, commonest
from kiitos_lexicon.index.shelf import Shelf
from kiitos_lexicon.index.tables import MoveTable, tiers
from kiitos_lexicon.modes import Mode

_MOST_EXCEPTIONS = 1000
_STEMS_REMEMBERED = 4096


class Search:
    """Finds moves through the bitsets, going from part to part until every card is placed."""

    def __init__(self, parts: Sequence[Part], mode: Mode) -> None:
        self._parts = [part for part in parts if part.words]
        self._way = mode.way

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        """The strings that a card makes at the mode's own places, and that still fit a word."""
        return self._made(self._way.places(letters), letters, using, min_length)

    def moves_between(self, letters: str, using: str, min_length: int) -> set[str]:
        """The same, for the places between two letters that are not the mode's own."""
        own = self._way.places(letters)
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
                fit = self._way.fit(letters, part.shelf, among)
                for place, left in wanted.items():
                    left.difference_update(fit.fillers(place, left))
                wanted = {place: left for place, left in wanted.items() if left}
        return {place: cards.difference(wanted.get(place, ())) for place in places}


class TableSearch(Search):
    """Reads moves from a table, for a view that is one of its tiers but for a few exceptions.

    A table knows nothing of the exceptions, nor of a minimum length that calls for more than two
    further letters. Few stems are touched by either, so those are searched for and remembered.
    """

    def __init__(
        self, parts: Sequence[Part], table: MoveTable, tier: int, exceptions: Sequence[str]
    ) -> None:
        super().__init__(parts, table.mode)
        self._table = table
        self._tier = tier
        self._exceptions = "\n".join(exceptions)
        self._letters = "".join({x for part in parts for x in part.shelf.letters})
        self._remembered = lru_cache(_STEMS_REMEMBERED)(self._searched)

    def moves(self, letters: str, using: str, min_length: int) -> set[str]:
        if len(letters) > self._table.longest_stem:
            return super().moves(letters, using, min_length)
        further = min_length - len(letters)
        if further > 2 or letters in self._exceptions:
            before, after = self._remembered(letters, min_length)
        else:
            before, after = self._table.ends(letters, self._tier, further < 2)
        made = set()
        for card in using:  # A loop, since a comprehension would add a tenth to the whole call.
            if card in after:
                made.add(letters + card)
            if card in before:
                made.add(card + letters)
        return made

    def _searched(self, letters: str, min_length: int) -> tuple[str, str]:
        placed = self._placed(self._way.places(letters), letters, self._letters, min_length)
        return "".join(placed.get(0, ())), "".join(placed[len(letters)])


class Onward:
    """The words that the moves from some letters lead to. All the moves share one search."""

    def __init__(self, parts: Sequence[Part], letters: str, mode: Mode, min_length: int) -> None:
        self._parts, self._letters, self._min_length = parts, letters, min_length
        self._way = mode.way
        self._fits: dict[Shelf, Fit] = {}
        self._openings: dict[tuple[Shelf, int], Openings] = {}

    def commonest(self, place: int, card: str) -> Iterator[str]:
        """As `Lexicon.commonest` gives them for the letters with this card at this place."""

        def reached(part: Part) -> Part:
            openings = self._openings_in(part, place)
            met = bitsets.met(part.shelf.row(card), openings) if openings else ()
            return Part(part.shelf, bitsets.union(met))

        return commonest(self._parts, reached)

    def _openings_in(self, part: Part, place: int) -> Openings:
        shelf = part.shelf
        if shelf not in self._fits:
            self._fits[shelf] = self._way.fit(self._letters, shelf, part.sized(self._min_length))
        if (shelf, place) not in self._openings:
            self._openings[shelf, place] = self._fits[shelf].openings(place)
        return self._openings[shelf, place]


def search_for(parts: Sequence[Part], mode: Mode) -> Search:
    """The quickest search of these parts, which start with one for each shelf of an index."""
    index = parts[0].shelf.index
    table = index.move_table(mode)
    if table is None:
        return Search(parts, mode)
    own, added = parts[: len(index.shelves)], parts[len(index.shelves) :]
    differences = [
        [Part(part.shelf, part.words ^ words) for part, words in zip(own, tier, strict=True)]
        for tier in zip(*map(tiers, index.shelves), strict=True)
    ]
    sizes = [sum(map(len, [*difference, *added])) for difference in differences]
    if min(sizes) > _MOST_EXCEPTIONS:
        return Search(parts, mode)
    tier = sizes.index(min(sizes))
    exceptions = [word for part in [*differences[tier], *added] for word in part]
    return TableSearch(parts, table, tier, exceptions)
