"""Where a word is heading, over many sampled hands at once.

A set of samples is an integer, and a line of play splits wherever some samples hold a card and
others do not. Following is compulsory, so a line runs by itself until the word is finished or a
player is stuck. Points are the viewer's, less the opponents' average.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from kiitos.bots.wordbook import Wordbook
from kiitos.game import View
from kiitos.placement import Play, continuations
from kiitos.rules import Seasoning

# In points, found by trial. Playing on past a change, in place of these values, won no more games.
_OWN_CHANGE = 1.5
_OPPONENT_CHANGE = 3
_NEGLIGIBLE = 1 / 16


class Fate(Enum):
    SCORES = auto()
    PICKS_UP = auto()
    CHANGES = auto()


class Line(NamedTuple):
    """A word in progress. `laid` holds each player's cards since the search began."""

    table: str
    target: str
    setter: int
    laid: tuple[str, ...]

    def after(self, player: int, play: Play) -> "Line":
        laid = (*self.laid[:player], self.laid[player] + play.card, *self.laid[player + 1 :])
        return Line(play.table, self.target, self.setter, laid)


class Ending(NamedTuple):
    fate: Fate
    player: int
    table: str
    samples: int


class Lookahead:
    def __init__(
        self, view: View, samples: Sequence[Sequence[str]], book: Wordbook, next_lead: float
    ) -> None:
        self.me, self.players = view.player, len(view.hand_sizes)
        self.everything = (1 << len(samples)) - 1
        self._count, self._book, self._rules = len(samples), book, view.rules
        self._holding = [_holding(hands) for hands in zip(*samples, strict=True)]
        self._next_lead = next_lead
        self._escapes: dict[tuple[str, int, str], int] = {}

    def holders(self, line: Line, player: int, card: str) -> int:
        """The samples in which the player still holds this card."""
        return self._holding[player].get(card * (line.laid[player].count(card) + 1), 0)

    def chance(self, samples: int) -> float:
        return samples.bit_count() / self._count

    def points(self, endings: Sequence[Ending]) -> float:
        return sum([self._worth(end) * end.samples.bit_count() for end in endings]) / self._count

    def after_turn(self, line: Line, player: int, samples: int) -> list[Ending]:
        if line.table == line.target:
            return [Ending(Fate.SCORES, line.setter, line.table, samples)]
        player = (player + 1) % self.players
        endings, stuck = self._follow(line, player, samples, first=True)
        if stuck:
            able = self._able_to_change(line, player, stuck)
            endings.append(Ending(Fate.CHANGES, player, line.table, able))
            endings.append(Ending(Fate.PICKS_UP, player, line.table, stuck ^ able))
        return endings

    def after_following(self, line: Line, player: int, samples: int) -> list[Ending]:
        """The viewer lays a second card if it pays; an opponent, for a word of their own."""
        if Seasoning.SECONDS not in self._rules.seasonings or player not in (self.me, line.setter):
            return self.after_turn(line, player, samples)
        endings, stuck = self._follow(line, player, samples, first=False)
        if stuck:
            return endings + self.after_turn(line, player, stuck)
        if player != self.me:
            return endings
        return max(endings, self.after_turn(line, player, samples), key=self.points)

    def _follow(
        self, line: Line, player: int, samples: int, *, first: bool
    ) -> tuple[list[Ending], int]:
        """The endings where the player can follow, and the samples in which they cannot."""
        go_on = self.after_following if first else self.after_turn
        endings: list[Ending] = []
        for play in continuations(line.table, line.target, self._rules.mode):
            if able := samples & self.holders(line, player, play.card):
                endings += go_on(line.after(player, play), player, able)
                samples ^= able
        return endings, samples

    def _able_to_change(self, line: Line, player: int, stuck: int) -> int:
        key = line.table, player, line.laid[player]
        if key not in self._escapes:
            self._escapes[key] = self._holding_any(line, player, self._book.likely(line.table))
        able = stuck & self._escapes[key]
        if self._book.is_narrow(line.table):
            return able
        # Changes to longer words are dear to list, so a few samples are assumed to have one.
        if self.chance(stuck ^ able) < _NEGLIGIBLE:
            return stuck
        return stuck & self._holding_any(line, player, self._book.changes(line.table))

    def _holding_any(self, line: Line, player: int, plays: Sequence[Play]) -> int:
        samples = 0
        for play in plays:
            samples |= self.holders(line, player, play.card)
        return samples

    def _worth(self, ending: Ending) -> float:
        fate, player, table, _ = ending
        share = 1 if player == self.me else -1 / (self.players - 1)
        if fate is Fate.CHANGES:
            return share * (_OWN_CHANGE if player == self.me else _OPPONENT_CHANGE)
        card_value = self._rules.card_value if fate is Fate.SCORES else -1
        return share * (len(table) * card_value + self._next_lead)


def _holding(hands: Sequence[str]) -> dict[str, int]:
    """For `e`, `ee` and so on, the samples in which the hand holds that many of the letter."""
    holding: dict[str, int] = {}
    for number, hand in enumerate(hands):
        for card in set(hand):
            for copies in range(1, hand.count(card) + 1):
                holding[card * copies] = holding.get(card * copies, 0) | 1 << number
    return holding
