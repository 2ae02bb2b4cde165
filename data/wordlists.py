"""Read this project's own lists, in data/lists/.

A list holds entries separated by white space, and `#` starts a comment. An entry is a word,
optionally followed by a slash and letters that add its regular inflections:

    s  plural or third person   emoji/s  glitch/s  butty/s    ->  emojis  glitches  butties
    v  -s, -ed and -ing         unmute/v                      ->  unmutes  unmuted  unmuting
    V  the same, doubling       vlog/V                        ->  vlogs  vlogged  vlogging
    a  -er and -est             glitchy/a                     ->  glitchier  glitchiest

In added.txt, familiar.txt, promoted.txt and demoted.txt, a number sets the size of the entries that
follow it. In contested.txt, phrases.txt and twins.txt, an entry is a printed form, with _ for a
space: Paris, ice_cream.
In mistakes.txt and lookalikes.txt, it is a spelling and the word meant: calender/s:calendar/s.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sources import DataError

SIZES = ("20", "35", "40", "50", "55", "60", "70")


@dataclass(frozen=True)
class Lists:
    """The contents of each list, under the name of its file."""

    added: dict[str, int]
    removed: set[str]
    mistakes: dict[str, str]
    phrases: list[str]
    familiar: dict[str, int]
    promoted: dict[str, int]
    demoted: dict[str, int]
    contested: list[str]
    rescued: set[str]
    uncontested: set[str]
    lookalikes: dict[str, str]
    twins: list[str]
    offensive: set[str]
    innocent: set[str]

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Read every list in `folder`."""
        return cls(
            added=read_sized_words(folder / "added.txt"),
            removed=read_words(folder / "removed.txt"),
            mistakes=read_pairs(folder / "mistakes.txt"),
            phrases=read_forms(folder / "phrases.txt"),
            familiar=read_sized_words(folder / "familiar.txt"),
            promoted=read_sized_words(folder / "promoted.txt"),
            demoted=read_sized_words(folder / "demoted.txt"),
            contested=read_forms(folder / "contested.txt"),
            rescued=read_words(folder / "rescued.txt"),
            uncontested=read_words(folder / "uncontested.txt"),
            lookalikes=read_pairs(folder / "lookalikes.txt"),
            twins=read_forms(folder / "twins.txt"),
            offensive=read_words(folder / "offensive.txt"),
            innocent=read_words(folder / "innocent.txt"),
        )


def read_entries(path: Path) -> Iterator[str]:
    """Yield the entries of a list as they are written."""
    for line in path.read_text(encoding="utf-8").splitlines():
        yield from line.partition("#")[0].split()


def read_words(path: Path) -> set[str]:
    """Return every form in a list."""
    return {form for entry in read_entries(path) for form in expand(entry)}


def read_sized_words(path: Path) -> dict[str, int]:
    """Return every form in a list that has sizes, each with its smallest size."""
    words: dict[str, int] = {}
    size = None
    for entry in read_entries(path):
        if entry in SIZES:
            size = int(entry)
        elif size is None:
            raise DataError(f"{path} must start with a size, one of {', '.join(SIZES)}")
        else:
            for form in expand(entry):
                words[form] = min(size, words.get(form, size))
    return words


def read_forms(path: Path) -> list[str]:
    """Return the entries of a list of printed forms."""
    return [entry.replace("_", " ") for entry in read_entries(path)]


def read_pairs(path: Path) -> dict[str, str]:
    """Map each form before a colon in a list to the matching form after it."""
    pairs: dict[str, str] = {}
    for entry in read_entries(path):
        sides = [expand(side) for side in entry.split(":")]
        if len(sides) != 2 or len(sides[0]) != len(sides[1]):
            raise DataError(f"cannot read the entry {entry!r}: expected a pair such as sord:sword")
        pairs.update(zip(*sides, strict=True))
    return pairs


def expand(entry: str) -> list[str]:
    """Return the forms that one entry stands for."""
    match = re.fullmatch(r"([a-z]+)(?:/([svVa]+))?", entry)
    if not match:
        raise DataError(f"cannot read the entry {entry!r}: expected a form such as vlog or vlog/V")
    word, flags = match[1], match[2] or ""
    forms = [word]
    if set(flags) & set("svV"):
        forms.append(_with_s(word))
    if "v" in flags:
        stem = word if word.endswith(("ee", "oe", "ye")) else word.removesuffix("e")
        forms += [_with_e(word) + "d", stem + "ing"]
    if "V" in flags:
        forms += [word + word[-1] + "ed", word + word[-1] + "ing"]
    if "a" in flags:
        forms += [_with_e(word) + "r", _with_e(word) + "st"]
    return forms


def _with_s(word: str) -> str:
    if re.search(r"([sxz]|[cs]h|[^aeiou]y)$", word):
        return _with_e(word) + "s"
    return word + "s"


def _with_e(word: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "i", word.removesuffix("e")) + "e"
