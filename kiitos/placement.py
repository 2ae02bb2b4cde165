"""Where a card may go and what the table must then fit. Every variant enters through here."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.entries import Reason
from kiitos_lexicon.modes import Mode

# Every move asks about these, and reading a member from its class is slow.
_COMPLETUS, _SQUEEZED_IN = Seasoning.COMPLETUS, Seasoning.SQUEEZED_IN


class Play(NamedTuple):
    """A card, its index in the table that it makes, and that table."""

    card: str
    position: int
    table: str


def change_places(table: str, rules: Rules) -> Sequence[int]:
    places = rules.mode.places(table)
    if _SQUEEZED_IN in rules.seasonings:
        return sorted({*places, *range(1, len(table))})
    return places


def lay(card: str, position: int, table: str) -> Play:
    return Play(card, position, table[:position] + card + table[position:])


def follows(table: str, target: str, hand: str, rules: Rules) -> list[Play]:
    """The plays from this hand that continue the target."""
    for letter in wanted_letters(table, target, rules.mode):
        if letter in hand:
            return [play for play in continuations(table, target, rules.mode) if play.card in hand]
    return []


@lru_cache(maxsize=64)
def wanted_letters(table: str, target: str, mode: Mode) -> str:
    """The letters that would continue the target, in order. Most turns need to know no more."""
    letters = ""
    for _, cards in mode.gaps(table, target):
        letters += cards
    return letters if len(letters) < 2 else "".join(sorted(set(letters)))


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
    fewest = table_length if _COMPLETUS in rules.seasonings else table_length + 1
    return fewest if fewest > rules.min_length else rules.min_length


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
    plays = {}
    for place, cards in gaps:
        before, after = table[:place], table[place:]
        for card in cards:
            if wanted(made := before + card + after):
                plays[made] = Play(card, place, made)
    return sorted(plays.values())
