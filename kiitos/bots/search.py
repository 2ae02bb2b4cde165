"""Choosing a move: which targets are worth trying, and what each is expected to win."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from kiitos.bots.beliefs import sample_hands
from kiitos.bots.lookahead import Ending, Fate, Line, Lookahead
from kiitos.bots.wordbook import Wordbook
from kiitos.game import Action, Follow, Pass, View
from kiitos.placement import Play

_STEERED_CARDS = 6


class Effort(NamedTuple):
    """A budget that is counted, not timed, so that a seed repeats."""

    samples: int
    targets: int  # The shortest words tried for each play.
    beam: int  # The likeliest tables kept at each step, when steering toward longer words.
    next_lead: float = 0  # Points for leading the next word. Advice counts only real points.
    most: int | None = None  # The short words tried for all the plays together.


class Option(NamedTuple):
    """A play and its target. With no `play`: picking up, or laying no second card."""

    play: Play | None
    target: str
    points: float
    endings: Sequence[Ending]


class Search:
    def __init__(self, view: View, book: Wordbook, effort: Effort, rng: Random) -> None:
        self._view, self._book, self._effort = view, book, effort
        self.ahead = Lookahead(
            view, sample_hands(view, effort.samples, rng), book, effort.next_lead
        )
        self._now = Line(
            view.table, view.target or "", view.setter or 0, ("",) * self.ahead.players
        )
        self._second_card = view.laying_second_card

    def options(self, openings: Sequence[Play]) -> list[Option]:
        """The viewer's options, best first. `openings` are the leads or changes to consider."""
        if self._view.follows or self._second_card:
            options = [self.following(play) for play in self._view.follows]
        else:
            tried = dict.fromkeys([*self._short(openings), *self._steered(openings)])
            options = [self.naming(play, word) for play, word in tried if word != self._view.target]
        if self._second_card or not self._view.follows:
            options.append(self.declining())
        return sorted(options, key=lambda option: -option.points)

    def action(self, option: Option, spare_card: str | None) -> Action:
        if option.play is None:
            return Pass() if self._second_card else self._view.giving_up(spare_card)
        if self._view.follows:
            return Follow(option.play.card, option.play.position)
        return self._view.naming(option.play, option.target)

    def following(self, play: Play) -> Option:
        ahead = self.ahead
        go_on = ahead.after_turn if self._second_card else ahead.after_following
        endings = go_on(self._now.after(ahead.me, play), ahead.me, ahead.everything)
        return Option(play, self._now.target, ahead.points(endings), endings)

    def naming(self, play: Play, target: str) -> Option:
        ahead = self.ahead
        line = Line(play.table, target, ahead.me, self._opened(play).laid)
        endings = ahead.after_turn(line, ahead.me, ahead.everything)
        return Option(play, target, ahead.points(endings), endings)

    def declining(self) -> Option:
        ahead = self.ahead
        if self._second_card:
            endings = ahead.after_turn(self._now, ahead.me, ahead.everything)
        elif self._now.table:
            endings = [Ending(Fate.PICKS_UP, ahead.me, self._now.table, ahead.everything)]
        else:  # A leader discards a card, and gains no lead that they did not have.
            return Option(None, "", -1, ())
        return Option(None, self._now.target, ahead.points(endings), endings)

    def _opened(self, play: Play) -> Line:
        return self._now if self._view.turned_up else self._now.after(self.ahead.me, play)

    def _short(self, openings: Sequence[Play]) -> list[tuple[Play, str]]:
        """Where a table has few words, any of them may be a trap, so all are candidates."""
        found = []
        for play in openings:
            each = None if self._book.is_narrow(play.table) else self._effort.targets
            found += [(play, word) for word in self._book.targets(play.table)[:each]]
        if self._effort.most is None:
            return found
        return sorted(found, key=lambda option: len(option[1]))[: self._effort.most]

    def _steered(self, openings: Sequence[Play]) -> Iterator[tuple[Play, str]]:
        """Words that go on with the viewer's own cards, and with those that others likely hold."""
        ahead, book = self.ahead, self._book
        beam = [(play, self._opened(play), ahead.everything) for play in openings]
        for step in range(1, _STEERED_CARDS + 1 if self._effort.beam else 0):
            player = (ahead.me + step) % ahead.players
            grown = [
                (opening, line, play, able)
                for opening, line, samples in beam
                for play in book.onward(line.table)
                if (able := samples & ahead.holders(line, player, play.card))
            ]
            grown.sort(key=lambda each: -each[3].bit_count())
            beam = [
                (opening, line.after(player, play), able)
                for opening, line, play, able in grown[: self._effort.beam]
            ]
            for opening, line, _ in beam:
                words = book.targets(line.table)[:2]
                yield from ((opening, w) for w in words if book.rules.mode.fits(opening.table, w))
