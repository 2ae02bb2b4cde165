"""`kiitos kettii`."""

import click

from kettii import BOTS, Variants
from kettii.race import KIND, Race
from kiitos.game.seating import seed_or_chance
from kiitos.storage.journal import Journal
from kiitos_cli.options import seed_option, stacked
from kiitos_cli.saves import new_path, resumable, save_options, show_notes, to_resume
from kiitos_cli.terminal.dice import session
from kiitos_cli.terminal.dice.simulation import win_rates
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
@click.argument("players", metavar="[PLAYER]...", nargs=-1)
@seed_option
@save_options
@_variant_options
def play(
    players: tuple[str, ...],
    seed: int | None,
    save: str | None,
    resume: str | None,
    **variants: bool,
) -> None:
    """Play in the terminal.

    A PLAYER is a name, bot:smart or bot:random. With none, you play bot:smart.

    \b
    Example:
      kiitos kettii play Ana bot:smart bot:random --blocking
    """
    if resume is None:
        race = Race.new(players, seed=seed, variants=Variants(**variants))
        journal = Journal.create(new_path(KIND, save), KIND, race.header())
    else:
        saved = to_resume(KIND, resume)
        race, journal = Race.replay(saved), Journal.resume(saved)
        show_notes(saved)
    with (
        journal,
        resumable(["kettii", "play"], journal.path, lambda: race.game.winner is not None),
    ):
        session.play(race, journal)


@command.command()
@simulation_options(list(BOTS))
@_variant_options
def simulate(
    bots: list[str], games: int, seed: int | None, as_json: bool, **variants: bool
) -> None:
    """Play bots against bots. Each run of dice is played from every seat.

    \b
    Example:
      kiitos kettii simulate --bots smart,random --games 20 --seed 1
    """
    chance = seed_or_chance(seed)
    report(games, chance, win_rates(bots, games, chance, Variants(**variants)), as_json)
