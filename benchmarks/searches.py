"""The conditions of `find`, against `re` and `grep -E` on the same English words.

python benchmarks/searches.py
"""

import os
import re
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from kiitos import Lexicon

ROUNDS = 7


class Search(NamedTuple):
    """The same search as expressions: a word must match the first, and none of the rest."""

    conditions: dict[str, Any]
    wanted: str
    unwanted: tuple[str, ...] = ()


def repeats(letters: str) -> str:
    return "|".join(f"{letter}.*{letter}" for letter in letters)


SEARCHES = [
    Search({"pattern": "*ing"}, "ing$"),
    Search({"pattern": "c?[aeiou]*[^s]"}, "^c.[aeiou].*[^s\n]$"),
    Search({"pattern": "*a*e*i*o*"}, "a.*e.*i.*o"),
    Search({"length": 5}, "^.{5}$"),
    Search({"with_letters": "zz"}, "z.*z"),
    Search({"without_letters": "aeiou"}, "^[^aeiou\n]+$"),
    Search({"anagram": "retains"}, "^[retains]{7}$", (repeats("retains"),)),
    Search({"from_letters": "chartings"}, "^[chartings]+$", (repeats("chartings"),)),
    Search({"pattern": "*ing", "length": 7, "without_letters": "st"}, "^[^st\n]{4}ing$"),
]


def with_re(search: Search, text: str) -> list[str]:
    """One scan of the whole text, which is quicker than a call for each word."""
    found = []
    for match in re.finditer(search.wanted + ".*", text, re.MULTILINE):
        found.append(text[text.rfind("\n", 0, match.start()) + 1 : match.end()])
    return [word for word in found if not any(re.search(x, word) for x in search.unwanted)]


def with_grep(search: Search, path: Path) -> list[str]:
    """In the C locale, where it is quickest. Its time includes starting the process."""

    def grep(*arguments: str, lines: str | None = None) -> str:
        command, env = ["grep", "-E", *arguments], os.environ | {"LC_ALL": "C"}
        return subprocess.run(command, input=lines, env=env, capture_output=True, text=True).stdout

    found = grep(search.wanted.replace("\n", ""), str(path))
    for unwanted in search.unwanted:
        found = grep("-v", unwanted, lines=found)
    return found.split()


def processor_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def milliseconds(job: Callable[..., object], *arguments: object) -> float:
    def once() -> float:
        started = processor_seconds()
        job(*arguments)
        return (processor_seconds() - started) * 1e3

    return median(once() for _ in range(ROUNDS))


def main(path: Path) -> None:
    lexicon = Lexicon.default()
    text = "".join(f"{word}\n" for word in lexicon)
    path.write_text(text)

    def screenful(search: Search) -> tuple[int, list[str]]:
        view = lexicon.matching(**search.conditions)
        return view.count(""), view.find("", limit=20)

    def every_word(search: Search) -> list[str]:
        return list(lexicon.matching(**search.conditions))

    print(f"{'milliseconds':50} {'words':>6} {'first 20':>9} {'all':>6} {'re':>6} {'grep':>6}")
    for search in SEARCHES:
        words = every_word(search)
        if not words == with_re(search, text) == with_grep(search, path):
            raise SystemExit(f"the answers disagree for {search.conditions}")
        first, whole = milliseconds(screenful, search), milliseconds(every_word, search)
        by_re, by_grep = milliseconds(with_re, search, text), milliseconds(with_grep, search, path)
        label = ", ".join(f"{name}={value}" for name, value in search.conditions.items())
        print(f"{label:50} {len(words):6} {first:9.1f} {whole:6.1f} {by_re:6.1f} {by_grep:6.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch, "words.txt"))
