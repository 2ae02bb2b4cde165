"""What `simulate` and `kettii simulate` share: their options and their report."""

from collections.abc import Sequence

import click

from kiitos.bots.simulation import MOST_GAMES, Standing
from kiitos.game.seating import level_in, seed_or_chance
from kiitos.plumbing.fields import plain
from kiitos_cli.options import Decorator, bundled, json_option, seed_option, stacked
from kiitos_cli.terminal.output import columns, paint, say, say_json


def simulation_options(levels: Sequence[str]) -> Decorator:
    def bots(text: str) -> list[str]:
        return [level_in(typed, levels) or typed for typed in text.replace(",", " ").split()]

    choices = f"Two to four of: {', '.join(levels)}."
    how_many = "How many games to play.  [default: 100]"
    games = click.IntRange(1, MOST_GAMES)
    return stacked(
        click.option("--bots", type=bots, required=True, metavar="A,B[,C,D]", help=choices),
        click.option("--games", type=games, default=100, metavar="N", help=how_many),
        bundled("seed", seed_or_chance, seed=seed_option),
        json_option,
    )


def report(games: int, seed: str, players: Sequence[Standing], as_json: bool) -> None:
    if as_json:
        say_json({"games": games, "seed": int(seed), "players": plain(players)})
        return
    rows = [[paint(title, bold=True) for title in ("Bot", "Wins", "95% interval", "Mean score")]]
    for player in players:
        interval = "{:.1%} to {:.1%}".format(*player.win_rate_interval)
        rows.append([player.bot, f"{player.win_rate:.1%}", interval, f"{player.mean_score:.1f}"])
    say(columns(rows))
    say(paint(f"Games: {games:,}, with seats rotated. Seed: {seed}.", dim=True))
