"""`kiitos lexicon build` on the English words, and on two lists that differ only in size.

python benchmarks/building.py [LIST...]
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from processes import KIITOS, cost

SIZES = (250_000, 2_500_000)


def write_lists(folder: Path) -> list[Path]:
    """The two lists are compounds of short English words."""
    from kiitos import Lexicon

    english, rng = list(Lexicon.default()), Random(1)
    short = [word for word in english if len(word) <= 6]
    lists = {"english.txt": set(english)}
    for size in SIZES:
        words = lists[f"compounds-{size}.txt"] = set()
        while len(words) < size:
            words.add(rng.choice(short) + rng.choice(short))
    for name, words in lists.items():
        (folder / name).write_text("\n".join(words))
    return [folder / name for name in lists]


def build(path: Path, output: Path) -> float:
    took = cost(sys.executable, *KIITOS, "lexicon", "build", str(path), "-o", str(output))
    size = output.stat().st_size / 1e6
    print(
        f"{path.name:24} {took.seconds:6.1f} s {took.megabytes:6.0f} MB, to a file of {size:.0f} MB"
    )
    return took.seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        with ProcessPoolExecutor(1) as apart:  # So that this process stays small.
            paths = apart.submit(write_lists, Path(scratch)).result()
        paths += map(Path, sys.argv[1:])
        _english, small, large, *_ = (build(path, Path(scratch, "built.kiitos")) for path in paths)
    print(f"{SIZES[1] // SIZES[0]} times the words take {large / small:.1f} times as long")
