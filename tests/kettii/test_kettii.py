import re
from itertools import product
from pathlib import Path
from random import Random

import pytest

from kettii import BOTS, Game, KettiiError, Variants, play_game
from kettii.board import Colour, is_safe, tile
from support.shell import Terminal, answer, kiitos, refusal


def four(red=(), blue=(), yellow=(), green=(), **variants):
    """A game with red to roll, and every piece not named in base."""
    positions = tuple((*pieces, 0, 0, 0)[:3] for pieces in (red, blue, yellow, green))
    return Game(positions, 0, Variants(**variants))


@pytest.mark.parametrize(("start", "end"), [(95, 55), (55, 15), (15, 0)])
def test_a_displaced_piece_falls_a_ring(start, end):
    after = four([start + 7], [start]).roll(3, 1).move(0, 3)
    assert after.positions[1][0] == end
    assert after.move(0, 1).player == 0, "displacing earns another roll"


def test_shared_tiles_and_safety():
    assert tile(Colour.RED, 15) == tile(Colour.BLUE, 5)
    assert tile(Colour.RED, 10) == tile(Colour.BLUE, 40)
    assert (is_safe(40), is_safe(10)) == (True, False)
    assert four([7], [40]).roll(3, 1).preview(0, 3).fall is None


def test_home_needs_the_exact_number():
    game = four([120]).roll(2, 3)
    with pytest.raises(KettiiError, match="exact"):
        game.move(0, 3)
    assert game.move(0, 2).positions[0][0] == 122


def test_a_six_brings_a_piece_out_and_earns_a_roll():
    game = four().roll(6, 3).move(0, 6).move(0, 3)
    assert (game.positions[0], game.player, game.dice) == ((4, 0, 0), 0, ())


@pytest.mark.parametrize(("dice", "player"), [((2, 5), 1), ((2, 2), 0)])
def test_with_no_move_only_a_double_keeps_the_turn(dice, player):
    assert four().roll(*dice).player == player


def test_a_piece_that_falls_on_a_stranger_falls_again():
    game = four([102], [95], [45]).roll(3, 1).move(0, 3)
    assert (game.positions[1][0], game.positions[2][0]) == (15, 45)


def test_two_pieces_are_not_displaced():
    assert four([12], [5, 5]).roll(3, 1).preview(0, 3).fall is None


def test_blocking():
    game = four([12], [5, 5], blocking=True)
    assert [move.die for move in game.roll(4, 3).moves] == [3]
    assert game.roll(6, 1).move(0, 6).positions[0][0] == 18
    with pytest.raises(KettiiError, match="only a 6 passes"):
        game.roll(4, 3).move(0, 4)


def test_back_to_base():
    assert four([102], [95], back_to_base=True).roll(3, 1).move(0, 3).positions[1][0] == 0


def test_a_player_may_not_pass():
    with pytest.raises(KettiiError, match="may not pass"):
        four([5]).roll(1, 2).roll(6, 6)


@pytest.mark.parametrize(
    ("players", "blocking", "back"), list(product([2, 3, 4], [False, True], [False, True]))
)
def test_random_games_finish_with_three_pieces_each(players, blocking, back):
    def checked(game, rng):
        assert all(len(pieces) == 3 and set(pieces) <= set(range(123)) for pieces in game.positions)
        return rng.choice(game.moves)

    for seed in range(5):
        game = play_game(
            [checked] * players, seed=seed, variants=Variants(blocking=blocking, back_to_base=back)
        )
        assert game.positions[game.winner] == (122, 122, 122)


@pytest.mark.slow
def test_smart_takes_a_capture_and_beats_random():
    assert BOTS["smart"](four([102, 1], [95]).roll(3, 3), Random(0)).fall
    result = answer("kettii", "simulate", "--bots", "smart,random", "--games", 100, "--seed", 1)
    assert result["players"][0]["win_rate"] >= 0.65
    assert "wizard" in refusal("kettii", "simulate", "--bots", "smart,wizard")


@pytest.mark.slow
def test_a_game_in_two_sittings_is_the_game_in_one():
    options = "kettii", "play", "Ana", "bot:smart", "--seed", 4, "--blocking", "--save"
    assert "wins!" in kiitos(*options, "one", stdin="1\n" * 999).stdout
    kiitos(*options, "two", stdin="nonsense\n1\n" * 9)
    with open("two", "a") as file:
        file.write('{"do": "mo')
    assert "half written" in kiitos("kettii", "play", "--resume", "two", stdin="1\n" * 999).stderr
    assert Path("one").read_text() == Path("two").read_text()
    assert "kettii-game" in refusal("play", "--resume", "one")


def test_the_board_has_every_tile_and_fits_the_terminal():
    with Terminal("kettii", "play", "--seed", 1, env={"NO_COLOR": "1"}) as terminal:
        screen = terminal.wait("You> ")
    board = screen[: screen.index("Play goes")].splitlines()[-19:]
    drawn = "\n".join(board)
    assert (drawn.count("*"), len(re.findall(r"r\^|b>|yv|g<", drawn))) == (24, 12)
    assert max(map(len, terminal.raw.splitlines())) < 80
