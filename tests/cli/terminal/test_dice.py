import re

from kettii import Race
from support.shell import Terminal, kiitos


def test_a_person_sees_the_board_and_only_real_choices():
    with Terminal("kettii", "play", "--seed", 1, "--save", "race.jsonl") as terminal:
        screen = terminal.wait("You> ")
        assert "rolls" not in screen.partition("Play goes clockwise")[0]
        for _ in range(8):
            assert "  2) " in screen.rpartition("Dice to use")[2]
            screen = terminal.type("1", "You> ")
        terminal.type("quit")
    assert len(Race.read("race.jsonl").game.moves) > 1


def test_a_script_answers_every_move_and_the_log_has_every_roll():
    shown = kiitos("kettii", "play", "Ana", "Ben", "--seed", 1, "--save", "race", stdin="1\nlog\n")
    kinds = [type(step).__name__ for step in Race.read("race").steps]
    log = shown.stdout.partition("> log")[2]
    assert (kinds.count("Move"), kinds.count("Roll")) == (1, len(re.findall(" rolls ", log)))
