"""`kiitos simulate`."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

import click

from kiitos.bots import simulate
from kiitos.bots.levels import OPPONENTS
from kiitos_cli.main import collect_seldom
from kiitos_cli.options import game_options, lexicon_options
from kiitos_cli.terminal.output import progress_bar
from kiitos_cli.terminal.simulations import report, simulation_options
from kiitos_cli.words import WordOptions

_WINDOWS_WORKERS = 61  # ProcessPoolExecutor refuses more there.


@click.command("simulate")
@simulation_options(OPPONENTS)
@click.option(
    "--jobs", type=click.IntRange(min=1), default=1, metavar="N", help="Processes to play in."
)
@click.option(
    "--records", type=click.Path(file_okay=False), metavar="DIR", help="Save every game here."
)
@game_options
@lexicon_options
def command(jobs: int, word_options: WordOptions, as_json: bool, **options: Any) -> None:
    """Play bots against bots. Each deal is played from every seat.

    \b
    Example:
      kiitos simulate --bots easy,normal --games 20 --seed 1
    """
    lexicon, games = word_options.open().lexicon(), options["games"]
    with _workers(jobs) as executor, progress_bar("Playing", length=games) as bar:
        result = simulate(lexicon=lexicon, executor=executor, progress=bar.update, **options)
    report(games, options["seed"], result.players, as_json)


@contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    pool = ProcessPoolExecutor(min(jobs, _most_workers()), initializer=_prepare_worker)
    try:
        yield pool
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _most_workers() -> int:
    processors = os.cpu_count() or 1
    return min(processors, _WINDOWS_WORKERS) if sys.platform == "win32" else processors


def _prepare_worker() -> None:
    """Ctrl-C reaches every process of the group. Only the first answers it, and stops the rest."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
