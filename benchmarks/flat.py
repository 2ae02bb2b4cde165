"""Flat Monte Carlo: the baseline that the expert's search is measured against."""

from functools import cache
from math import ceil
from random import Random

from kiitos import Lexicon
from kiitos.bots.beliefs import sample_hands
from kiitos.bots.plain import PlainBot
from kiitos.bots.wordbook import Wordbook
from kiitos.cards import without
from kiitos.game import View
from kiitos.placement import Play, follows

SHORT_TARGETS = RANDOM_TARGETS = 5


class FlatBot(PlainBot):
    """Ten targets a card, halved round by round on `shortest` play to the end of the word.

    It has the expert's own beliefs and word cache, so that a match compares only the searches.
    """

    def __init__(self, lexicon: Lexicon, hands_a_round: int = 8) -> None:
        super().__init__(lexicon)
        self.hands_a_round = hands_a_round

    def name(self, plays: list[Play], view: View, book: Wordbook, rng: Random) -> tuple[Play, str]:
        points = {
            (play, target): 0
            for play in plays
            for target in [
                *book.targets(play.table)[:SHORT_TARGETS],
                *rng.choices(book.every_target(play.table), k=RANDOM_TARGETS),
            ]
            if target != view.target
        }
        options = list(points)
        while len(options) > 1:
            for hands in sample_hands(view, self.hands_a_round, rng):
                for option in options:
                    points[option] += play_out(view.player, *option, list(hands), book)
            options = sorted(options, key=lambda each: -points[each])[: ceil(len(options) / 2)]
        return options[0]


def shortest_change(book: Wordbook, table: str, hand: str) -> tuple[Play, str] | None:
    return next((reply for reply in _changes_by_length(book, table) if reply[0].card in hand), None)


@cache
def _changes_by_length(book: Wordbook, table: str) -> list[tuple[Play, str]]:
    replies = [(play, book.targets(play.table)[0]) for play in book.changes(table)]
    return sorted(replies, key=lambda reply: len(reply[1]))


def play_out(me: int, play: Play, target: str, hands: list[str], book: Wordbook) -> int:
    """My points for the word, less my opponent's."""
    player = setter = me
    while play.table != target:
        hands[player] = without(hands[player], play.card)
        player = (player + 1) % len(hands)
        table, hand = play.table, hands[player]
        if forced := follows(table, target, hand, book.rules):
            play = forced[0]
        elif reply := shortest_change(book, table, hand):
            (play, target), setter = reply, player
        else:
            return -len(table) if player == me else len(table)
    return len(target) * book.rules.card_value * (1 if setter == me else -1)
