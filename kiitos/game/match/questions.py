"""Each decision as a question to a person."""

from collections.abc import Sequence

from kiitos.cards import Deck
from kiitos.explanations import where
from kiitos.game import Step, View
from kiitos.placement import Play

PICK_UP = "pickup"


def question(view: View, names: Sequence[str]) -> str:
    """What this player is asked. A long menu stands on lines of its own, before the question."""
    match view.step:
        case Step.CHALLENGE:
            return f"Challenge {view.rules.deck.capitals(view.target or '')}? [y/N]"
        case Step.SECOND_CARD:
            return f"Lay a second card, or Enter for none. {menu(view.follows, view.rules.deck)}"
        case Step.PAYMENT:
            return "No challenge card is left. Pay with which card?"
        case Step.FIFTH_CARD:
            right = names[view.sheet.right_of(view.seat)]
            return f"Take a fifth negative card, so that {right} leads? [y/N]"
        case Step.FLIP:
            cards = view.rule_cards.unlocked
            effects = [f"{card} (to {card.side(card.turned(view.rules))})" for card in cards]
            return _long_menu(effects, "Flip which rule card?")
        case Step.NEXT_LEADER:
            return _long_menu(names, "Who leads the next round?")
    return _card_question(view)


def question_with_challenge(turn: View) -> str:
    """One question for a player who may challenge, and whose `turn` it is if they do not."""
    deck = turn.rules.deck
    asked = f"Challenge {deck.capitals(turn.target or '')}?"
    if len(turn.follows) == 1:
        return f"{asked} Type y, or press Enter to follow with {_label(turn.follows[0], deck)}."
    if turn.follows:
        return f"{asked} Type y, or follow by number: {menu(turn.follows, deck)}"
    if not turn.hand:
        return f"{asked} Type y, or press Enter to pick up."
    return f"{asked} Type y. Or, as you cannot follow, a new word or `{PICK_UP}`."


def menu(plays: Sequence[Play], deck: Deck) -> str:
    return "  ".join(f"{number}) {_label(play, deck)}" for number, play in enumerate(plays, 1))


def _card_question(view: View) -> str:
    if len(view.follows) == 1:
        return f"You must follow with {_label(view.follows[0], view.rules.deck)}. [Enter]"
    if view.follows:
        return f"You must follow. {menu(view.follows, view.rules.deck)}"
    if view.turned_up:
        return f"Name a word for the {view.rules.deck.capitals(view.table)}, or `{PICK_UP}`."
    if not view.hand:
        return "You have no cards, so you pick up. [Enter]"
    if view.target:
        return f"You cannot follow. Change to a word, or `{PICK_UP}`."
    return "Lead: name a word."


def _long_menu(labels: Sequence[str], asked: str) -> str:
    return "\n".join([*(f"  {number}) {label}" for number, label in enumerate(labels, 1)), asked])


def _label(play: Play, deck: Deck) -> str:
    return deck.capitals(play.card) + (f" {where(play, deck)}" if len(play.table) > 1 else "")
