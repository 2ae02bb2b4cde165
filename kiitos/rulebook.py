"""The rules in force, in words."""

from kiitos.rules import Seasoning
from kiitos.scoring import RuleCard, RuleCards
from kiitos_lexicon.entries import Vocabulary

_SEASONINGS = {
    Seasoning.SECONDS: "after following, you may follow with a second card",
    Seasoning.COMPLETUS: "a change may complete its own target",
    Seasoning.FLIP: "each word's first card is turned up from the deck",
    Seasoning.SQUEEZED_IN: "a change may slide its card between two others",
    Seasoning.OPEN_SQUEEZE: "any card may go anywhere; the table need only be in the word's order",
}


def rule_cards_line(cards: RuleCards) -> str:
    sides = ((card.side(cards.showing), card is cards.locked) for card in RuleCard)
    return " ".join(f"[{side}, locked]" if locked else f"[{side}]" for side, locked in sides)


def rules_lines(cards: RuleCards) -> list[str]:
    rules = cards.showing
    ends = "either end" if rules.super_kiitos else "the end"
    lines = [rule_cards_line(cards)]
    if Seasoning.OPEN_SQUEEZE not in rules.seasonings:
        lines.append(f"Cards are added at {ends} of the table.")
    lines.append("Follow if you can. If not, change the word or pick up the table.")
    if rules.full:
        lines.append("full game: whoever scores flips a rule card, and locks it.")
    lines += [f"{name}: {text}." for name, text in _SEASONINGS.items() if name in rules.seasonings]
    if rules.bluff_takes_table:
        lines.append("bluff-takes-table: a caught bluffer picks up the table.")
    if rules.vocabulary != Vocabulary.ALL:
        lines.append(f"vocabulary: a word rarer than `{rules.vocabulary}` loses a challenge.")
    return lines
