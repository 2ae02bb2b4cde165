import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from kiitos import Rules
from kiitos.bots import make_bot, play_game, simulate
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


def test_a_bot_is_the_same_in_every_form():
    options = {"seed": 1, "rules": Rules(rounds=1)}
    tables = [[bot, "random"] for bot in ("easy", "bot:easy", make_bot("easy"))]
    assert len({simulate(bots, games=2, **options) for bots in tables}) == 1
    assert len({tuple(play_game(bots, **options).history) for bots in tables}) == 1


def test_an_unknown_bot_is_quoted_beside_the_opponents_and_the_way_to_try_ones_own():
    message = refusal("simulate", "--bots", "mybot:Mine,normal")
    assert "'mybot:Mine' is not a bot: choose from easy, normal, hard, expert; " in message
    assert "kiitos.bots.simulate" in message


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore::DeprecationWarning")
def test_a_dask_cluster_gives_the_result_of_a_plain_run():
    from distributed import Client

    options = {"games": 6, "seed": 1, "rules": Rules(rounds=1)}
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as dask:
        spread = simulate(["easy", "random"], executor=dask.get_executor(), **options)
    assert spread == simulate(["easy", "random"], **options)
