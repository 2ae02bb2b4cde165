"""The five choices of words that a lexicon's tables are made for.

These *tiers* are the inoffensive words of each vocabulary in turn, and then every word.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.shelf import Shelf

OFFENSIVE_TIER = len(Vocabulary)
TIERS = range(OFFENSIVE_TIER + 1)

Tiered = Sequence[Sequence[str]]  # For each tier, the words that no commoner has, longest first.


class Nearest(NamedTuple):
    """A view has the words of this tier, with the `extra` ones and without the `missing` ones."""

    tier: int
    extra: list[str]
    missing: list[str]


def nearest_tier(parts: Sequence[Part], most_exceptions: int) -> Nearest | None:
    """The tier that is most like a view, unless they differ in too many words."""
    differences = [
        [
            Part(part.shelf, part.words ^ _words_of(tier, part.shelf, parts[0].shelf))
            for part in parts
        ]
        for tier in TIERS
    ]
    count, tier = min((sum(map(len, differences[tier])), tier) for tier in TIERS)
    if count > most_exceptions:
        return None
    nearest = Nearest(tier, [], [])
    for part, differing in zip(parts, differences[tier], strict=True):
        nearest.extra.extend(part.shelf.shortest(differing.words & part.words))
        nearest.missing.extend(part.shelf.shortest(differing.words & ~part.words))
    return nearest


def _words_of(tier: int, shelf: Shelf, first: Shelf) -> int:
    if shelf.manifest is not first.manifest:  # It holds house words, which are in no tier.
        return 0
    if tier == OFFENSIVE_TIER:
        return shelf.everything
    return shelf.vocabulary(list(Vocabulary)[tier]) & ~shelf.offensive()
