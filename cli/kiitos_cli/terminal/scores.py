"""The score sheet and the rule cards, drawn for a terminal."""

from collections.abc import Sequence

from kiitos.rules import Rules
from kiitos.scoring import ScoreSheet
from kiitos_cli.terminal.output import columns, paint, say, wrapped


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


def show_log(log: Sequence[str]) -> None:
    """A score pad's entries, with the numbers by which they are mended."""
    if not log:
        say("Nothing is booked.")
    for number, story in enumerate(log, 1):
        say(wrapped(story, f"{number:>4}  ", " " * 6))
