"""Whole processes: start-up against `import click`, memory, and the gain from a second job.

python benchmarks/processes.py
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import NamedTuple

KIITOS = "-c", "import kiitos_cli.main; kiitos_cli.main.main()"
RUNS = 15
COMMANDS = [
    "judge sheep",
    "find she --limit 20",
    "find mnky --squeezed --limit 20",
    "hint dim --hand aelnrstu",
    "hint an --hand aelnrstu --super",
    "hint mne --hand aelnrstu -s open-squeeze",
    "hint",
]
ALL_MODES = """
import kiitos
lexicon = kiitos.Lexicon.default()
for options in {}, {"super_kiitos": True}, {"seasonings": ["open-squeeze"]}:
    rules = kiitos.Rules(**options)
    for letter in lexicon.letters:
        kiitos.hint(letter + "a", rules=rules), lexicon.find(letter, rules.mode, limit=20)
"""


class Cost(NamedTuple):
    seconds: float  # Of processor time.
    megabytes: float


def cost(*command: str) -> Cost:
    """A child's peak memory starts from its parent's, so the caller must be a small process."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"this failed: {' '.join(command)}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)


def start_up(line: str) -> float:
    """How many times as long as `import click` a command takes."""
    python = sys.executable, "-P"  # With -P, a checkout in the current folder is not imported.
    return median(
        cost(*python, *KIITOS, *line.split()).seconds / cost(*python, "-c", "import click").seconds
        for _ in range(RUNS)
    )


def second_job() -> float:
    def elapsed(jobs: int) -> float:
        line = f"simulate --bots random,random --seed 1 --games 1500 --jobs {jobs}"
        started = time.perf_counter()
        cost(sys.executable, *KIITOS, *line.split())
        return time.perf_counter() - started

    return elapsed(1) / elapsed(2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KIITOS_HOME"] = scratch
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        for line in COMMANDS:
            print(f"{line:42} {start_up(line):.2f}x")
        print(f"all three modes in use: {cost(sys.executable, '-c', ALL_MODES).megabytes:.0f} MB")
        print(f"simulate --jobs 2: {second_job():.2f}x as fast as one job")
