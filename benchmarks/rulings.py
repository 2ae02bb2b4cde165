"""Meanings and suggestions: the figures of docs/rulings.md.

python benchmarks/rulings.py [MISSPELLINGS]

MISSPELLINGS has lines of `recieve->receive`, as codespell's dictionary.txt does.
"""

import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median

from kiitos import Lexicon, define, judge
from kiitos.words.suggestions import nearest_spellings
from timing import cpu_seconds

SAMPLE = 5000
MISSPELLINGS = 1000
RUNS = 15
JUDGE = [sys.executable, "-m", "kiitos_cli", "judge"]
ENGLISH = Lexicon.default()


def coverage() -> None:
    """Where the first meaning comes from, for the words that each vocabulary adds."""
    below: set[str] = set()
    for vocabulary in ("common", "large", "all"):
        words = set(ENGLISH.restricted(vocabulary=vocabulary).find("", min_length=4))
        sources = Counter(map(first_source, Random(1).sample(sorted(words - below), SAMPLE)))
        print(f"{vocabulary:7}", *(f"{k}: {n / SAMPLE:.1%}  " for k, n in sources.most_common()))
        below = words


def first_source(word: str) -> str:
    meanings = define(word)["meanings"]
    return meanings[0]["source"].partition(" from ")[0] if meanings else "none"


def suggestions(path: Path) -> None:
    """Against Enchant's choice of checker: misspellings that both refuse, of words both know."""
    import enchant

    checker = enchant.Dict("en_US")
    lines = (line.partition("->")[::2] for line in path.read_text(encoding="utf-8").splitlines())
    pairs = [
        (wrong, right)
        for wrong, right in lines
        if wrong.isalpha() and wrong not in ENGLISH and not checker.check(wrong)
        if len(right) >= 4 and right in ENGLISH and checker.check(right)
    ]
    suggesters: dict[str, Callable[[str], list[str]]] = {
        "kiitos": lambda word: nearest_spellings(judge(word), ENGLISH),
        checker.provider.name: checker.suggest,
    }
    for name, suggest in suggesters.items():
        found = [(right, suggest(wrong)) for wrong, right in Random(1).sample(pairs, MISSPELLINGS)]
        first, five = (sum(right in near[:n] for right, near in found) / len(found) for n in (1, 5))
        print(f"{name:9} first: {first:.1%}  among five: {five:.1%}")


def speed() -> None:
    for line in ("sheep --define", "goslet --define", "redreamed --define", "recieve --suggest"):
        word = line.split()[:1]
        added = median(
            cpu_seconds(JUDGE + line.split()) - cpu_seconds(JUDGE + word) for _ in range(RUNS)
        )
        print(f"judge {line:20} adds {added * 1000:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KIITOS_HOME"] = scratch
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        speed()
    coverage()
    for given in sys.argv[1:]:
        suggestions(Path(given))
