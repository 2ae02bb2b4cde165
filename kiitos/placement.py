"""Where a card may go and what the table must then fit. Every variant enters through here."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.entries import Reason
from kiitos_lexicon.modes import Mode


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


@lru_cache(maxsize=4096)
def continuations(table: str, target: str, mode: Mode) -> tuple[Play, ...]:
    """The plays that would continue the target, for whoever holds their cards."""
    return tuple(_plays(table, mode.gaps(table, target), bool))


def changes(
    table: str, hand: str, rules: Rules, wanted: Callable[[str], bool] = bool
) -> list[Play]:
    """The plays open to a lead or a change that make a `wanted` table: by default, any."""
    return _plays(table, [(place, hand) for place in change_places(table, rules)], wanted)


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


def _plays(table: str, gaps: list[tuple[int, str]], wanted: Callable[[str], bool]) -> list[Play]:
    """One play for each distinct table, at the highest position that makes it."""
    plays = {
        made: Play(card, place, made)
        for place, cards in gaps
        for card in cards
        if wanted(made := table[:place] + card + table[place:])
    }
    return sorted(plays.values())
