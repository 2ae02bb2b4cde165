import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from kiitos.bots import simulate
from kiitos.bots.intervals import win_rate_interval
from kiitos.game import Record
from kiitos_cli.commands.simulate import _most_workers
from support.shell import answer, kiitos, refusal


@pytest.mark.slow
def test_a_seed_repeats_whatever_the_jobs_or_the_hash_seed(tmp_path):
    line = "simulate --bots expert,normal,random --games 3 --rounds 1 --seed 5 --full --records"
    one = answer(*line.split(), "a", env={"PYTHONHASHSEED": "1"})
    other = answer(*line.split(), "b", "--jobs", 2, env={"PYTHONHASHSEED": "2"})
    records = [[path.read_text() for path in sorted((tmp_path / name).iterdir())] for name in "ab"]
    assert (one, records[0]) == (other, records[1])
    assert [player["bot"] for player in one["players"]] == ["expert", "normal", "random"]
    assert sum(player["win_rate"] for player in one["players"]) == pytest.approx(1)
    assert "already holds" in refusal(*line.split(), "a")


def test_seats_rotate_over_the_same_deals(tmp_path):
    with ThreadPoolExecutor(2) as pool:
        result = simulate(["shortest", "random"], games=2, executor=pool, records="games")
    records = [Record.read(path) for path in sorted((tmp_path / "games").iterdir())]
    assert [tuple(seat.bot for seat in r.seats) for r in records] == list(
        permutations(["shortest", "random"])
    )
    deals = [[action for (step, _), action in r.game().history if step == "deal"] for r in records]
    assert deals[0] == deals[1]
    assert (
        result.players[0].mean_score
        == (records[0].game().sheet.totals[0] + records[1].game().sheet.totals[1]) / 2
    )


def test_an_interval_counts_deals_when_their_games_agree():
    assert win_rate_interval([[1, 1]] * 8 + [[0, 0]] * 2) == pytest.approx((0.47, 0.95), abs=0.01)
    assert win_rate_interval([[1]] * 81 + [[0]] * 19) == pytest.approx((0.722, 0.875), abs=0.002)


@pytest.mark.parametrize("bots", ["easy", "easy,wizard", "easy," * 5])
def test_simulate_refuses_a_bad_table(bots):
    assert kiitos("simulate", "--bots", bots).returncode == 2


@pytest.mark.parametrize(("platform", "most"), [("win32", 61), ("linux", 128)])
def test_the_jobs_keep_within_what_the_platform_allows(monkeypatch, platform, most):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    assert _most_workers() == most
