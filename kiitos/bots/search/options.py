"""Choosing a move: which targets are worth trying, and what each is expected to win."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

from kiitos.bots.search.beliefs import sample_hands
from kiitos.bots.search.clues import Clue, clues
from kiitos.bots.search.lookahead import Ending, Line, Lookahead
from kiitos.bots.search.reading import Reading
from kiitos.bots.search.scouting import Scout
from kiitos.bots.search.valuation import Fate, Weights
from kiitos.bots.wordbook import Wordbook, names_a_word
from kiitos.game import Action, Follow, Pass, View
from kiitos.placement import Play


class Effort(NamedTuple):
    """A budget that is counted, not timed, so that a seed repeats."""

    samples: int
    targets: int  # The shortest words tried for each play.
    beam: int  # The tables of each length that the walk for other words keeps.
    next_lead: float = 0  # Points for leading the next word, where there are no `weights`.
    most: int | None = None  # The short words tried for all the plays together.
    work: int = 5000  # The cards followed in trying words, once each play has had one tried.
    weights: Weights | None = None  # With none, rough ones, and no clue is read but the certain.


class Option(NamedTuple):
    """A play and its target. With no `play`: picking up, or laying no second card."""

    play: Play | None
    target: str
    points: float
    endings: Sequence[Ending]


class Search:
    """`book` has the words that anybody may name, and `own_book` the viewer's, if fewer."""

    def __init__(
        self,
        view: View,
        book: Wordbook,
        effort: Effort,
        rng: Random,
        own_book: Wordbook | None = None,
    ) -> None:
        self._view, self._book, self._effort = view, own_book or book, effort
        self.clues: Sequence[Sequence[Clue]] = ()
        samples: Sequence[Sequence[str]]
        if effort.weights is None:
            samples = sample_hands(view, effort.samples, rng)
        else:
            self.clues = clues(view, book.lexicon)
            samples = self._read_hands(effort.weights.signs, rng)
        self.ahead = Lookahead(view, samples, book, effort.next_lead, effort.weights, own_book)
        nothing_laid = ("",) * len(view.hand_sizes)
        self._now = Line(view.table, view.target or "", view.setter or 0, nothing_laid)

    def options(self, openings: Sequence[Play]) -> list[Option]:
        """The viewer's options, best first. `openings` are the leads or changes to consider."""
        view = self._view
        if names_a_word(view):
            options = list(self._namings(openings))
            may_decline = view.target is not None  # A leader who can name a word does.
        else:
            options = [self.following(play) for play in view.follows]
            may_decline = view.laying_second_card
        if may_decline or not options:
            options.append(self.declining())
        return sorted(options, key=lambda option: -option.points)

    def action(self, option: Option, spare_card: str | None) -> Action:
        view, play = self._view, option.play
        if play is None:
            return Pass() if view.laying_second_card else view.giving_up(spare_card)
        if view.follows:
            return Follow(play.card, play.position)
        return view.naming(play, option.target)

    def following(self, play: Play) -> Option:
        ahead = self.ahead
        go_on = ahead.after_turn if self._view.laying_second_card else ahead.after_following
        endings = go_on(self._now.after(ahead.me, play), ahead.me, ahead.everything)
        return Option(play, self._now.target, ahead.points(endings), endings)

    def naming(self, play: Play, target: str) -> Option:
        ahead = self.ahead
        line = Line(play.table, target, ahead.me, self._opened(play).laid)
        endings = ahead.after_turn(line, ahead.me, ahead.everything)
        return Option(play, target, ahead.points(endings), endings)

    def declining(self) -> Option:
        ahead = self.ahead
        if self._view.laying_second_card:
            endings = ahead.after_turn(self._now, ahead.me, ahead.everything)
        elif self._now.table:
            endings = [Ending(Fate.PICKS_UP, ahead.me, self._now.table, ahead.everything)]
        else:  # A leader discards a card, and gains no lead that they did not have.
            return Option(None, "", -1, ())
        return Option(None, self._now.target, ahead.points(endings), endings)

    def _read_hands(self, signs: Mapping[str, float], rng: Random) -> Sequence[Sequence[str]]:
        view, count = self._view, self._effort.samples
        hands = [[view.hand] * count for _ in self.clues]
        for seat, told in enumerate(self.clues):
            if seat != view.seat:
                hands[seat] = Reading(view.unseen, told, signs).sample(count, rng)
        return list(zip(*hands, strict=True))

    def _namings(self, openings: Sequence[Play]) -> Iterator[Option]:
        """A word for every play, and then others for as long as the budget lasts."""
        mixed = chain.from_iterable(zip_longest(self._scouted(openings), self._short(openings)))
        tried: set[tuple[Play, str]] = set()
        untried_plays = set(openings) if self._effort.most is None else set()
        limit = self.ahead.work + self._effort.work
        for play, word in filter(None, mixed):
            affordable = self.ahead.work < limit or play in untried_plays
            if affordable and word != self._view.target and (play, word) not in tried:
                tried.add((play, word))
                untried_plays.discard(play)
                yield self.naming(play, word)
            elif not affordable and not untried_plays:
                return

    def _opened(self, play: Play) -> Line:
        return self._now if self._view.turned_up else self._now.after(self.ahead.me, play)

    def _short(self, openings: Sequence[Play]) -> list[tuple[Play, str]]:
        """Where a table has few words, any of them may be a trap, so all are candidates."""
        found = []
        for play in openings:
            each = None if self._book.is_narrow(play.table) else self._effort.targets
            words = (w for w in self._book.targets(play.table) if w != self._view.target)
            found += [(play, word) for word in islice(words, each)]
        return sorted(found, key=lambda option: len(option[1]))[: self._effort.most]

    def _scouted(self, openings: Sequence[Play]) -> Iterator[tuple[Play, str]]:
        """The words that suit the cards, the most promising first."""
        if not self._effort.beam:
            return iter(())
        starts = [(play, self._opened(play).laid) for play in openings]
        return Scout(self.ahead, self._view).targets(starts, self._effort.beam)
