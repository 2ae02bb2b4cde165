"""`kiitos stats`."""

import click

from kiitos import InputError
from kiitos.history.stats import PlayerStats, as_csv, stats
from kiitos.plumbing.messages import counted, printable
from kiitos_cli.defaults import home
from kiitos_cli.options import json_option
from kiitos_cli.terminal.output import columns, paint, say, say_json, warn

_HEADINGS = ("Player", "Games", "Wins", "Average", "Challenges", "Best words")


@click.command("stats")
@json_option
@click.option("--csv", "is_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
def command(as_json: bool, is_csv: bool) -> None:
    """Show each player's record across your finished games.

    Games on the score pad count, and so do those played in Kiitos itself.

    \b
    Example:
      kiitos stats --csv
    """
    if as_json and is_csv:
        raise InputError("--json and --csv are two formats: choose one")
    record = stats(home())
    for fault in record["unreadable"]:
        warn(f"Passing over {fault}")
    if as_json:
        say_json(record)
    elif is_csv:
        say(as_csv(record["players"]), end="")
    elif record["players"]:
        headings = [paint(heading, bold=True) for heading in _HEADINGS]
        say(columns([headings, *map(_row, record["players"])]))
    else:
        warn("No game is finished yet. Those of `kiitos play`, `table` and `serve` all count.")
    if record["unfinished"] and not as_json:
        warn(f"Left out: {counted(record['unfinished'], 'unfinished game')}.")


def _row(player: PlayerStats) -> list[str]:
    return [
        player["name"],
        str(player["games"]),
        str(player["wins"]),
        f"{player['average_score']:.1f}",
        f"{player['challenges_won']} won, {player['challenges_lost']} lost",
        printable(", ".join(player["best_words"])),
    ]
