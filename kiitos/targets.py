"""The real words that a player can change to."""

from collections.abc import Iterator, Sequence
from itertools import chain

from kiitos.placement import Play, change_places, changes, shortest_target
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.lexicon import Lexicon, onward

_SQUEEZED_IN = Seasoning.SQUEEZED_IN  # Reading a member from its class is slow.


def open_changes(table: str, hand: str, rules: Rules, lexicon: Lexicon) -> list[Play]:
    """The leads or changes that some word of the lexicon can be named for."""
    tables = lexicon.extensions(
        table,
        rules.mode,
        using=hand,
        min_length=shortest_target(len(table) + 1, rules),
        between=_SQUEEZED_IN in rules.seasonings,
    )
    if not tables:
        return []
    if len(places := change_places(table, rules)) == 1:  # Then each table says what its card is.
        return [Play(made[places[0]], places[0], made) for made in sorted(tables)]
    return changes(table, hand, rules, tables.__contains__)


def commonest_targets(table: str, rules: Rules, lexicon: Lexicon) -> Iterator[str]:
    """Under `completus`, the table itself comes first if it is a word: it scores at once."""
    if _completes(table, rules, lexicon):
        yield table
    least = max(rules.min_length, len(table) + 1)
    yield from lexicon.commonest(table, rules.mode, min_length=least)


def changes_with_targets(
    table: str, hand: str, rules: Rules, lexicon: Lexicon
) -> Iterator[tuple[Play, Iterator[tuple[str, Vocabulary]]]]:
    """Each of `open_changes`, with its `commonest_targets` and their vocabularies.

    They share one search, which is several times as quick as a search for each.
    """
    words = onward(lexicon, table, rules.mode, max(rules.min_length, len(table) + 2))
    for play in open_changes(table, hand, rules, lexicon):
        targets = words.commonest(play.position, play.card)
        if _completes(play.table, rules, lexicon):
            targets = chain([(play.table, lexicon.look_up(play.table).vocabulary)], targets)
        yield play, targets


def shortest_targets(table: str, rules: Rules, lexicon: Lexicon) -> Iterator[str]:
    return lexicon.shortest(table, rules.mode, min_length=shortest_target(len(table), rules))


def all_targets(table: str, rules: Rules, lexicon: Lexicon) -> Sequence[str]:
    return lexicon.matches(table, rules.mode, min_length=shortest_target(len(table), rules))


def _completes(table: str, rules: Rules, lexicon: Lexicon) -> bool:
    return shortest_target(len(table), rules) <= len(table) and table in lexicon
