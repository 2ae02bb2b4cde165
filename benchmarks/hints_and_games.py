"""Whole hints and games, against an earlier release in the same run.

python benchmarks/hints_and_games.py PYTHON

PYTHON has that release installed. Each side runs this file as a worker, and they take turns.
"""

import json
import subprocess
import sys
import time
from random import Random
from statistics import median
from typing import Any

from kiitos import Lexicon, hint
from kiitos.bots import simulate
from positions import RULES, positions

ROUNDS = 5
HINTS = {"prefix": 400, "substring": 100, "subsequence": 30}
GAMES = {"prefix": 60, "substring": 15, "subsequence": 8}


def give_hints(mode: str, vocabulary: str, tables: list[tuple[str, str]]) -> None:
    for table, hand in tables:
        hint(table, hand=hand, rules=RULES[mode], vocabulary=vocabulary)


def play_games(mode: str, seed: int) -> None:
    simulate(["random", "random"], games=GAMES[mode], seed=seed, rules=RULES[mode])


def work() -> None:
    """Do the job on each line of stdin, and print the processor time that it took."""
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        started = time.process_time()
        (give_hints if name == "hints" else play_games)(*arguments)
        print(time.process_time() - started, flush=True)


class Worker:
    def __init__(self, *python: str) -> None:
        command = [*python, __file__, "--work"]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def seconds(self, job: list[Any]) -> float:
        assert self._process.stdout
        print(json.dumps(job), file=self._process.stdin, flush=True)
        return float(self._process.stdout.readline())


def compare(workers: tuple[Worker, Worker], jobs: list[list[Any]]) -> tuple[float, float]:
    """Our median time for a job, and how many times as fast that is. The first job only warms."""
    _, *times = ([worker.seconds(job) for worker in workers] for job in jobs)
    return median(ours for ours, _ in times), median(theirs / ours for ours, theirs in times)


def main(python: str) -> None:
    workers = Worker(sys.executable), Worker(python, "-E")  # Which ignores any PYTHONPATH.
    rounds = range(1 + ROUNDS)
    for vocabulary in "all", "common":
        view = Lexicon.default().restricted(vocabulary=vocabulary, offensive=False)
        words = view.find("", min_length=4)
        for mode, count in HINTS.items():
            batches = [positions(words, mode, count, Random(n)) for n in rounds]
            took, ratio = compare(workers, [["hints", mode, vocabulary, x] for x in batches])
            print(f"hint  {mode:12} {vocabulary:7} {took / count * 1e3:7.2f} ms     {ratio:5.2f}x")
    for mode, count in GAMES.items():
        took, ratio = compare(workers, [["games", mode, n] for n in rounds])
        print(f"games {mode:20} {count / took:7.1f} a second {ratio:5.2f}x")


if __name__ == "__main__":
    if sys.argv[1:] == ["--work"]:
        work()
    elif len(sys.argv) == 2:
        main(sys.argv[1])
    else:
        sys.exit(__doc__)
