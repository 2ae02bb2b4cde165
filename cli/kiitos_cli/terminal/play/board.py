"""What a player sees on their turn."""

from collections.abc import Collection, Sequence

from kiitos.game import View
from kiitos_cli.terminal.output import WIDTH, columns, paint, picked_out

_MARGIN = 8
_CARDS_IN_A_ROW = (WIDTH - _MARGIN - 1) // 5


def board(view: View, names: Sequence[str]) -> str:
    heading = (
        f"── {view.sheet.round_label} · deck {view.deck_size} · "
        f"challenge cards {view.sheet.challenge_cards} "
    )
    seasonings = ", ".join(sorted(view.rules.seasonings))
    table, hand = map(view.rules.deck.capitals, (view.table, view.hand))
    lines = [
        "",
        paint(heading.ljust(WIDTH - 1, "─"), dim=True),
        _labelled("Rules", view.rule_cards.line),
        *([_labelled("", seasonings)] if seasonings else []),
        _piles(view, names),
        *(_cards("Table", table, table, "cyan") or [_labelled("Table", "(empty)")]),
    ]
    if view.target and view.setter is not None:
        target = picked_out(view.target, view.table, view.rules)
        lines.append(_labelled("Target", f"{target}   (named by {names[view.setter]})"))
    forced = {view.rules.deck.capitals(play.card) for play in view.follows}
    lines += _cards("Hand", hand, forced, "yellow") or [_labelled("Hand", "(empty)")]
    return "\n".join(lines)


def _piles(view: View, names: Sequence[str]) -> str:
    players = zip(names, view.sheet.piles, view.hand_sizes, view.sheet.totals, strict=True)
    rows = [
        [
            ("Piles" if seat == 0 else "").ljust(_MARGIN - 2),
            paint(name, bold=seat == view.player),
            paint(f"+{piles.positive}", fg="green"),
            paint(f"-{piles.negative}", fg="red"),
            paint(f"= {piles.score(view.rules)}", bold=True),
            f"and {total} before" if view.sheet.rounds else "",
            paint(f"{held} in hand", dim=True),
        ]
        for seat, (name, piles, held, total) in enumerate(players)
    ]
    return columns(rows)


def _cards(label: str, letters: str, lit: Collection[str], colour: str) -> list[str]:
    lines = []
    for start in range(0, len(letters), _CARDS_IN_A_ROW):
        row = letters[start : start + _CARDS_IN_A_ROW]
        for title, face in (("", "╭───╮"), (label, "│ {} │"), ("", "╰───╯")):
            drawn = (
                paint(face.format(card), fg=colour, bold=True) if card in lit else face.format(card)
                for card in row
            )
            lines.append(_labelled(title, "".join(drawn)))
    return lines


def _labelled(label: str, text: str) -> str:
    return label.ljust(_MARGIN) + text
