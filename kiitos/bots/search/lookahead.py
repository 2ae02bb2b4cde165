"""Where a word is heading, over many sampled hands at once.

A set of samples is an integer, and a line of play splits wherever some samples hold a card and
others do not. Following is compulsory, so a line runs by itself until the word is finished or a
player is stuck. Points are the viewer's, less the opponents' average.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kiitos.bots.search.valuation import Fate, Valuation, Weights
from kiitos.bots.wordbook import Wordbook
from kiitos.game import View
from kiitos.placement import Play, continuations
from kiitos.rules import Seasoning
from kiitos_lexicon.modes import Mode

__all__ = ["Ending", "Fate", "Line", "Lookahead"]

# A line with a smaller share of the samples than this is not followed further.
_FAINTEST = {Mode.PREFIX: 1 / 200, Mode.SUBSTRING: 1 / 50, Mode.SUBSEQUENCE: 1 / 12}
# The work of asking the lexicon about a table, where following one card is 1.
_LOOK_UP = {Mode.PREFIX: 1, Mode.SUBSTRING: 4, Mode.SUBSEQUENCE: 30}
_NEGLIGIBLE = 1 / 16


class Line(NamedTuple):
    """A word in progress. `laid` holds each player's cards since the search began.

    Weighing a player's choices multiplies the work, and `choices` is the factor still allowed.
    """

    table: str
    target: str
    setter: int
    laid: tuple[str, ...]
    choices: int = 4

    def after(self, player: int, play: Play) -> "Line":
        laid = list(self.laid)
        laid[player] += play.card
        return Line(play.table, self.target, self.setter, tuple(laid), self.choices)


class Ending(NamedTuple):
    fate: Fate
    player: int
    table: str
    samples: int
    laid: tuple[str, ...] = ()


class Lookahead:
    """`book` has the words that the opponents may name, and `own_book` the viewer's, if fewer."""

    def __init__(
        self,
        view: View,
        samples: Sequence[Sequence[str]],
        book: Wordbook,
        next_lead: float,
        weights: Weights | None = None,
        own_book: Wordbook | None = None,
    ) -> None:
        self.me, self.players = view.seat, len(view.hand_sizes)
        self.everything = (1 << len(samples)) - 1
        self.books = [book] * self.players
        self.books[self.me] = own_book or book
        self.values = Valuation(view, weights or Weights.rough(self.players, next_lead))
        self.work = 0
        self._count, self._mode = len(samples), view.rules.mode
        self._faintest = _FAINTEST[self._mode] * len(samples)
        self._seconds = Seasoning.SECONDS in view.rules.seasonings
        self.holding = [_holding(hands) for hands in zip(*samples, strict=True)]
        self._escapes: dict[tuple[str, int, str], int] = {}

    def holders(self, line: Line, player: int, card: str) -> int:
        """The samples in which the player still holds this card."""
        return self.holding[player].get(card * (line.laid[player].count(card) + 1), 0)

    def chance(self, samples: int) -> float:
        return samples.bit_count() / self._count

    def points(self, endings: Sequence[Ending]) -> float:
        worth, total = self.values.worth, 0.0
        for fate, player, table, samples, laid in endings:
            total += worth(fate, player, len(table), laid) * samples.bit_count()
        return total / self._count

    def after_turn(self, line: Line, player: int, samples: int) -> list[Ending]:
        """The endings of a line in which `player` has just had their turn."""
        table, laid = line.table, line.laid
        if table == line.target:
            return [Ending(Fate.SCORES, line.setter, table, samples, laid)]
        if samples.bit_count() < self._faintest:
            return [Ending(Fate.GOES_ON, line.setter, table, samples, laid)]
        player = (player + 1) % self.players
        endings, stuck = self._follow(line, player, samples, first=True)
        if stuck:
            if able := self._able_to_change(line, player, stuck):
                endings.append(Ending(Fate.CHANGES, player, table, able, laid))
            if able != stuck:
                endings.append(Ending(Fate.PICKS_UP, player, table, stuck ^ able, laid))
        return endings

    def after_following(self, line: Line, player: int, samples: int) -> list[Ending]:
        """The viewer lays a second card if it pays; an opponent, for a word of their own."""
        if not self._seconds:
            return self.after_turn(line, player, samples)
        weighs = player == self.me and line.choices > 1
        if not weighs and player != line.setter:
            return self.after_turn(line, player, samples)
        if weighs:
            line = line._replace(choices=line.choices // 2)
        endings, stuck = self._follow(line, player, samples, first=False)
        if stuck:
            return endings + self.after_turn(line, player, stuck)
        if weighs:
            return max(endings, self.after_turn(line, player, samples), key=self.points)
        return endings

    def _follow(
        self, line: Line, player: int, samples: int, *, first: bool
    ) -> tuple[list[Ending], int]:
        """The endings where the player can follow, and the samples in which they cannot."""
        self.work += 1
        go_on = self.after_following if first and self._seconds else self.after_turn
        ways = [
            (play, able)
            for play in continuations(line.table, line.target, self._mode)
            if (able := samples & self.holders(line, player, play.card))
        ]
        if 1 < len(ways) <= line.choices:
            line = line._replace(choices=line.choices // len(ways))
            tried = [(go_on(line.after(player, play), player, able), able) for play, able in ways]
            return self._preferred(tried, player, samples)
        endings: list[Ending] = []
        for play, able in ways:
            if able := able & samples:
                endings += go_on(line.after(player, play), player, able)
                samples ^= able
        return endings, samples

    def _preferred(
        self, ways: list[tuple[list[Ending], int]], player: int, samples: int
    ) -> tuple[list[Ending], int]:
        """A player who can follow in several ways takes the one that is best for them."""
        side = 1 if player == self.me else -1
        ways.sort(key=lambda way: -side * self.points(way[0]) / way[1].bit_count())
        chosen = []
        for endings, able in ways:
            chosen += [
                Ending(*e[:3], part, e.laid) for e in endings if (part := e.samples & samples)
            ]
            samples &= ~able
        return chosen, samples

    def _able_to_change(self, line: Line, player: int, stuck: int) -> int:
        if stuck.bit_count() < self._faintest:
            return stuck
        book, key = self.books[player], (line.table, player, line.laid[player])
        if key not in self._escapes:
            self.work += _LOOK_UP[self._mode]
            self._escapes[key] = self._holding_any(line, player, book.likely(line.table))
        able = stuck & self._escapes[key]
        if able == stuck or book.is_narrow(line.table):
            return able
        # Changes to longer words are dear to list, so a few samples are assumed to have one.
        if self.chance(stuck ^ able) < _NEGLIGIBLE:
            return stuck
        return stuck & self._holding_any(line, player, book.changes(line.table))

    def _holding_any(self, line: Line, player: int, plays: Sequence[Play]) -> int:
        samples = 0
        for play in plays:
            samples |= self.holders(line, player, play.card)
        return samples


def _holding(hands: Sequence[str]) -> dict[str, int]:
    """For `e`, `ee` and so on, the samples in which the hand holds that many of the letter."""
    holding: dict[str, int] = {}
    alike: dict[str, int] = {}
    for number, hand in enumerate(hands):
        alike[hand] = alike.get(hand, 0) | 1 << number
    for hand, samples in alike.items():
        for at, card in enumerate(hand):
            cards = card * hand.count(card, at)
            holding[cards] = holding.get(cards, 0) | samples
    return holding
