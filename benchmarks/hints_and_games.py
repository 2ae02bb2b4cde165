"""Whole hints, and games between two `random` bots.

python benchmarks/hints_and_games.py
"""

import time
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from statistics import median

from kiitos import Lexicon, hint
from kiitos.bots import simulate
from positions import RULES, positions

SEEDS = range(6)
HINTS = {"prefix": 400, "substring": 100, "subsequence": 30}
GAMES = {"prefix": 60, "substring": 15, "subsequence": 8}


def give_hints(mode: str, vocabulary: str, tables: list[tuple[str, str]]) -> None:
    for table, hand in tables:
        hint(table, hand=hand, rules=RULES[mode], vocabulary=vocabulary)


def play_games(mode: str, seed: int) -> None:
    simulate(["random", "random"], games=GAMES[mode], seed=seed, rules=RULES[mode])


def median_seconds(jobs: Iterable[Callable[[], None]]) -> float:
    """Of processor time. The first job only loads what the others need."""
    times = []
    for job in jobs:
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    return median(times[1:])


if __name__ == "__main__":
    for vocabulary in "all", "common":
        view = Lexicon.default().restricted(vocabulary=vocabulary, offensive=False)
        words = view.find("", min_length=4)
        for mode, count in HINTS.items():
            batches = [positions(words, mode, count, Random(seed)) for seed in SEEDS]
            took = median_seconds(partial(give_hints, mode, vocabulary, each) for each in batches)
            print(f"hint  {mode:12} {vocabulary:7} {took / count * 1e3:7.2f} ms")
    for mode, count in GAMES.items():
        took = median_seconds(partial(play_games, mode, seed) for seed in SEEDS)
        print(f"games {mode:20} {count / took:7.1f} a second")
