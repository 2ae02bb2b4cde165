"""What each player's moves have told the table about their hand."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from kiitos.bots.search.beliefs import this_round
from kiitos.bots.wordbook import Wordbook, wordbook
from kiitos.game import View, events
from kiitos.game.events import Event
from kiitos.placement import continuations
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

_SHORT_TABLE = 2
_EVENTS_RECALLED = 400  # About two rounds.
# How often setters follow their own target: by luck alone, and when they choose it to suit.
_KEPT_BY_LUCK, _KEPT_IN_EARNEST = 0.5, 0.85
_BENEFIT_OF_THE_DOUBT = 3  # Promises that everybody is taken to have made in earnest.


class Kind(StrEnum):
    """Why a player is thought to hold a letter, or to lack it.

    The first three are for the letters that would fall to a setter at a short table, where they had
    many words to choose from.
    """

    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    LATE = "late"  # The first such letter, at a longer table.
    ASKED = "asked"  # The letter that a setter asks of the next player.
    UNUSED = "unused"  # A letter that would have saved a player from picking up.


PROMISES = (Kind.FIRST, Kind.SECOND, Kind.THIRD, Kind.LATE)


class Sign(NamedTuple):
    """Changes the odds that a hand holds `cards`, such as `e` or `ee`. `strength` is at most 1."""

    kind: Kind
    cards: str
    strength: float = 1
    target: str = ""  # The word whose naming is the sign.


Laid = events.Named | events.Followed
Fact = Laid | events.Drew | events.CouldNotFollow | events.TookBack | events.Discarded
Clue = Fact | Sign


def clues(view: View, lexicon: Lexicon) -> list[list[Clue]]:
    """Each player's clues in this round, oldest first."""
    players = len(view.hand_sizes)
    trusted = trust(view.events[-_EVENTS_RECALLED:], players)
    told: list[list[Clue]] = [[] for _ in range(players)]
    for player, clue in told_by(this_round(view), trusted, wordbook(lexicon, view.sheet.rules)):
        told[player].append(clue)
    return told


def told_by(
    happened: Iterable[Event], trusted: Sequence[float], book: Wordbook
) -> Iterator[tuple[int, Clue]]:
    """The clues in some events, each with its player. `book` is for the rules at their start.

    A player can mislead by the word that they name, so it counts only as far as they are `trusted`.
    """
    for before, event in pairwise([None, *happened]):
        if isinstance(event, Fact):
            yield event.player, event
        match event:
            case events.Named(player, _, table, target):
                for sign in promises(table, target, len(trusted), book.rules.mode):
                    yield player, sign._replace(strength=sign.strength * trusted[player])
            case events.PickedUp(player, table) if isinstance(before, events.CouldNotFollow):
                for card in sorted({play.card for play in book.onward(table)}):
                    yield player, Sign(Kind.UNUSED, card)
            case events.Flipped():
                book = wordbook(book.lexicon, event.rules)


def promises(table: str, target: str, players: int, mode: Mode) -> list[Sign]:
    """What naming a target says of the setter's hand: they tend to hold their share of it.

    Where the word can be spelt out in several orders, the letters of one turn share the strength.
    """
    own_turns = (
        (Kind.FIRST, Kind.SECOND, Kind.THIRD) if len(table) <= _SHORT_TABLE else (Kind.LATE,)
    )
    kinds = {1: Kind.ASKED} | {turn * players: kind for turn, kind in enumerate(own_turns, 1)}
    found = []
    promised = ""
    for ahead, cards in enumerate(_cards_by_turn(table, target, mode, max(kinds)), 1):
        if ahead not in kinds:
            continue
        for card in cards:
            # Only in the basic game is a letter that comes up twice sure to take two cards.
            copies = 1 + promised.count(card) if mode is Mode.PREFIX else 1
            found.append(Sign(kinds[ahead], card * copies, 1 / len(cards), target))
        if kinds[ahead] is not Kind.ASKED:
            promised += cards
    return found


def _cards_by_turn(table: str, target: str, mode: Mode, turns: int) -> Iterator[str]:
    """For each turn to come, the cards that could follow."""
    tables = [table]
    for _ in range(min(turns, len(target) - len(table))):
        plays = [play for each in tables for play in continuations(each, target, mode)]
        yield "".join(sorted({play.card for play in plays}))
        if mode is not Mode.SUBSEQUENCE:  # There, any missing letter can follow at any turn.
            tables = sorted({play.table for play in plays})


def trust(happened: Sequence[Event], players: int) -> list[float]:
    """From 0 to 1: how far each player's targets are believed, by how often they could follow."""
    kept = [_BENEFIT_OF_THE_DOUBT * _KEPT_IN_EARNEST] * players
    tested = [_BENEFIT_OF_THE_DOUBT] * players
    setter = None
    for event in happened:
        match event:
            case events.Named(player, _, table):
                setter = player if len(table) <= _SHORT_TABLE else None
            case events.Followed(player) | events.CouldNotFollow(player) if player == setter:
                kept[player] += isinstance(event, events.Followed)
                tested[player] += 1
                setter = None
            case events.TookBack() | events.Scored() | events.PickedUp():
                setter = None
    span = _KEPT_IN_EARNEST - _KEPT_BY_LUCK
    rates = (k / n for k, n in zip(kept, tested, strict=True))
    return [min(1, max(0, (rate - _KEPT_BY_LUCK) / span)) for rate in rates]
