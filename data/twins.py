"""Find twins: printed forms, such as Paris and don't, that have the letters of a spelling."""

from collections.abc import Iterable
from typing import NamedTuple

from sources import Entry, fold, is_plain

REASONS = ("contraction", "proper-noun", "acronym", "abbreviation", "hyphenated")  # breaks ties
LOOKALIKE = "unknown"  # The reason of a twin that is the word which a spelling is mistaken for.


class Twin(NamedTuple):
    """A printed form that a player may mean by some spelling, and why it makes no word of it."""

    printed: str
    reason: str
    size: int


def spelling_of(printed: str) -> str:
    """Return the letters that a player would lay down for a printed form."""
    return "".join(c for c in fold(printed).lower() if c not in "'-. ")


def reason_for(printed: str) -> str:
    """Return why a printed form is no plain word, as its capitals and marks show."""
    if len(stem := printed.removesuffix("s")) > 1 and stem.isupper():
        return "acronym"
    if "-" in printed:
        return "hyphenated"
    if printed.endswith("."):
        return "abbreviation"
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


def commonest(twins: Iterable[Twin]) -> dict[str, Twin]:
    """Map each spelling to its commonest twin."""
    best: dict[str, Twin] = {}
    for twin in sorted(twins, key=lambda t: (t.size, REASONS.index(t.reason), t.printed)):
        if is_plain(spelling := spelling_of(twin.printed)):
            best.setdefault(spelling, twin)
    return best
