"""Fresh positions for the benchmarks."""

from collections.abc import Sequence
from random import Random

from kiitos import Rules

Position = tuple[str, str]

RULES = {
    "prefix": Rules(),
    "substring": Rules(super_kiitos=True),
    "subsequence": Rules(seasonings={"open-squeeze"}),
}


def positions(words: Sequence[str], mode: str, count: int, rng: Random) -> list[Position]:
    """Tables of 2 to 6 letters that fit one of the words, each with 8 cards from the deck."""
    found = []
    for word in rng.sample(words, count):
        size = rng.randint(2, min(6, len(word) - 1))
        start = rng.randint(0, len(word) - size) if mode == "substring" else 0
        kept = rng.sample(range(len(word)), size) if mode == "subsequence" else range(size)
        table = "".join(word[start + at] for at in sorted(kept))
        found.append((table, "".join(rng.sample(RULES[mode].deck.cards, 8))))
    return found
