"""What `simulate` and `kettii simulate` share: their options and their report."""

from collections.abc import Sequence

import click

from kiitos.game.seating import level_in
from kiitos.plumbing.fields import Json
from kiitos_cli.options import Decorator, json_option, seed_option, stacked
from kiitos_cli.terminal.output import columns, paint, say, say_json


def simulation_options(levels: Sequence[str]) -> Decorator:
    return stacked(
        click.option(
            "--bots",
            required=True,
            metavar="A,B[,C,D]",
            callback=lambda context, option, text: [
                level_in(typed, levels) or typed for typed in text.replace(",", " ").split()
            ],
            help=f"Two to four of: {', '.join(levels)}.",
        ),
        click.option(
            "--games",
            type=click.IntRange(1, 1_000_000),
            default=100,
            metavar="N",
            help="How many games to play.  [default: 100]",
        ),
        seed_option,
        json_option,
    )


def report(games: int, seed: str, players: Sequence[Json], as_json: bool) -> None:
    if as_json:
        say_json({"games": games, "seed": int(seed), "players": players})
        return
    scored = "mean_score" in players[0]
    titles = ("Bot", "Wins", "95% interval", "Mean score" if scored else "")
    rows = [[paint(title, bold=True) for title in titles]]
    for player in players:
        interval = "{:.1%} to {:.1%}".format(*player["win_rate_interval"])
        score = f"{player['mean_score']:.1f}" if scored else ""
        rows.append([player["bot"], f"{player['win_rate']:.1%}", interval, score])
    say(columns(rows, indent=""))
    say(paint(f"Games: {games:,}, with seats rotated. Seed: {seed}.", dim=True))
