"""What the end of a line of play is worth: its points, and what it leaves for later words."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from kiitos.cards import HAND_SIZE
from kiitos.game import View
from kiitos.rules import Seasoning

# A lead's worth depends on the cards left in the deck. These sizes begin its second band and on.
DECK_BANDS = (2, 4, 7, 11, 18)
LONG_TABLE = 5
_EITHER_SIDE = 1.5  # Of the scoring card.


class Fate(IntEnum):
    SCORES = auto()
    PICKS_UP = auto()
    CHANGES = auto()
    GOES_ON = auto()  # The line is too unlikely to follow further.


class Weights(NamedTuple):
    """Points for a viewer, with cards worth one.

    `lead` and `change` have a row for each seat, clockwise from the viewer's own.
    """

    lead: Sequence[Sequence[float]]  # That seat leads the next word, by the deck's band.
    change: Sequence[Sequence[float]]  # It is stuck at 1, 2... cards, and can change.
    card: Sequence[float] = ()  # A card is kept, for each of its `traits`.
    signs: Mapping[str, float] = {}  # The log odds that each kind of sign adds to a letter's.

    @classmethod
    def rough(cls, players: int, next_lead: float) -> "Weights":
        """Round figures, for a search that reads no signs and keeps no cards."""
        others, bands = players - 1, len(DECK_BANDS) + 1
        return cls(
            lead=[[next_lead] * bands] + [[-next_lead / others] * bands] * others,
            change=[[1.5] * LONG_TABLE] + [[-3 / others] * LONG_TABLE] * others,
        )

    def for_this_word(self) -> "Weights":
        """Without the worth of later words, so that points are those of the score sheet."""
        return self._replace(lead=Weights.rough(len(self.lead), 0).lead, card=())


def band(deck_size: int) -> int:
    return bisect_right(DECK_BANDS, deck_size)


def traits(letter: str, copies: int, deck: Counter[str], in_play: Counter[str]) -> list[float]:
    """Of a hand's `copies`-th card of a letter: how common, how scarce by now, whether a double."""
    commonness = len(deck) * deck[letter] / deck.total()
    return [commonness, 1 / max(1, in_play[letter]), copies > 1]


class Valuation:
    """Worths are to the viewer: their own points, less the opponents' average."""

    def __init__(self, view: View, weights: Weights) -> None:
        rules, players = view.rules, len(view.hand_sizes)
        self._view, self._weights, self._players = view, weights, players
        # The cards that the deck would have left, if every hand were refilled at once.
        spare = view.deck_size - sum(HAND_SIZE - size for size in view.hand_sizes)
        # In the full game, a search that plans for later words expects the scoring card to turn.
        settled = not rules.full or spare < DECK_BANDS[2] or not weights.card
        self._card_value = rules.card_value if settled else _EITHER_SIDE
        self._scale = (1 + self._card_value) / 2  # About half of all points are positive cards.
        self._spare = spare + len(view.table) - (Seasoning.FLIP in rules.seasonings)
        self._unseen = Counter(view.unseen)
        self._in_play = self._unseen + Counter(view.hand)
        # By seat: what their point is worth, and what laying each letter is worth.
        self._seat = view.seat
        self.shares = [1 if seat == view.seat else -1 / (players - 1) for seat in range(players)]
        self.shed = [self._shedding(seat) for seat in range(players)]
        self.worth = cache(self._worth)

    def _worth(self, fate: Fate, player: int, cards: int, laid: tuple[str, ...] = ()) -> float:
        """`player` meets this fate at a table of so many cards, after each seat has `laid` some."""
        weights, seat = self._weights, (player - self._seat) % self._players
        round_goes_on = cards <= self._spare
        worth = 0.0
        if fate is Fate.CHANGES:
            worth = self._scale * weights.change[seat][min(cards, LONG_TABLE) - 1]
        elif fate is not Fate.GOES_ON:
            points = cards * self._card_value if fate is Fate.SCORES else -cards
            lead = weights.lead[seat][band(self._spare - cards)] if round_goes_on else 0
            worth = self.shares[player] * points + self._scale * lead
        if round_goes_on:
            for shed, letters in zip(self.shed, laid, strict=False):
                worth += sum([shed[letter] for letter in letters])
        return worth

    def _shedding(self, seat: int) -> dict[str, float]:
        """The worth of a player's laying each letter, and drawing an unseen card in its place."""
        unseen = self._unseen
        if not self._weights.card or not unseen:
            return dict.fromkeys(self._in_play, 0.0)
        hand = Counter(self._view.hand if seat == self._seat else "")
        fresh = sum(n * self._keeping(x, hand[x] + 1) for x, n in unseen.items()) / unseen.total()
        return {x: self.shares[seat] * (fresh - self._keeping(x, hand[x])) for x in self._in_play}

    def _keeping(self, letter: str, copies: int) -> float:
        found = traits(letter, copies, self._view.rules.deck.counts, self._in_play)
        return self._scale * sum(w * x for w, x in zip(self._weights.card, found, strict=True))
