"""The deck."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from kiitos_lexicon.alphabet import Alphabet, capitals
from kiitos_lexicon.errors import InputError, quoted

HAND_SIZE = 8
MOST_CARDS = 1000


@dataclass(frozen=True)
class Deck:
    """Letter cards, as a sorted string with a letter for each card. `Deck.parse` makes one."""

    cards: str

    def __post_init__(self) -> None:
        if not all(Alphabet.UNICODE.spells("a" + card) for card in set(self.cards)):
            raise InputError(f"a deck holds only letters, not {quoted(self.cards)}")
        if len(self.cards) > MOST_CARDS:
            raise InputError(f"the deck is too large: the limit is {MOST_CARDS:,} cards")
        object.__setattr__(self, "cards", "".join(sorted(Alphabet.UNICODE.fold(self.cards))))
        if len(set(self.cards)) < 2:
            raise InputError("a deck needs two different letters, or no cut could be won")

    @classmethod
    def parse(cls, text: str) -> "Deck":
        """A deck written as letters with their counts: `A5 B2 C3`."""
        counts: Counter[str] = Counter()
        for item in Alphabet.UNICODE.fold(text).replace(",", " ").split():
            if not (match := re.fullmatch(r"(\D)[:=]?([0-9]{0,9})", item)):
                raise InputError(f"{quoted(item)} is not a letter and a count: write A5 B2 C3")
            counts[match[1]] += int(match[2] or 1)
        return cls("".join(letter * min(count, MOST_CARDS + 1) for letter, count in counts.items()))

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.cards)

    @property
    def letters(self) -> str:
        return "".join(self.counts)

    def __str__(self) -> str:
        return " ".join(f"{capitals(letter)}{count}" for letter, count in self.counts.items())

    def spells(self, word: str) -> bool:
        return all(word.count(letter) <= self.counts[letter] for letter in word)


STANDARD_DECK = Deck.parse(
    "A5 B2 C3 D3 E8 F2 G2 H2 I6 J1 K1 L3 M2 N4 O5 P2 R5 S5 T4 U2 V1 W1 X1 Y1 Z1"
)


def without(cards: str, removed: str) -> str:
    """`cards` less one copy of each of `removed`, as far as there are any."""
    for card in removed:
        cards = cards.replace(card, "", 1)
    return cards
