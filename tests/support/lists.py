"""Writing word lists, and reading them back."""

from pathlib import Path

from kiitos import Lexicon

COUNTS = {"moss": 40, "fern": 310, "reed": 520, "ivy": 25, "birch": 1900}
WORDS = list(COUNTS)
COMMONEST = ["birch", "reed", "fern", "moss", "ivy"]
EQUALLY_COMMON = ["ivy", "fern", "moss", "reed", "birch"]


def lines(pattern, before="", end="\n"):
    """A line for each word: `w` is the word, `W` its capitals, `n` its count and `i` its place."""
    rows = [
        pattern.format(w=w, W=w.upper(), n=n, i=i) for i, (w, n) in enumerate(COUNTS.items(), 1)
    ]
    return before + "".join(row + end for row in rows)


def saved(content, name="list.txt"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def read(content, name="list.txt", **options):
    return Lexicon.from_lists([saved(content, name)], **options)


def warnings_of(content, name="list.txt", **options):
    warnings = []
    read(content, name, warn=warnings.append, **options)
    return "\n".join(warnings)
