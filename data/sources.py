"""Read the two Debian packages from which the English lexicon is derived."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kiitos_lexicon.dictionaries.inflections import base_forms
from kiitos_lexicon.dictionaries.wordnet import PARTS, USAGE, Synset

SCOWL = Path("usr/share/dict/scowl")
WORDNET = Path("usr/share/wordnet")
SCOWL_NOTICE = Path("usr/share/doc/scowl/copyright")
WORDNET_NOTICE = Path("usr/share/doc/wordnet-base/copyright")
PACKAGES = {
    "scowl": (SCOWL / "english-words.10", SCOWL_NOTICE),
    "wordnet-base": (WORDNET / "data.noun", WORDNET_NOTICE),
}

LARGEST_SIZE = 80
# The WordNet 3.0 usage domains "disparagement", "ethnic slur" and "obscenity".
OFFENSIVE_DOMAINS = {6717170, 6718862, 7124340}


class DataError(Exception):
    """An input is missing or wrong. The message says which."""


class Entry(NamedTuple):
    """One line of a SCOWL file."""

    printed: str
    category: str
    size: int


def fold(text: str) -> str:
    """Drop the accents from `text`, and keep its case."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def is_plain(text: str) -> bool:
    """Say whether `text` consists of the letters a-z."""
    return text.isascii() and text.isalpha() and text.islower()


def require_packages(root: Path) -> None:
    """Raise `DataError` unless both packages are unpacked under `root`."""
    for package, paths in PACKAGES.items():
        for path in paths:
            if not (root / path).is_file():
                raise DataError(
                    f"the Debian package {package} is missing: there is no {root / path}. "
                    f"Install it with: apt-get install {package}"
                )


def read_scowl(root: Path) -> Iterator[Entry]:
    """Yield SCOWL's entries in every spelling, without possessives and hackers' jargon."""
    for path in sorted((root / SCOWL).iterdir()):
        name = re.fullmatch(r"\w+-([a-z-]+)\.(\d+)", path.name)
        if not name or name[1] == "hacker" or int(name[2]) > LARGEST_SIZE:
            continue
        category, size = name[1], int(name[2])
        for printed in path.read_text(encoding="utf-8").split():
            if not printed.endswith("'s"):
                yield Entry(printed, category, size)


class WordNet:
    """WordNet's lemmas as printed, with their inflections and usage labels."""

    def __init__(self, root: Path) -> None:
        # For each part of speech and lemma: whether each sense is labelled offensive.
        self._senses: dict[str, dict[str, list[bool]]] = {}
        self._irregular: dict[str, dict[str, list[str]]] = {}
        for part in PARTS:
            self._senses[part] = _read_senses(root / WORDNET / f"data.{part}")
            lines = (root / WORDNET / f"{part}.exc").read_text(encoding="utf-8").splitlines()
            self._irregular[part] = {form: bases for form, *bases in map(str.split, lines)}

    def lemmas(self) -> set[str]:
        """Return every lemma, such as "sheep", "T-shirt" and "road map"."""
        return {lemma for senses in self._senses.values() for lemma in senses}

    def offensive_lemmas(self) -> set[str]:
        """Return the lemmas of which every sense is labelled offensive."""
        labels = [entry for senses in self._senses.values() for entry in senses.items()]
        innocent = {lemma for lemma, offensive in labels if not all(offensive)}
        return {lemma for lemma, _ in labels} - innocent

    def knows(self, word: str) -> bool:
        """Say whether `word`, in this very case, is a lemma or an inflection of one."""
        return any(
            word in senses
            or base_forms(word, part, self._irregular[part].get(word, ()), senses.get)
            for part, senses in self._senses.items()
        )


def _read_senses(path: Path) -> dict[str, list[bool]]:
    senses: defaultdict[str, list[bool]] = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):  # the licence
            continue
        synset = Synset.parse(line)
        labelled = {
            pointer.form
            for pointer in synset.pointers
            if pointer.kind == USAGE and pointer.offset in OFFENSIVE_DOMAINS
        }
        for number, form in enumerate(synset.forms, start=1):
            senses[form.replace("_", " ")].append(0 in labelled or number in labelled)
    return dict(senses)
