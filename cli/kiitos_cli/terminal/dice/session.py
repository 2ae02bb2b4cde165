"""One sitting of Kettii. The dice roll themselves; people choose their moves by number."""

from random import Random

import kettii
from kettii.game import FACES
from kiitos.encoding import action_fields
from kiitos.game.narration import Narrator
from kiitos.storage.journal import Journal
from kiitos_cli.terminal.dice import record
from kiitos_cli.terminal.dice.rings import describe, rings
from kiitos_cli.terminal.output import paint, say, wrapped
from kiitos_cli.terminal.prompts import ask

_HELP = (
    "Race three pieces round the outer, middle and inner rings, and home at 122 by the exact "
    "number. Each die is a move of its own, and a 6 brings a piece out. Landing on a lone opponent "
    "that is not safe sends it back. A double, coming out, getting home or sending a piece back "
    "earns another roll. Type a move's number, `board`, or `quit` to save and stop."
)


def play(race: record.Race, journal: Journal) -> None:
    names = [seat.name for seat in race.seats]
    does = Narrator(names).does
    while (game := race.game).winner is None:
        rng = Random(f"{race.seed} step {race.steps}")
        step: record.Roll | record.Move
        if game.dice:
            bot = race.seats[game.player].bot
            move = kettii.BOTS[bot](game, rng) if bot else _choice(game, names)
            step, story = record.Move(move.piece, move.die), f"  {describe(game, move)}."
        else:
            step = record.Roll(*rng.choices(FACES, k=2))
            stuck = "" if game.roll(step.first, step.second).dice else ": no move"
            story = f"{does(game.player, 'rolls')} {step.first} and {step.second}{stuck}."
        race.apply(step)
        journal.write([action_fields(step)])
        say(story)
    say(rings(game, names))
    say(paint(f"{does(game.winner, 'wins')}!", bold=True))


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
