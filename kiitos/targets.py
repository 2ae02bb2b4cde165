"""The real words that a player can change to."""

from collections.abc import Iterable, Iterator

from kiitos.placement import Play, changes, shortest_target
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.lexicon import Lexicon


def open_changes(table: str, hand: Iterable[str], rules: Rules, lexicon: Lexicon) -> list[Play]:
    """The leads or changes that some word of the lexicon can be named for."""
    plays = changes(table, hand, rules)
    mode, length = rules.mode, shortest_target(len(table) + 1, rules)
    if Seasoning.SQUEEZED_IN in rules.seasonings and Seasoning.OPEN_SQUEEZE not in rules.seasonings:
        return [play for play in plays if lexicon.exists(play.table, mode, min_length=length)]
    cards = "".join({play.card for play in plays})
    tables = lexicon.extensions(table, mode, using=cards, min_length=length)
    return [play for play in plays if play.table in tables]


def commonest_targets(table: str, rules: Rules, lexicon: Lexicon) -> Iterator[str]:
    return lexicon.commonest(table, rules.mode, min_length=shortest_target(len(table), rules))


def shortest_targets(table: str, rules: Rules, lexicon: Lexicon) -> Iterator[str]:
    return lexicon.shortest(table, rules.mode, min_length=shortest_target(len(table), rules))
