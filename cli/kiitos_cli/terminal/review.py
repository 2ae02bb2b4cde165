"""A game's review, drawn for a terminal."""

from collections.abc import Sequence

from kiitos import Deck
from kiitos.bots.review import Mistake, Review
from kiitos_cli.terminal.output import paint, say, wrapped

_COSTLIEST = 3


def show_review(review: Review, names: Sequence[str], deck: Deck) -> None:
    for seat, name in enumerate(names):
        say(paint(f"\nCostliest decisions: {name}", bold=True))
        mistakes = [mistake for mistake in review.mistakes if mistake.player == seat]
        for mistake in mistakes[:_COSTLIEST]:
            say(wrapped(_mistake(mistake, deck), "  ", " " * 8))
        if not mistakes:
            say("  None cost as much as half a point.")
    say(paint("\nBluffs that went unchallenged", bold=True))
    for bluff in review.bluffs:
        say(f"  Round {bluff.round}: {deck.capitals(bluff.word)}, by {names[bluff.player]}")
    if not review.bluffs:
        say("  None.")


def _mistake(mistake: Mistake, deck: Deck) -> str:
    capitals = deck.capitals
    return (
        f"{-mistake.cost:+.1f}  Round {mistake.round}, table {capitals(mistake.table) or 'empty'}, "
        f"hand {capitals(mistake.hand)}: {mistake.played}. "
        f"Better: {mistake.better}. {mistake.reason}"
    )
