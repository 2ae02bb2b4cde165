"""`kiitos replay`."""

from collections.abc import Sequence

import click

from kiitos.bots.review import Mistake, Review, review_game
from kiitos.fields import Json
from kiitos.game import Record
from kiitos.text import capitals
from kiitos_cli.options import json_option, lexicon_options
from kiitos_cli.saves import show_notes
from kiitos_cli.terminal.narration import tell
from kiitos_cli.terminal.output import paint, say, say_json, wrapped
from kiitos_cli.terminal.progress import progress_bar
from kiitos_cli.terminal.scores import score_table
from kiitos_cli.words import WordOptions

_COSTLIEST = 3


@click.command("replay")
@click.argument("file", type=click.Path(readable=False))
@click.option(
    "--review", is_flag=True, help="Find the costliest decisions and unchallenged bluffs."
)
@lexicon_options
@json_option
def command(file: str, review: bool, word_options: WordOptions, as_json: bool) -> None:
    """Check every move of a recorded game, and show it.

    \b
    Example:
      kiitos replay game.jsonl --review
    """
    record = Record.read(file)
    game, names = record.game(), [seat.name for seat in record.seats]
    show_notes(record.saved)
    if not as_json:
        tell(game.events, names)
        say("" if game.winners else "The game is unfinished.\n")
        say(score_table(names, game.sheet, game.rule_cards.showing))
    findings = None
    if review:
        with progress_bar(len(game.history), "Reviewing") as advance:
            findings = review_game(game, word_options.open().lexicon(), progress=advance)
    if as_json:
        summary: Json = {
            "players": names,
            "moves": len(game.history),
            "rounds": game.sheet.rounds,
            "totals": game.sheet.totals,
            "winners": game.winners,
        }
        say_json(summary | (_review_json(findings) if findings else {}))
    elif findings:
        _show_review(findings, names)


def _review_json(review: Review) -> Json:
    return {key: [vars(each) for each in found] for key, found in vars(review).items()}


def _show_review(review: Review, names: Sequence[str]) -> None:
    for seat, name in enumerate(names):
        say(paint(f"\nCostliest decisions: {name}", bold=True))
        mistakes = [mistake for mistake in review.mistakes if mistake.player == seat]
        for mistake in mistakes[:_COSTLIEST]:
            say(wrapped(_mistake(mistake), "  ", " " * 8))
        if not mistakes:
            say("  None cost as much as half a point.")
    say(paint("\nBluffs that went unchallenged", bold=True))
    for bluff in review.bluffs:
        say(f"  Round {bluff.round}: {capitals(bluff.word)}, by {names[bluff.player]}")
    if not review.bluffs:
        say("  None.")


def _mistake(mistake: Mistake) -> str:
    return (
        f"{-mistake.cost:+.1f}  Round {mistake.round}, table {capitals(mistake.table) or 'empty'}, "
        f"hand {capitals(mistake.hand)}: {mistake.played}. "
        f"Better: {mistake.better} ({mistake.reason})."
    )
