"""Finding the targets worth a closer look, by a walk over every word that prunes as it goes.

The walk grows the table a card at a time, with the setter's own cards and with those that the
others may hold. It keeps the most promising tables of each length, and meets two kinds of target:
words that would be finished, and traps that leave a player with nothing to lay.
"""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from kiitos.bots.search.lookahead import Lookahead
from kiitos.bots.search.valuation import Fate
from kiitos.cards import without
from kiitos.game import View
from kiitos.placement import Play
from kiitos.rules import Seasoning

_MOST_CARDS = 9
_HOPE = 6  # The points that a word in progress is hoped to win, when pruning.
_DOUBT = -1  # The points that it is taken to win, when ranked as it stands.
_NEARLY_SURE = 0.999


class _Prospect(NamedTuple):
    """A word through `table`."""

    promise: float  # The setter's rough expected points.
    opening: Play
    table: str
    spelt: bool  # Whether the table is itself the word.


class _Trail(NamedTuple):
    opening: Play
    table: str
    laid: tuple[str, ...]
    last: int  # Who laid the last card.
    again: bool  # Whether they may lay a second.
    reach: float  # The chance that the others follow this far.
    banked: float  # The expected points from the ways in which they do not.


# How hopeful a step is, then the arguments of `_taken`. Most are pruned, so they stay bare tuples.
_Step = tuple[float, _Trail, int, str, str, float, float]


class Scout:
    """Looks for the viewer, who would be the setter."""

    def __init__(self, ahead: Lookahead, view: View) -> None:
        self._ahead, self._setter, self._hand = ahead, view.seat, view.hand
        self._book, self._worth = ahead.books[view.seat], ahead.values.worth
        self._seconds = Seasoning.SECONDS in view.rules.seasonings
        self._chances = [
            {cards: ahead.chance(samples) for cards, samples in holding.items()}
            for holding in ahead.holding
        ]
        self._found: list[_Prospect] = []

    def targets(
        self, starts: Sequence[tuple[Play, tuple[str, ...]]], beam: int
    ) -> Iterator[tuple[Play, str]]:
        """Openings with words, the best first. A start is an opening, and what it has laid."""
        shed = self._ahead.values.shed[self._setter]
        trails = [
            _Trail(play, play.table, laid, self._setter, False, 1, shed.get(play.card, 0))
            for play, laid in starts
        ]
        self._found = [self._opened(trail) for trail in trails]
        for _ in range(_MOST_CARDS):
            self._ahead.work += len(trails)
            steps = [step for trail in trails for step in self._steps(trail)]
            steps.sort(key=itemgetter(0), reverse=True)
            trails = [self._taken(*step[1:]) for step in steps[:beam]]
        self._found.sort(key=itemgetter(0), reverse=True)
        return (
            (opening, table if spelt else self._book.targets(table)[0])
            for _, opening, table, spelt in self._found
        )

    def _opened(self, trail: _Trail) -> _Prospect:
        """A bare opening ranks below one that is known to lead somewhere, unless it is a word."""
        spelt = self._book.targets(trail.table)[0] == trail.table
        rest = self._worth(Fate.SCORES, self._setter, len(trail.table)) if spelt else 2 * _DOUBT
        return _Prospect(trail.banked + rest, trail.opening, trail.table, spelt)

    def _steps(self, trail: _Trail) -> Iterator[_Step]:
        player = (trail.last + 1) % self._ahead.players
        if player == self._setter or trail.again:
            yield from self._own_steps(trail)
        if player != self._setter:
            yield from self._other_steps(trail, player)

    def _own_steps(self, trail: _Trail) -> Iterator[_Step]:
        opening, table, laid, _, _, reach, banked = trail
        setter = self._setter
        hand, shed = without(self._hand, laid[setter]), self._ahead.values.shed[setter]
        for card, made, spelt, _ in self._book.steps(table):
            if card in hand:
                sure = banked + reach * shed[card]
                if spelt:
                    promise = sure + reach * self._worth(Fate.SCORES, setter, len(made))
                    self._found.append(_Prospect(promise, opening, made, True))
                yield sure + reach * _HOPE, trail, setter, card, made, reach, sure

    def _other_steps(self, trail: _Trail, player: int) -> Iterator[_Step]:
        opening, table, laid, _, _, reach, banked = trail
        chances = _after_laying(self._chances[player], laid[player])
        steps = self._book.steps(table)
        cornered = 1.0  # The chance that the player holds no card to change with.
        for card, _, _, is_change in steps:
            if is_change:
                cornered *= 1 - _NEARLY_SURE * chances.get(card, 0)
        trapped = self._worth(Fate.PICKS_UP, player, len(table))
        escaped = self._worth(Fate.CHANGES, player, len(table))
        scored = self._worth(Fate.SCORES, self._setter, len(table) + 1)
        shed = self._ahead.values.shed[player]
        for card, made, spelt, is_change in steps:
            chance = chances.get(card, 0)
            cornered_without = cornered / (1 - _NEARLY_SURE * chance) if is_change else cornered
            stuck = escaped + cornered_without * (trapped - escaped)
            onward = reach * chance
            sure = banked + (reach - onward) * stuck + onward * shed.get(card, 0)
            if spelt or stuck > 0:
                promise = sure + onward * (scored if spelt else _DOUBT)
                self._found.append(_Prospect(promise, opening, made, spelt))
            if onward:
                yield sure + onward * _HOPE, trail, player, card, made, onward, sure

    def _taken(
        self, trail: _Trail, player: int, card: str, table: str, reach: float, banked: float
    ) -> _Trail:
        laid = list(trail.laid)
        laid[player] += card
        again = self._seconds and player == self._setter and trail.last != player
        return _Trail(trail.opening, table, tuple(laid), player, again, reach, banked)


def _after_laying(chances: dict[str, float], laid: str) -> dict[str, float]:
    """For a letter that the player has laid already, the chance is that of one more."""
    if not laid:
        return chances
    left = dict(chances)
    for card in laid:
        had = card * laid.count(card)
        left[card] = min(1, chances.get(had + card, 0) / (chances.get(had) or 1))
    return left
