"""A game's review, drawn for a terminal."""

from collections.abc import Sequence

from kiitos.bots.review import Bluff, Review, bluff_lines, costliest
from kiitos.game import Record
from kiitos.game.narration import Narrator
from kiitos_cli.terminal.output import paint, say, say_indented, wrapped


def show_review(review: Review, record: Record) -> None:
    """The lessons are for the people. Bots get theirs only in a game with none."""
    people = [at for at, seat in enumerate(record.seats) if not seat.bot]
    for seat in people or range(len(record.seats)):
        say(paint(f"Costliest decisions: {record.names[seat]}", bold=True))
        decisions = costliest(review, seat, record.rules.deck)
        for decision in decisions:
            say(wrapped(decision["position"], "  "))
            say(wrapped(decision["advice"], "    "))
            say(paint(wrapped(decision["reason"], "    "), dim=True))
        if not decisions:
            say("  None cost as much as half a point.")
        say()
    show_bluffs(review.bluffs, Narrator(record.names, record.rules.deck))


def show_bluffs(bluffs: Sequence[Bluff], narrator: Narrator) -> None:
    if bluffs:
        say(paint("Bluffs that went unchallenged", bold=True))
        say_indented(bluff_lines(bluffs, narrator))
        say()
