"""Whether a player's action is legal. Each refusal names its rule, and none changes anything."""

from collections.abc import Sequence

from kiitos.cards import STANDARD_DECK, Deck
from kiitos.explanations import why_misfit
from kiitos.placement import Play, change_places, changes_to, follows, lay, misfit
from kiitos.rules import RuleError, Rules
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.errors import check_type, quoted


def held(card: str | None, hand: str, deck: Deck = STANDARD_DECK) -> str:
    """The card, folded."""
    if card is None:
        raise RuleError("this takes a card from your hand: say which")
    check_type("a card", card, str, "a letter")
    card = card if card in hand else Alphabet.UNICODE.word(card)
    if len(card) != 1 or card not in hand:
        lacking = deck.capitals(card)
        raise RuleError(f"only a card in your hand can be played, and you hold no {lacking}")
    return card


def cannot_follow(table: str, target: str, hand: str, rules: Rules) -> None:
    if plays := follows(table, target, hand, rules):
        cards = " or ".join(rules.deck.capitals("".join(sorted({play.card for play in plays}))))
        raise RuleError(f"a player who can follow must follow: lay your {cards}")


def following(card: str, position: int | None, table: str, target: str, rules: Rules) -> Play:
    plays = follows(table, target, card, rules)
    if position is not None:
        wanted = _placed(card, position, table, rules.mode.places(table)).table
        plays = [play for play in plays if play.table == wanted]
    if not plays:
        there = "" if position is None else " there"
        raise RuleError(
            f"{rules.deck.capitals(card)}{there} does not continue {rules.deck.capitals(target)}"
        )
    return plays[-1]


def changing(card: str, position: int | None, table: str, target: str, rules: Rules) -> Play:
    if position is None:
        fitting = changes_to(table, target, card, rules)
        position = fitting[-1].position if fitting else len(table)
    play = _placed(card, position, table, change_places(table, rules))
    nameable(play.table, target, rules)
    return play


def nameable(table: str, target: str, rules: Rules) -> None:
    """The dictionary is not asked: that takes a challenge."""
    if reason := misfit(table, target, rules):
        why = why_misfit(reason, table, target, rules)
        raise RuleError(f"{rules.deck.capitals(target)} cannot be named: {why}")


def new_target(target: str, old_target: str | None, deck: Deck = STANDARD_DECK) -> None:
    if target == old_target:
        raise RuleError(f"a change names a new target, and {deck.capitals(target)} is the old one")


def _placed(card: str, position: int, table: str, places: Sequence[int]) -> Play:
    check_type("a card's position", position, int)
    if position not in places:
        allowed = " or ".join(map(str, places))
        raise RuleError(f"these rules put the card at position {allowed}, not {quoted(position)}")
    return lay(card, position, table)
