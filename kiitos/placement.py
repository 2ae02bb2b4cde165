"""Where a card may go and what the table must then fit. Every variant enters through here."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kiitos.cards import without
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.entries import Reason
from kiitos_lexicon.modes import PREFIX, Mode


class Play(NamedTuple):
    """A card, its index in the table that it makes, and that table."""

    card: str
    position: int
    table: str


def change_places(table: str, rules: Rules) -> Sequence[int]:
    places = rules.mode.places(table)
    if Seasoning.SQUEEZED_IN in rules.seasonings:
        return sorted({*places, *range(1, len(table))})
    return places


def lay(card: str, position: int, table: str) -> Play:
    return Play(card, position, table[:position] + card + table[position:])


def follows(table: str, target: str, hand: str, rules: Rules) -> list[Play]:
    """The plays from this hand that continue the target."""
    return [play for play in continuations(table, target, rules.mode) if play.card in hand]


@lru_cache(maxsize=256)  # The bot asks, and then the game asks again.
def continuations(table: str, target: str, mode: Mode) -> tuple[Play, ...]:
    """The plays that would continue the target, for whoever holds their cards."""
    if mode is PREFIX:  # By far the commonest case, and there is nothing to search.
        goes_on = len(table) < len(target) and mode.fits(table, target)
        return (lay(target[len(table)], len(table), table),) if goes_on else ()
    cards = without(target, table)
    return tuple(_plays(table, cards, mode.places(table), lambda made: mode.fits(made, target)))


def changes(
    table: str, hand: str, rules: Rules, wanted: Callable[[str], bool] = bool
) -> list[Play]:
    """The plays open to a lead or a change that make a `wanted` table: by default, any."""
    return _plays(table, hand, change_places(table, rules), wanted)


def changes_to(table: str, target: str, hand: str, rules: Rules) -> list[Play]:
    """The leads or changes whose table fits this target."""
    return changes(table, hand, rules, lambda made: rules.mode.fits(made, target))


def shortest_target(table_length: int, rules: Rules) -> int:
    """The fewest letters in a word named for a table of this length."""
    return max(rules.min_length, table_length + (Seasoning.COMPLETUS not in rules.seasonings))


def misfit(table: str, target: str, rules: Rules) -> Reason | None:
    """Why no player may name `target` for this table, be it a word or not."""
    if len(target) < rules.min_length:
        return Reason.TOO_SHORT
    if not rules.mode.fits(table, target):
        return Reason.DOES_NOT_FIT
    if len(target) < shortest_target(len(table), rules):
        return Reason.ALREADY_COMPLETE
    return None


def _plays(
    table: str, cards: str, places: Sequence[int], wanted: Callable[[str], bool]
) -> list[Play]:
    """One play for each distinct table, at the highest position that makes it."""
    plays = {
        made: Play(card, place, made)
        for card in sorted(set(cards))
        for place in places
        if wanted(made := table[:place] + card + table[place:])
    }
    return list(plays.values())
