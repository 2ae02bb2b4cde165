"""`kiitos games`."""

import os
import time

import click

from kettii.race import KIND as KETTII
from kiitos.game.records import KIND as GAME
from kiitos.history.summaries import Summary
from kiitos.plumbing.messages import counted, shown
from kiitos.referee.book import KIND as TABLE
from kiitos_cli.options import json_option
from kiitos_cli.saves import saved_games
from kiitos_cli.terminal.output import paint, say, say_json, say_wrapped, warn

_COMMANDS = {GAME: "play", TABLE: "table", KETTII: "kettii"}


@click.command("games")
@json_option
def command(as_json: bool) -> None:
    """List your saved games, newest first.

    Give a file's path to `kiitos replay`, or to the --resume of the command that saved it.

    \b
    Example:
      kiitos games
    """
    games = {str(saved.path): summary for saved, summary in saved_games()}
    if as_json:
        say_json({"games": [{"path": path, **game.to_json()} for path, game in games.items()]})
    elif not games:
        warn("No game is saved yet. `kiitos play` and `kiitos table` save every game.")
    else:
        for path, game in games.items():
            _show(path, game)


def _show(path: str, game: Summary) -> None:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(os.path.getmtime(path)))
    scores = ", ".join(map("{} {}".format, game.players, game.totals))
    outcome = game.outcome + ("" if game.finished else f" after {counted(game.moves, 'move')}")
    say_wrapped(f"{when}  {_COMMANDS[game.kind]:<6}  {scores}: {outcome}", hanging=" " * 26)
    say(paint(f"  {shown(path)}", dim=True))
