"""What the events reveal of hidden hands, and hands sampled to agree with it."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from kiitos.cards import HAND_SIZE, without
from kiitos.game import View, events
from kiitos.game.events import Event


class Belief(NamedTuple):
    """A hand: cards that have been shown, and for each other card the letters that it is not.

    The unknown cards run from oldest to newest. Whatever rules out a letter for one rules it out
    for all that were held by then, so an older card can always stand in for a newer.
    """

    shown: str = ""
    unknown: tuple[str, ...] = ("",) * HAND_SIZE

    def lacking(self, letters: str) -> "Belief":
        return Belief(self.shown, tuple(ruled_out + letters for ruled_out in self.unknown))

    def laid(self, card: str) -> "Belief":
        """Which copy went is unknown, so forget the most: the oldest card that it could be."""
        if card in self.shown:
            return Belief(without(self.shown, card), self.unknown)
        oldest = next(at for at, ruled_out in enumerate(self.unknown) if card not in ruled_out)
        return Belief(self.shown, self.unknown[:oldest] + self.unknown[oldest + 1 :])

    def discarded(self) -> "Belief":
        """Any card may have gone, a shown one too."""
        return Belief("", (self.unknown + ("",) * len(self.shown))[1:])

    def drew(self, count: int) -> "Belief":
        return Belief(self.shown, self.unknown + ("",) * count)


def this_round(view: View) -> list[Event]:
    """The events since the deal."""
    latest = takewhile(lambda e: not isinstance(e, events.RoundBegan), reversed(view.events))
    return list(latest)[::-1]


def beliefs(view: View) -> list[Belief]:
    """Each player's hand as the viewer knows it."""
    hands = [Belief()] * len(view.hand_sizes)
    for event in this_round(view):
        match event:
            case events.CouldNotFollow(player, wanted):
                hands[player] = hands[player].lacking(wanted)
            case events.Named(player, play) | events.Followed(player, play) if play:
                hands[player] = hands[player].laid(play.card)
            case events.TookBack(player, card):
                hands[player] = Belief(hands[player].shown + card, hands[player].unknown)
            case events.Discarded(player):
                hands[player] = hands[player].discarded()
            case events.Drew(player, count):
                hands[player] = hands[player].drew(count)
    hands[view.seat] = Belief(view.hand, ())
    return hands


def sample_hands(view: View, count: int, rng: Random) -> list[list[str]]:
    """`count` guesses at every hand, dealt from the cards that the viewer has not seen."""
    hands = beliefs(view)
    shown = "".join(hand.shown for seat, hand in enumerate(hands) if seat != view.seat)
    pool = without(view.unseen, shown)
    # The choosiest cards draw first, so that others seldom use up what they need.
    slots = [(ruled_out, seat) for seat, hand in enumerate(hands) for ruled_out in hand.unknown]
    slots.sort(key=lambda slot: -sum(card in slot[0] for card in pool))
    return [_deal(hands, slots, list(pool), rng) for _ in range(count)]


def _deal(
    hands: Sequence[Belief], slots: Sequence[tuple[str, int]], pool: list[str], rng: Random
) -> list[str]:
    dealt = [hand.shown for hand in hands]
    for ruled_out, seat in slots[: len(pool)]:
        at = int(rng.random() * len(pool))
        if pool[at] in ruled_out:
            allowed = [other for other, card in enumerate(pool) if card not in ruled_out]
            if not allowed:
                continue  # Another hand took the last such card: this one plays a card short.
            at = rng.choice(allowed)
        dealt[seat] += pool.pop(at)
    return dealt
