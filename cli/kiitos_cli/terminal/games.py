"""What has happened in a game, drawn for a terminal: its story, its bluffs and its score."""

from collections.abc import Iterable, Sequence
from typing import Any

from kiitos.bots.review import Bluff, bluff_lines
from kiitos.game import events
from kiitos.game.narration import Narrator
from kiitos.rules import Rules
from kiitos.scoring import ScoreSheet
from kiitos_cli.terminal.output import columns, paint, say, say_indented, say_wrapped

_STYLES: dict[type, dict[str, Any]] = {
    events.Scored: {"fg": "green", "bold": True},
    events.PickedUp: {"fg": "red"},
    events.Challenged: {"fg": "yellow"},
    events.RoundBegan: {"bold": True},
    events.RoundEnded: {"bold": True},
    events.GameEnded: {"bold": True},
}


def tell(happened: Iterable[events.Event], narrator: Narrator) -> None:
    for event in happened:
        if line := narrator.line(event):
            say_wrapped(line, hanging="  ", **_STYLES.get(type(event), {}))


def show_bluffs(bluffs: Sequence[Bluff], narrator: Narrator) -> None:
    if bluffs:
        say(paint("Bluffs that went unchallenged", bold=True))
        say_indented(bluff_lines(bluffs, narrator))
        say()


def show_score(names: Sequence[str], sheet: ScoreSheet, showing: Rules) -> None:
    """Finished rounds, then the piles of the one in play and what they would score now."""
    rows = [["", *(paint(name, bold=True) for name in names)]]
    rows += [[f"Round {n}", *map(str, scores)] for n, scores in enumerate(sheet.rounds, 1)]
    if sheet.rounds:
        rows.append(["Total", *(paint(str(total), bold=True) for total in sheet.totals)])
    if not sheet.is_over:
        double = "x2" if showing.double else ""
        piles = (f"+{p.positive}{double} -{p.negative} = {p.score(showing)}" for p in sheet.piles)
        rows.append([f"Round {sheet.round} so far", *piles])
    say(columns(rows, "  "))


def show_log(log: Sequence[str]) -> None:
    """A score pad's entries, with the numbers by which they are mended."""
    if not log:
        say("Nothing is booked.")
    for number, story in enumerate(log, 1):
        say_wrapped(story, f"{number:>4}  ", " " * 6)
