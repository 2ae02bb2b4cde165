"""One sitting of Kettii. The dice roll themselves; people choose their moves by number."""

import kettii
from kettii.race import Move, Race, Roll
from kiitos.game.narration import Narrator
from kiitos.storage.journal import Journal
from kiitos.storage.saved_lines import action_fields
from kiitos_cli.terminal.dice.rings import describe, rings
from kiitos_cli.terminal.output import paint, say, wrapped
from kiitos_cli.terminal.prompts import ask

_HELP = (
    "Race three pieces round the outer, middle and inner rings, and home at 122 by the exact "
    "number. Each die is a move of its own, and a 6 brings a piece out. Landing on a lone opponent "
    "that is not safe sends it back. A double, coming out, getting home or sending a piece back "
    "earns another roll. Type a move's number, `board`, or `quit` to save and stop."
)


def play(race: Race, journal: Journal) -> None:
    while (game := race.game).winner is None:
        if game.dice:
            bot = race.seats[game.player].bot
            move = kettii.BOTS[bot](game, race.luck()) if bot else _choice(game, race.names)
            race.move(move.piece, move.die)
        else:
            race.roll()
        journal.write([action_fields(race.steps[-1])])
        say(_story(game, race.steps[-1], race.names))
    _show_board(race)


def retell(race: Race) -> None:
    game = race.start
    for step in race.steps:
        say(_story(game, step, race.names))
        game = step.made(game)
    _show_board(race)


def _story(game: kettii.Game, step: Roll | Move, names: list[str]) -> str:
    """A step, told from the position before it."""
    if isinstance(step, Move):
        return f"  {describe(game, game.preview(step.piece, step.die))}."
    stuck = "" if step.made(game).dice else ": no move"
    return f"{Narrator(names).does(game.player, 'rolls')} {step.first} and {step.second}{stuck}."


def _show_board(race: Race) -> None:
    say(rings(race.game, race.names))
    if race.game.winner is not None:
        say(paint(f"{Narrator(race.names).does(race.game.winner, 'wins')}!", bold=True))


def _choice(game: kettii.Game, names: list[str]) -> kettii.Move:
    moves = {str(number): move for number, move in enumerate(game.moves, 1)}
    say(rings(game, names))
    while True:
        say(paint(f"Dice to use: {' and '.join(map(str, game.dice))}", bold=True))
        say("\n".join(f"  {number}) {describe(game, move)}" for number, move in moves.items()))
        answer = ask(f"{names[game.player]}> ").lower() or ("1" if len(moves) == 1 else "")
        if answer in moves:
            return moves[answer]
        if answer in ("quit", "q"):
            raise EOFError
        if answer == "board":
            say(rings(game, names))
        else:
            say(wrapped(_HELP if answer in ("help", "rules", "?") else "Type a number, or `help`."))
