"""The score sheet and the rule cards, drawn for a terminal."""

from collections.abc import Sequence

from kiitos.rules import Rules, Seasoning
from kiitos.scoring import RuleCard, RuleCards, ScoreSheet
from kiitos_cli.terminal.output import columns, paint, wrapped

_SEASONINGS = {
    Seasoning.SECONDS: "after following, you may follow with a second card",
    Seasoning.COMPLETUS: "a change may complete its own target",
    Seasoning.FLIP: "each word's first card is turned up from the deck",
    Seasoning.SQUEEZED_IN: "a change may slide its card between two others",
    Seasoning.OPEN_SQUEEZE: "any card may go anywhere; the table need only be in the word's order",
}


def score_table(names: Sequence[str], sheet: ScoreSheet, showing: Rules) -> str:
    """Finished rounds, then the piles of the one in play and what they would score now."""
    rows = [["", *(paint(name, bold=True) for name in names)]]
    rows += [[f"Round {n}", *map(str, scores)] for n, scores in enumerate(sheet.rounds, 1)]
    if sheet.rounds:
        rows.append(["Total", *(paint(str(total), bold=True) for total in sheet.totals)])
    if not sheet.is_over:
        double = "x2" if showing.double else ""
        piles = (f"+{p.positive}{double} -{p.negative} = {p.score(showing)}" for p in sheet.piles)
        rows.append([f"Round {sheet.round} so far", *piles])
    return columns(rows)


def rule_cards_line(cards: RuleCards) -> str:
    sides = (card.side(cards.showing) + ", locked" * (card is cards.locked) for card in RuleCard)
    return " ".join(f"[{side}]" for side in sides)


def rules_text(cards: RuleCards) -> str:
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
    return "\n".join(wrapped(line, "  ", "    ") for line in lines)
