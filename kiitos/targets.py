"""The real words that a player can change to."""

from collections.abc import Iterator, Sequence

from kiitos.placement import Play, changes, shortest_target
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.lexicon import Lexicon


def open_changes(table: str, hand: str, rules: Rules, lexicon: Lexicon) -> list[Play]:
    """The leads or changes that some word of the lexicon can be named for."""
    tables = lexicon.extensions(
        table,
        rules.mode,
        using=hand,
        min_length=shortest_target(len(table) + 1, rules),
        between=Seasoning.SQUEEZED_IN in rules.seasonings,
    )
    return changes(table, hand, rules, tables.__contains__) if tables else []


def commonest_targets(table: str, rules: Rules, lexicon: Lexicon) -> Iterator[str]:
    """Under `completus`, the table itself comes first if it is a word: it scores at once."""
    least = shortest_target(len(table), rules)
    if least <= len(table) and table in lexicon:
        yield table
    yield from lexicon.commonest(table, rules.mode, min_length=max(least, len(table) + 1))


def shortest_targets(table: str, rules: Rules, lexicon: Lexicon) -> Iterator[str]:
    return lexicon.shortest(table, rules.mode, min_length=shortest_target(len(table), rules))


def all_targets(table: str, rules: Rules, lexicon: Lexicon) -> Sequence[str]:
    return lexicon.matches(table, rules.mode, min_length=shortest_target(len(table), rules))
