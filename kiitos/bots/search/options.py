"""Choosing a move: which targets are worth trying, and what each is expected to win."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

from kiitos.bots.search.beliefs import deal_hands
from kiitos.bots.search.lookahead import Ending, Line, Lookahead
from kiitos.bots.search.position import Position
from kiitos.bots.search.reading import Reading
from kiitos.bots.search.scouting import Scout
from kiitos.bots.search.valuation import Fate, Weights
from kiitos.bots.search.wordbook import Wordbook
from kiitos.game import Action, Change, Discard, Follow, Lead, Pass, PickUp, View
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
        view: View | Position,
        book: Wordbook,
        effort: Effort,
        rng: Random,
        own_book: Wordbook | None = None,
    ) -> None:
        self._signs = effort.weights.signs if effort.weights else {}
        reads = effort.weights is not None
        self._position = position = Position.of(view, book.lexicon if reads else None)
        self._book, self._effort = own_book or book, effort
        samples = self._read_hands(rng) if reads else self._deal_hands(rng)
        self.ahead = Lookahead(position, samples, book, effort.next_lead, effort.weights, own_book)
        nothing_laid = ("",) * position.players
        self._now = Line(position.table, position.target or "", position.setter, nothing_laid)

    def options(self, openings: Sequence[Play]) -> list[Option]:
        """The viewer's options, best first. `openings` are the leads or changes to consider."""
        position = self._position
        if position.names_a_word:
            options = list(self._namings(openings))
            if not (position.leading and options):  # A leader who can name a word does.
                options.append(self.declining())
        else:
            options = [self.following(play) for play in position.follows]
            if position.laying_second_card:
                options.append(self.declining())
        return sorted(options, key=lambda option: -option.points)

    def action(self, option: Option, spare_card: str | None) -> Action:
        position, play = self._position, option.play
        if play is None:
            if position.laying_second_card:
                return Pass()
            return PickUp() if position.table else Discard(spare_card)
        if position.follows:
            return Follow(play.card, play.position)
        if position.turned_up:
            return Lead(option.target)
        if position.table:
            return Change(option.target, play.card, play.position)
        return Lead(option.target, play.card)

    def following(self, play: Play) -> Option:
        ahead = self.ahead
        go_on = ahead.after_turn if self._position.laying_second_card else ahead.after_following
        endings = go_on(self._now.after(ahead.me, play), ahead.me, ahead.everything)
        return Option(play, self._now.target, ahead.points(endings), endings)

    def naming(self, play: Play, target: str) -> Option:
        ahead = self.ahead
        line = Line(play.table, target, ahead.me, self._opened(play).laid)
        endings = ahead.after_turn(line, ahead.me, ahead.everything)
        return Option(play, target, ahead.points(endings), endings)

    def declining(self) -> Option:
        ahead = self.ahead
        if self._position.laying_second_card:
            endings = ahead.after_turn(self._now, ahead.me, ahead.everything)
        elif self._now.table:
            endings = [Ending(Fate.PICKS_UP, ahead.me, self._now.table, ahead.everything)]
        else:  # A leader discards a card, and gains no lead that they did not have.
            return Option(None, "", -1, ())
        return Option(None, self._now.target, ahead.points(endings), endings)

    # The hidden hands

    def _deal_hands(self, rng: Random) -> Sequence[Sequence[str]]:
        at = self._position
        return deal_hands(at.beliefs, at.player, at.unseen, self._effort.samples, rng)

    def _read_hands(self, rng: Random) -> Sequence[Sequence[str]]:
        at, count = self._position, self._effort.samples
        hands = [
            [at.hand] * count if seat == at.player else self._reading(seat).sample(count, rng)
            for seat in range(at.players)
        ]
        return list(zip(*hands, strict=True))

    def _reading(self, seat: int) -> Reading:
        return Reading(self._position.unseen, self._position.clues[seat], self._signs)

    def _chances(self) -> list[dict[str, float]]:
        ahead = self.ahead
        holdings = map(ahead.holding, range(ahead.players))
        return [{cards: ahead.chance(s) for cards, s in each.items()} for each in holdings]

    # The words to try

    def _namings(self, openings: Sequence[Play]) -> Iterator[Option]:
        """A word for every play, and then others for as long as the budget lasts."""
        mixed = chain.from_iterable(zip_longest(self._scouted(openings), self._short(openings)))
        tried: set[tuple[Play, str]] = set()
        untried_plays = set(openings) if self._effort.most is None else set()
        limit = self.ahead.work + self._effort.work
        for play, word in filter(None, mixed):
            affordable = self.ahead.work < limit or play in untried_plays
            if affordable and word != self._position.target and (play, word) not in tried:
                tried.add((play, word))
                untried_plays.discard(play)
                yield self.naming(play, word)
            elif not affordable and not untried_plays:
                return

    def _opened(self, play: Play) -> Line:
        return self._now if self._position.turned_up else self._now.after(self.ahead.me, play)

    def _short(self, openings: Sequence[Play]) -> list[tuple[Play, str]]:
        """Where a table has few words, any of them may be a trap, so all are candidates."""
        found = []
        for play in openings:
            each = None if self._book.is_narrow(play.table) else self._effort.targets
            words = (w for w in self._book.targets(play.table) if w != self._position.target)
            found += [(play, word) for word in islice(words, each)]
        return sorted(found, key=lambda option: len(option[1]))[: self._effort.most]

    def _scouted(self, openings: Sequence[Play]) -> Iterator[tuple[Play, str]]:
        """The words that suit the cards, the most promising first."""
        if not self._effort.beam:
            return iter(())
        scout = Scout(self.ahead, self._chances())
        starts = [(play, self._opened(play)) for play in openings]
        prospects = scout.prospects(starts, self._effort.beam)
        return ((each.opening, scout.word(each)) for each in prospects)
