"""What the end of a line of play is worth: its points, and what it leaves for later words."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from kiitos.bots.search.position import Position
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
    """Worths are to one `viewer`: their own points, less the opponents' average."""

    def __init__(self, position: Position, weights: Weights) -> None:
        rules = position.rules
        self._position, self._weights, self._players = position, weights, position.players
        # In the full game, a search that plans for later words expects the scoring card to turn.
        settled = not rules.full or position.spare < DECK_BANDS[2] or not weights.card
        self._card_value = rules.card_value if settled else _EITHER_SIDE
        self._scale = (1 + self._card_value) / 2  # About half of all points are positive cards.
        self._spare = position.spare + len(position.table) - (Seasoning.FLIP in rules.seasonings)
        self._in_play = Counter(position.unseen + position.hand)
        self._hand = Counter(position.hand)
        self.shed = [self._shedding(seat) for seat in range(position.players)]

    def share(self, player: int, viewer: int) -> float:
        """What a point for `player` is worth to `viewer`."""
        return 1 if player == viewer else -1 / (self._players - 1)

    def ending(self, fate: Fate, player: int, cards: int, viewer: int) -> float:
        """The worth of `player` meeting this fate at a table of so many cards."""
        weights, seat = self._weights, (player - viewer) % self._players
        if fate is Fate.GOES_ON:
            return 0
        if fate is Fate.CHANGES:
            return self._scale * weights.change[seat][min(cards, LONG_TABLE) - 1]
        points = cards * self._card_value if fate is Fate.SCORES else -cards
        lead = weights.lead[seat][band(self._spare - cards)] if self.round_goes_on(cards) else 0
        return self.share(player, viewer) * points + self._scale * lead

    def round_goes_on(self, cards: int) -> bool:
        """Whether another word comes after one that takes so many cards."""
        return cards <= self._spare

    def _shedding(self, seat: int) -> dict[str, float]:
        """What a player gains by laying each letter, and drawing an unseen card in its place."""
        unseen = Counter(self._position.unseen)
        if not self._weights.card or not unseen:
            return dict.fromkeys(self._in_play, 0.0)
        hand = self._hand if seat == self._position.player else Counter()
        fresh = sum(n * self._keeping(x, hand[x] + 1) for x, n in unseen.items()) / unseen.total()
        return {x: fresh - self._keeping(x, hand[x]) for x in self._in_play}

    def _keeping(self, letter: str, copies: int) -> float:
        found = traits(letter, copies, self._position.rules.deck.counts, self._in_play)
        return self._scale * sum(w * x for w, x in zip(self._weights.card, found, strict=True))
