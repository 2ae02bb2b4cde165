"""Bots, and games between them."""

from collections.abc import Callable, Sequence
from random import Random

from kettii.board import BASE, HOME, is_safe, position_at, tile
from kettii.game import FACES, Game, Move, Variants

Bot = Callable[[Game, Random], Move]

# In steps along the track.
_OUT_OF_BASE = 15
_AT_HOME = 10
_ANOTHER_ROLL = 8
# The chance that two dice reach this far, one alone or both together.
_REACH = {gap: sum(gap in (a, b, a + b) for a in FACES for b in FACES) / 36 for gap in range(1, 13)}


def random_bot(game: Game, rng: Random) -> Move:
    return rng.choice(game.moves)


def smart_bot(game: Game, rng: Random) -> Move:
    """Tries every way to use the dice, and weighs progress, captures, safety and danger."""
    return max(game.moves, key=lambda move: _worth(game, move))


BOTS: dict[str, Bot] = {"random": random_bot, "smart": smart_bot}
"""The bots by name. A bot takes a game and a `Random`, and returns one of `game.moves`."""


def play_game(bots: Sequence[Bot], *, seed: int | str, variants: Variants = Variants()) -> Game:
    """A whole game. The dice depend on the seed alone, whatever the bots choose."""
    dice, luck = Random(f"{seed} dice"), Random(f"{seed} bots")
    game = Game.new(len(bots), first=dice.randrange(len(bots) or 1), variants=variants)
    while game.winner is None:
        if game.dice:
            move = bots[game.player](game, luck)
            game = game.move(move.piece, move.die)
        else:
            game = game.roll(*dice.choices(FACES, k=2))
    return game


def _worth(game: Game, move: Move) -> float:
    me, after = game.player, game.move(move.piece, move.die)
    if after.dice:
        return max(_worth(after, second) for second in after.moves)
    standings = [_standing(after, player) for player in range(len(after.positions))]
    mine = standings.pop(me)
    return mine - sum(standings) / len(standings) + _ANOTHER_ROLL * (after.player == me)


def _standing(game: Game, player: int) -> float:
    total = 0.0
    for position in game.positions[player]:
        danger = _danger(game, player, position)
        fallen = game.landing(player, position) if danger else position
        total += (1 - danger) * _progress(position) + danger * _progress(fallen)
    return total


def _progress(position: int) -> int:
    return position + _OUT_OF_BASE * (position > BASE) + _AT_HOME * (position == HOME)


def _danger(game: Game, player: int, position: int) -> float:
    """The chance that an opponent's next roll can displace a piece here."""
    place = tile(game.colours[player], position)
    if place is None or is_safe(position) or len(game.occupants[place]) > 1:
        return 0
    escape = 1.0
    for opponent, colour in enumerate(game.colours):
        if opponent != player:
            as_they_count = position_at(colour, place)
            for theirs in set(game.positions[opponent]) - {BASE}:
                escape *= 1 - _REACH.get(as_they_count - theirs, 0)
    return 1 - escape
