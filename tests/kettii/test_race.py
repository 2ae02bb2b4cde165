import json

import pytest

from kettii import BOTS, KettiiError, Race
from kiitos import KiitosError
from support.shell import kiitos


def test_a_race_saved_from_python_goes_on_in_the_terminal():
    kiitos("kettii", "play", "bot:smart", "bot:random", "--seed", 5, "--save", "whole.jsonl")
    race = Race.new(["bot:smart", "bot:random"], seed=5)
    for _ in range(40):
        if race.game.dice:
            move = BOTS[race.seats[race.game.player].bot](race.game, race.luck())
            race.move(move.piece, move.die)
        else:
            race.roll()
    Race.from_json(json.loads(json.dumps(race.to_json()))).save("half.jsonl")
    kiitos("kettii", "play", "--resume", "half.jsonl")
    assert Race.read("half.jsonl").to_json() == Race.read("whole.jsonl").to_json()
    assert Race.read("half.jsonl").game.winner is not None


def test_an_illegal_step_is_refused_and_not_kept():
    race = Race.new(["Ana", "Ben"], seed=1)
    with pytest.raises(KettiiError):
        race.move(0, 6)
    assert race.steps == []
    with pytest.raises(KiitosError, match="line 2"):
        Race.from_json(race.to_json() | {"entries": [{"do": "roll", "first": 7, "second": 1}]})
