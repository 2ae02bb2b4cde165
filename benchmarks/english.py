"""Print the figures of the bundled English word data. docs/performance.md explains them."""

import argparse
import importlib
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).resolve().parent
DATA = HERE.parent / "data"
MODERN = HERE / "modern-words.txt"
VOCABULARIES = {"basic": 20, "common": 35, "large": 60, "all": 80}
MIN_LENGTH = 4


def read_rows(name: str) -> list[list[str]]:
    """Return the fields of each line of a file in data/english/."""
    text = (DATA / "english" / name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines()]


def read_sample(path: Path) -> set[str]:
    """Return the words of playable length from a list with one a line and `#` comments."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    words = (line.partition("#")[0].strip().lower() for line in lines)
    return {word for word in words if len(word) >= MIN_LENGTH}


def read_added() -> set[str]:
    """Return every form in data/lists/added.txt."""
    sys.path.insert(0, str(DATA))  # data/ holds scripts, and is no package
    return set(importlib.import_module("wordlists").read_sized_words(DATA / "lists" / "added.txt"))


def share(part: set[str], whole: set[str]) -> str:
    """Describe how much of `whole` is in `part`."""
    count = len(part & whole)
    return f"{count:,} of {len(whole):,} ({count / len(whole):.2%})" if whole else "no words"


def main() -> None:
    """Print counts, then the share of each sample that is accepted."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="a word list with one word a line")
    path = parser.parse_args().reference
    try:
        reference = read_sample(path)
    except (OSError, UnicodeDecodeError) as error:
        parser.error(f"cannot read {path}: {error}")

    sizes = {word: int(size) for word, size in read_rows("words.tsv")}
    words, added = set(sizes), read_added()
    for name, limit in VOCABULARIES.items():
        held = [word for word, size in sizes.items() if size <= limit]
        playable = sum(len(word) >= MIN_LENGTH for word in held)
        print(f"{name}: {len(held):,} words, {playable:,} of {MIN_LENGTH} letters or more")
    print(f"forms in added.txt: {len(added):,}")
    print(f"offensive: {len(read_rows('offensive.txt')):,}")

    twins = read_rows("twins.tsv")
    for reason, count in Counter(row[1] for row in twins if row[0] not in words).most_common():
        print(f"refused as {reason}: {count:,}")
    close = Counter((row[0] in words, row[1]) for row in twins if row[3] == "close")
    for (accepted, reason), count in sorted(close.items()):
        print(f"close calls, {'accepted' if accepted else 'refused'}, {reason}: {count:,}")

    print(f"{path.name}, accepted: {share(words, reference)}")
    modern = read_sample(MODERN)
    print(f"{MODERN.name}, accepted: {share(words, modern)}")
    print(f"{MODERN.name} less added.txt, accepted: {share(words, modern - added)}")


if __name__ == "__main__":
    main()
