"""The real words that a player can change to."""

from collections.abc import Iterator, Sequence
from itertools import chain

from kiitos.placement import Play, changes, shortest_target
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.lexicon import Lexicon, onward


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
    longer = lexicon.commonest(table, rules.mode, min_length=max(rules.min_length, len(table) + 1))
    return _with_completed(table, longer, rules, lexicon)


def changes_with_targets(
    table: str, hand: str, rules: Rules, lexicon: Lexicon
) -> Iterator[tuple[Play, Iterator[str]]]:
    """Each of `open_changes` with its `commonest_targets`, from one search that they share."""
    words = onward(lexicon, table, rules.mode, max(rules.min_length, len(table) + 2))
    for play in open_changes(table, hand, rules, lexicon):
        longer = words.commonest(play.position, play.card)
        yield play, _with_completed(play.table, longer, rules, lexicon)


def shortest_targets(table: str, rules: Rules, lexicon: Lexicon) -> Iterator[str]:
    return lexicon.shortest(table, rules.mode, min_length=shortest_target(len(table), rules))


def all_targets(table: str, rules: Rules, lexicon: Lexicon) -> Sequence[str]:
    return lexicon.matches(table, rules.mode, min_length=shortest_target(len(table), rules))


def _with_completed(
    table: str, longer: Iterator[str], rules: Rules, lexicon: Lexicon
) -> Iterator[str]:
    completes = shortest_target(len(table), rules) <= len(table) and table in lexicon
    return chain([table], longer) if completes else longer
