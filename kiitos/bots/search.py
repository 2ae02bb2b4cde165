"""Expected points over sampled hands.

All the samples are played at once: a set of them is an integer, and a line of play splits wherever
some samples hold a card and others do not. Points are the searcher's less the opponents' average.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kiitos.bots.wordbook import Wordbook
from kiitos.game import View
from kiitos.placement import Play, continuations
from kiitos.rules import Seasoning


class Tuning(NamedTuple):
    my_change: float = 0.0
    their_change: float = -1.0
    their_edge: float = 0.0
    lead: float = 0.0
    fewest: int = 4
    exact: int = 16
    inner_targets: int = 4
    inner_plays: int = 6


class Line(NamedTuple):
    """A word in progress. `laid` holds each player's cards since the search began."""

    table: str
    target: str
    setter: int
    laid: tuple[str, ...]

    def after(self, player: int, play: Play, target: str | None = None) -> "Line":
        laid = (*self.laid[:player], self.laid[player] + play.card, *self.laid[player + 1 :])
        if target is None:
            return Line(play.table, self.target, self.setter, laid)
        return Line(play.table, target, player, laid)


class Search:
    def __init__(
        self, view: View, samples: Sequence[Sequence[str]], book: Wordbook, tuning: Tuning
    ) -> None:
        self.me, self.players, self.book, self.tuning = (
            view.player,
            len(view.hand_sizes),
            book,
            tuning,
        )
        self.rules = view.rules
        self.mode = view.rules.mode
        self.seconds = Seasoning.SECONDS in view.rules.seasonings
        self.everyone = (1 << len(samples)) - 1
        self.share = [
            1 if seat == self.me else -1 / (self.players - 1) for seat in range(self.players)
        ]
        self.holding = [
            _holding([hands[seat] for hands in samples]) for seat in range(self.players)
        ]
        self.work = 0

    def holders(self, line: Line, player: int, card: str) -> int:
        return self.holding[player].get(card * (line.laid[player].count(card) + 1), 0)

    def scored(self, line: Line) -> float:
        return self.share[line.setter] * (
            len(line.table) * self.rules.card_value + self.tuning.lead
        )

    def picked_up(self, line: Line, player: int) -> float:
        return self.share[player] * (self.tuning.lead - len(line.table))

    def onward(self, line: Line, player: int, samples: int, depth: int) -> float:
        """Total points over the samples, once `player` has laid a card."""
        if line.table == line.target:
            return self.scored(line) * samples.bit_count()
        self.work += 1
        player = (player + 1) % self.players
        plays = continuations(line.table, line.target, self.mode)
        if player == self.me:
            held = [play for play in plays if self.holders(line, player, play.card)]
            if not held:
                return self.my_change(line, samples, depth)
            return max(
                self.onward(line.after(player, play), player, samples, depth)
                for play in held[: 2 if depth else 1]
            )
        total = 0.0
        for play in plays:
            if forced := samples & self.holders(line, player, play.card):
                total += self.onward(line.after(player, play), player, forced, depth)
                samples ^= forced
        return total + self.their_change(line, player, samples, depth) if samples else total

    def their_change(self, line: Line, player: int, samples: int, depth: int) -> float:
        total = 0.0
        for play, target in self.book.replies(line.table):
            if able := samples & self.holders(line, player, play.card):
                count = able.bit_count()
                if depth and count >= self.tuning.fewest:
                    total += self.onward(line.after(player, play, target), player, able, depth - 1)
                    total -= self.tuning.their_edge * count
                else:
                    total += self.tuning.their_change * count
                if not (samples := samples ^ able):
                    return total
        if not self.book.is_narrow(line.table):
            able = samples
            if samples.bit_count() >= self.tuning.exact:
                able = 0
                for play in self.book.changes(line.table):
                    able |= samples & self.holders(line, player, play.card)
            total += self.tuning.their_change * able.bit_count()
            samples ^= able
        return total + self.picked_up(line, player) * samples.bit_count()

    def my_change(self, line: Line, samples: int, depth: int) -> float:
        me, count = self.me, samples.bit_count()
        giving_up = self.picked_up(line, me) * count
        plays = [
            play for play, _ in self.book.replies(line.table) if self.holders(line, me, play.card)
        ]
        if not plays and not self.book.is_narrow(line.table):
            plays = [
                play for play in self.book.changes(line.table) if self.holders(line, me, play.card)
            ]
        if not plays:
            return giving_up
        if not depth or count < self.tuning.fewest:
            return self.tuning.my_change * count
        lines = [
            line.after(me, play, target)
            for play in plays[: self.tuning.inner_plays]
            for target in self.book.targets(play.table)[: self.tuning.inner_targets]
        ]
        points, best = max((self.onward(each, me, samples, 0), each) for each in lines)
        if depth > 1:
            points = self.onward(best, me, samples, depth - 1)
        return max(points, giving_up)


def _holding(hands: Sequence[str]) -> dict[str, int]:
    """For `e`, `ee` and so on, the samples in which the hand holds that many of the letter."""
    holding: dict[str, int] = {}
    for number, hand in enumerate(hands):
        bit = 1 << number
        for card in hand:
            copies = card
            while holding.get(copies, 0) & bit:
                copies += card
            holding[copies] = holding.get(copies, 0) | bit
    return holding
