"""Whole processes: start-up against `import click`, memory, and compiling at two sizes.

python benchmarks/processes.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from kiitos import Lexicon

KIITOS = str(Path(sys.executable).with_name("kiitos"))
RUNS = 41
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
for mode in "prefix", "substring", "subsequence":
    for letter in lexicon.letters:
        lexicon.extensions(letter, mode), lexicon.find(letter, mode, limit=20)
"""
# A child's peak memory starts from its parent's, so a small process stands between.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
unit = 1 if sys.platform == "darwin" else 1024
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6)
"""


def seconds(*command: str) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def cost(*command: str) -> str:
    started = time.perf_counter()
    megabytes = float(subprocess.check_output([sys.executable, "-c", PEAK, *command]))
    return f"{time.perf_counter() - started:5.1f} s  {megabytes:5.0f} MB"


def start_up() -> None:
    for line in COMMANDS:
        pairs = [
            (seconds(KIITOS, *line.split()), seconds(sys.executable, "-c", "import click"))
            for _ in range(RUNS)
        ]
        ours, ratio = median(a for a, _ in pairs), median(a / b for a, b in pairs)
        print(f"{line:42} {ours * 1000:4.0f} ms  {ratio:.2f}x import click")


def compiling(folder: Path) -> None:
    """Both lists are compounds of English words, so that only their size differs."""
    english, rng = list(Lexicon.default()), Random(1)
    short = [word for word in english if len(word) <= 6]
    lists = {"English": set(english)}
    for size in (250_000, 2_500_000):
        words = lists[f"{size:,} compounds"] = set()
        while len(words) < size:
            words.add(rng.choice(short) + rng.choice(short))
    for name, words in lists.items():
        (folder / "list.txt").write_text("\n".join(words))
        build = KIITOS, "lexicon", "build", str(folder / "list.txt"), "-o", str(folder / "out")
        print(f"build {name:36} {cost(*build)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KIITOS_HOME"] = scratch
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        start_up()
        print(f"{'all three modes in use':42} {cost(sys.executable, '-c', ALL_MODES)}")
        compiling(Path(scratch))
