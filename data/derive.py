"""Derive data/english/ from Debian's scowl and wordnet-base and the lists in data/lists/.

docs/word-list.md describes the recipe.
"""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import sources
from sources import DataError, Entry, WordNet, fold, is_plain
from wordlists import read_entries, read_sized_words, read_words

HERE = Path(__file__).resolve().parent
LISTS = HERE / "lists"

FAMILIAR = 60  # Larger sizes are rare words.
COMPOUND = 65  # WordNet has no sizes: its compounds rank between familiar and rare twins.
REASONS = ("contraction", "proper-noun", "acronym", "abbreviation", "hyphenated")  # breaks ties


class Twin(NamedTuple):
    """A printed form with the letters of some spelling, and why it is no plain word."""

    printed: str
    reason: str
    size: int


def spelling_of(printed: str) -> str:
    """Return the letters that a player would lay down for a printed form."""
    return "".join(c for c in fold(printed).lower() if c not in "'-. ")


def reason_for(entry: Entry) -> str | None:
    """Return why a SCOWL entry is no plain word, or None if it is one."""
    printed = fold(entry.printed)
    if entry.category == "words" and is_plain(printed):
        return None
    if entry.category == "contractions":
        return "contraction"
    if len(stem := printed.removesuffix("s")) > 1 and stem.isupper():
        return "acronym"
    if entry.category in ("abbreviations", "roman-numerals"):
        return "abbreviation"
    return "proper-noun"


def commonest_twins(twins: Iterable[Twin]) -> dict[str, Twin]:
    """Map each spelling to its commonest twin."""
    best: dict[str, Twin] = {}
    for twin in sorted(twins, key=lambda t: (t.size, REASONS.index(t.reason), t.printed)):
        if is_plain(spelling := spelling_of(twin.printed)):
            best.setdefault(spelling, twin)
    return best


def split_scowl(entries: Iterable[Entry]) -> tuple[dict[str, int], list[Twin]]:
    """Separate the plain words, each with its smallest size, from all other entries."""
    words: dict[str, int] = {}
    others = []
    for entry in entries:
        if reason := reason_for(entry):
            others.append(Twin(entry.printed, reason, entry.size))
        else:
            word = fold(entry.printed)
            words[word] = min(entry.size, words.get(word, entry.size))
    return words, others


def listed_twins() -> list[Twin]:
    """Return the contractions and hyphenated forms that the packages lack."""
    return [
        Twin(printed, "hyphenated" if "-" in printed else "contraction", COMPOUND)
        for printed in read_entries(LISTS / "twins.txt")
    ]


def require(words: set[str], complaint: str) -> None:
    """Raise `DataError` about `words`, if there are any."""
    if words:
        raise DataError(f"{complaint}: {' '.join(sorted(words))}")


def derive(root: Path) -> dict[str, list[str]]:
    """Return the lines of each derived file."""
    wordnet = WordNet(root)
    words, others = split_scowl(sources.read_scowl(root))
    added = read_sized_words(LISTS / "added.txt")
    removed = read_words(LISTS / "removed.txt")
    rescued = read_words(LISTS / "rescued.txt")
    require(removed - words.keys(), "removed.txt has words that SCOWL lacks")
    require(removed & added.keys(), "removed.txt and added.txt share words")

    for word in removed:
        del words[word]
    for word, size in added.items():
        words[word] = min(size, words.get(word, size))

    doubtful = {
        word
        for word, size in words.items()
        if size > FAMILIAR and word not in added and not wordnet.knows(word)
    }
    names = commonest_twins(t for t in others if t.size <= FAMILIAR and t.reason != "contraction")
    require(rescued - (doubtful & names.keys()), "rescued.txt has words that are no close calls")
    refused = {word: names[word] for word in (doubtful & names.keys()) - rescued}
    for word in refused:
        del words[word]

    compounds = [
        Twin(lemma, "hyphenated", COMPOUND) for lemma in wordnet.lemmas() if set(lemma) & set("- ")
    ]
    accepted = {
        word: twin
        for word, twin in commonest_twins(compounds).items()
        if word in doubtful and word not in rescued and words.get(word) == sources.LARGEST_SIZE
    }
    hyphenated = [twin for twin in compounds if " " not in twin.printed]
    twins = commonest_twins([*others, *hyphenated, *listed_twins()])
    close = refused | accepted
    twins = {spelling: twin for spelling, twin in twins.items() if spelling not in words} | close

    offensive = set(filter(wordnet.is_offensive, words)) - read_words(LISTS / "innocent.txt")
    offensive |= read_words(LISTS / "offensive.txt")
    require(offensive - words.keys(), "offensive.txt has words that are not accepted")

    demoted = read_sized_words(LISTS / "demoted.txt")
    require(demoted.keys() - words.keys(), "demoted.txt has words that are not accepted")
    words |= demoted

    return {
        "words.tsv": [f"{word}\t{size}" for word, size in sorted(words.items())],
        "twins.tsv": [
            f"{spelling}\t{twin.reason}\t{twin.printed}\t{'close' if spelling in close else '-'}"
            for spelling, twin in sorted(twins.items())
        ],
        "offensive.txt": sorted(offensive),
    }


def main() -> int:
    """Write the derived files and the two notices."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=HERE / "english", help="where to write")
    parser.add_argument("--root", type=Path, default=Path("/"), help="where the packages are")
    args = parser.parse_args()
    try:
        sources.require_packages(args.root)
        files = {
            name: "".join(f"{line}\n" for line in lines).encode()
            for name, lines in derive(args.root).items()
        }
        files["SCOWL-NOTICE.txt"] = (args.root / sources.SCOWL_NOTICE).read_bytes()
        files["WORDNET-NOTICE.txt"] = (args.root / sources.WORDNET_NOTICE).read_bytes()
        args.out.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (args.out / name).write_bytes(content)
    except (DataError, OSError) as error:
        print(f"derive.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
