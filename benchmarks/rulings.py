"""How good the suggestions are, and what they and meanings add to a command.

python benchmarks/rulings.py [MISSPELLINGS]

MISSPELLINGS has lines of `recieve->receive`, as codespell's dictionary.txt does.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median

from kiitos import Lexicon, judge
from kiitos.words.suggestions import nearest_spellings
from timing import cpu_seconds

MISSPELLINGS = 1000
RUNS = 15
JUDGE = [sys.executable, "-m", "kiitos_cli", "judge"]
ENGLISH = Lexicon.default()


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
    for given in sys.argv[1:]:
        suggestions(Path(given))
