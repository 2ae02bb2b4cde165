"""Find twins: printed forms, such as Paris and don't, that have the letters of a spelling."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sources import Entry, fold, is_plain

REASONS = ("contraction", "proper-noun", "acronym", "abbreviation", "hyphenated")  # breaks ties


class Twin(NamedTuple):
    """A printed form that a player may mean by some spelling, and why it makes no word of it."""

    printed: str
    reason: str
    size: int = 0  # Of two twins, the one with the smaller size is the likelier.


def spelling_of(printed: str) -> str:
    """Return the letters that a player would lay down for a printed form."""
    return "".join(c for c in fold(printed).lower() if c not in "'-. ")


def reason_for(printed: str) -> str:
    """Return why a printed form is no plain word, as its capitals and marks show."""
    if len(stem := printed.removesuffix("s")) > 1 and stem.isupper():
        return "acronym"
    if "-" in printed or " " in printed:
        return "hyphenated"
    return "contraction" if "'" in printed and printed.islower() else "proper-noun"


def twin_of(entry: Entry) -> Twin | None:
    """Return a SCOWL entry as a twin, or None if it is a plain word."""
    printed = fold(entry.printed)
    if entry.category == "words" and is_plain(printed):
        return None
    reason = reason_for(printed)
    if entry.category == "contractions":
        reason = "contraction"
    elif entry.category in ("abbreviations", "roman-numerals") and reason != "acronym":
        reason = "abbreviation"
    return Twin(entry.printed, reason, entry.size)


def listed(forms: Iterable[str], size: int) -> list[Twin]:
    """Return the forms of one of this project's lists as twins."""
    return [Twin(printed, reason_for(printed), size) for printed in forms]


def taken_for(pairs: Mapping[str, str]) -> dict[str, Twin]:
    """Give each spelling, as its twin, the word that it is or looks like a slip for."""
    return {spelling: Twin(meant, "unknown") for spelling, meant in pairs.items()}


def plural(name: Twin) -> Twin:
    """Return the plural of a name: Olivers, Joneses, Kellys."""
    ending = "es" if name.printed.endswith(("s", "x", "z", "ch", "sh")) else "s"
    return name._replace(printed=name.printed + ending)


def commonest(twins: Iterable[Twin]) -> dict[str, Twin]:
    """Map each spelling to its commonest twin."""
    best: dict[str, Twin] = {}
    for twin in sorted(twins, key=lambda t: (t.size, REASONS.index(t.reason), t.printed)):
        if is_plain(spelling := spelling_of(twin.printed)):
            best.setdefault(spelling, twin)
    return best
