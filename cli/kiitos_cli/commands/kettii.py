"""`kiitos kettii`."""

import click

from kettii import BOTS, Game, Variants, play_game
from kettii.board import HOME
from kettii.game import PIECES
from kettii.race import KIND, Race, kettii_errors
from kiitos.bots.simulation import Result, standings
from kiitos.plumbing.messages import not_one_of
from kiitos_cli.options import players_argument, seed_option, stacked
from kiitos_cli.saves import Sitting, save_options
from kiitos_cli.terminal.dice import session
from kiitos_cli.terminal.output import progress_bar
from kiitos_cli.terminal.simulations import report, simulation_options

_variant_options = stacked(
    click.option("--blocking", is_flag=True, help="Only a 6 passes two pieces of one colour."),
    click.option("--back-to-base", is_flag=True, help="A displaced piece always returns to base."),
)


@click.group("kettii")
def command() -> None:
    """Kettii, a two-dice race on three rings.

    \b
    Example:
      kiitos kettii play
    """


@command.command()
@players_argument("[PLAYER]...", "bot:smart")
@seed_option
@save_options(KIND)
@_variant_options
def play(players: tuple[str, ...], seed: int | None, sitting: Sitting, **variants: bool) -> None:
    """Play in the terminal.

    A PLAYER is a name, bot:smart or bot:random. With none, you play bot:smart.

    \b
    Example:
      kiitos kettii play Ana bot:smart bot:random --blocking
    """
    if sitting.saved:
        race = Race.replay(sitting.saved)
    else:
        race = Race.new(players, seed=seed, variants=Variants(**variants))
    journal = sitting.journal(race.header())
    with journal, sitting.resumable(journal.path, lambda: race.game.winner is not None):
        session.play(race, journal)


@command.command()
@simulation_options(list(BOTS))
@_variant_options
def simulate(bots: list[str], games: int, seed: str, as_json: bool, **variants: bool) -> None:
    """Play bots against bots. Each run of dice is played from every seat.

    \b
    Example:
      kiitos kettii simulate --bots smart,random --games 20 --seed 1
    """
    if strangers := [bot for bot in bots if bot not in BOTS]:
        raise not_one_of("bot", strangers[0], ", ".join(BOTS))
    with kettii_errors():
        Game.new(len(bots))  # Refuses a table that cannot play.
    with progress_bar("Playing", iterable=range(games)) as numbers:
        results = [_result(bots, number, seed, Variants(**variants)) for number in numbers]
    report(games, seed, standings(bots, results), as_json)


def _result(bots: list[str], number: int, seed: str, variants: Variants) -> Result:
    """A bot's score is the number of pieces that it brought home."""
    run, turn = divmod(number, len(bots))
    seated = [BOTS[bot] for bot in bots[turn:] + bots[:turn]]
    pieces = play_game(seated, seed=f"{seed}/{run}", variants=variants).positions
    scores = tuple(pieces[bot - turn].count(HOME) for bot in range(len(bots)))
    return Result(run, tuple(float(score == PIECES) for score in scores), scores)
