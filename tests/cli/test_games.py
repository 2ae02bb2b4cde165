import os
import shutil

import pytest

from support import evening
from support.shell import FORMATS, answer, kiitos, refusal

OLDEST_FIRST = {"game-1": "kiitos-game", "kettii-1": "kettii-game", "table-1": "kiitos-table"}


@pytest.fixture
def games(home):
    (home / "games").mkdir(parents=True)
    for age, (name, kind) in enumerate(OLDEST_FIRST.items()):
        path = shutil.copy(FORMATS / f"{name}.jsonl", home / f"games/{kind}-1.jsonl")
        os.utime(path, (age, age))
    return home / "games"


def test_games_are_listed_newest_first_and_a_damaged_one_is_named(games):
    (games / "kiitos-game-2.jsonl").write_text("rubbish\n")
    table, race, game = answer("games")["games"]
    assert table["totals"] == [sum(scores) for scores in zip(*evening.ROUNDS, strict=True)]
    assert (table["players"], table["finished"]) == (list(evening.NAMES), True)
    assert (race["kind"], race["finished"]) == ("kettii-game", False)
    assert (game["path"], game["totals"]) == (str(games / "kiitos-game-1.jsonl"), [-7, -25, 0, 3])
    done = kiitos("games")
    assert ("unfinished" in done.stdout, "kiitos-game-2" in done.stderr) == (True, True)


def test_replay_shows_every_kind_and_the_latest_by_default(games):
    assert evening.OUTLOOK in kiitos("replay").stdout
    assert "G1 85  G2 13  G3 1" in kiitos("replay", games / "kettii-game-1.jsonl").stdout
    assert answer("replay")["rounds"] == list(map(list, evening.ROUNDS))
    assert "needs the hands" in refusal("replay", games / "kiitos-table-1.jsonl", "--review")


@pytest.mark.parametrize("damage", ["rubbish\n", '{"do": "fly"}\n'])
def test_replay_passes_over_a_damaged_latest_game(games, damage):
    latest = games / "kiitos-table-2.jsonl"
    latest.write_text((games / "kiitos-table-1.jsonl").read_text() + damage)
    done = kiitos("replay")
    assert (done.returncode, evening.OUTLOOK in done.stdout) == (0, True)
    assert f"Passing over {latest}" in done.stderr
    assert "line 20" in refusal("replay", latest)


def test_with_no_game_saved():
    assert answer("games") == {"games": []}
    assert "no game is saved" in refusal("replay")
