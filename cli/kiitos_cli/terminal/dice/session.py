"""One sitting of Kettii. The dice roll themselves; people choose their moves by number."""

import kettii
from kettii.race import Move, Race
from kiitos.explanations import counted
from kiitos.game.narration import Narrator
from kiitos.plumbing.fields import action_fields
from kiitos.storage.journal import Journal
from kiitos_cli.terminal.dice.rings import describe, rings
from kiitos_cli.terminal.output import paint, say, say_wrapped
from kiitos_cli.terminal.prompts import ask, interactive

_HELP = (
    "Race three pieces round the outer, middle and inner rings, and home at 122 by the exact "
    "number. Each die is a move of its own, and a 6 brings a piece out. Landing on a lone opponent "
    "that is not safe sends it back. A double, coming out, getting home or sending a piece back "
    "earns another roll. Type a move's number, `board`, `log`, or `quit` to save and stop."
)
_LATEST_ROLLS = 4


def play(race: Race, journal: Journal) -> None:
    """People see the board at each choice, with the latest rolls. Bots alone tell every roll."""
    has_people = not all(seat.bot for seat in race.seats)
    if has_people and not race.steps:
        say_wrapped(_HELP)
    seen = 0
    while (game := race.game).winner is None:
        if game.dice:
            if not (move := _unasked(race)):
                _show_latest(race, seen)
                seen, move = len(race.steps), _choice(race)
            race.move(move.piece, move.die)
        else:
            race.roll()
        journal.write([action_fields(race.steps[-1])])
    if has_people:
        _show_latest(race, seen)
        _show_winner(race)
    else:
        retell(race)


def retell(race: Race) -> None:
    _tell(_rolls(race))
    say(rings(race.game, race.names))
    _show_winner(race)


def _unasked(race: Race) -> kettii.Move | None:
    """A bot's move, or a person's with no choice. A script has a line for every move."""
    game = race.game
    if bot := race.seats[game.player].bot:
        return kettii.BOTS[bot](game, race.luck())
    return game.moves[0] if interactive() and len(_outcomes(game)) == 1 else None


def _outcomes(game: kettii.Game) -> set[kettii.Game]:
    """Where the rest of this roll can lead. With one piece out, the dice's order seldom matters."""
    if not game.dice:
        return {game}
    return {end for move in game.moves for end in _outcomes(game.move(move.piece, move.die))}


def _rolls(race: Race, since: int = 0) -> list[str]:
    """A line for each roll with its moves, from the roll that the step `since` belongs to."""
    lines, game, narrator = list[str](), race.start, Narrator(race.names)
    for number, step in enumerate(race.steps):
        before, game = game, step.made(game)
        if isinstance(step, Move):
            lines[-1] += f" {describe(before, before.preview(step.piece, step.die))}."
            continue
        if number <= since:
            lines.clear()
        rolls, stuck = narrator.does(before.player, "rolls"), "" if game.dice else ": no move"
        lines.append(f"{rolls} {step.first} and {step.second}{stuck}.")
    return lines


def _tell(lines: list[str]) -> None:
    for line in lines:
        say_wrapped(line, hanging="  ")


def _show_latest(race: Race, since: int) -> None:
    say(rings(race.game, race.names))
    rolls = _rolls(race, since)
    if earlier := rolls[:-_LATEST_ROLLS]:
        say(paint(f"After {counted(len(earlier), 'other roll')}:", dim=True))
    _tell(rolls[-_LATEST_ROLLS:])


def _show_winner(race: Race) -> None:
    if race.game.winner is not None:
        say(paint(f"{Narrator(race.names).does(race.game.winner, 'wins')}!", bold=True))


def _choice(race: Race) -> kettii.Move:
    game = race.game
    moves = {str(number): move for number, move in enumerate(game.moves, 1)}
    while True:
        say(paint(f"Dice to use: {' and '.join(map(str, game.dice))}", bold=True))
        say("\n".join(f"  {number}) {describe(game, move)}" for number, move in moves.items()))
        match ask(f"{race.names[game.player]}> ").lower() or ("1" if len(moves) == 1 else ""):
            case number if number in moves:
                return moves[number]
            case "quit" | "q":
                raise EOFError
            case "board":
                say(rings(game, race.names))
            case "log":
                _tell(_rolls(race))
            case "help" | "rules" | "?":
                say_wrapped(_HELP)
            case _:
                say("Type a number, or `help`.")
