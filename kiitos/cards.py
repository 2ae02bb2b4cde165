"""The deck."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.decks import ENGLISH_CARDS
from kiitos_lexicon.errors import InputError, check_type, quoted, typed
from kiitos_lexicon.lexicon import Lexicon

HAND_SIZE = 8
MOST_CARDS = 1000


@dataclass(frozen=True)
class Deck:
    """Letter cards, as a sorted string with a letter for each card. `Deck.parse` makes one."""

    cards: str

    def __post_init__(self) -> None:
        check_type("a deck", self.cards, str, "a string of its cards")
        if not all(Alphabet.UNICODE.spells("a" + card) for card in set(self.cards)):
            raise InputError(f"a deck holds only letters, not {quoted(self.cards)}")
        if len(self.cards) > MOST_CARDS:
            raise InputError(f"the deck is too large: the limit is {MOST_CARDS:,} cards")
        object.__setattr__(self, "cards", "".join(sorted(Alphabet.UNICODE.fold(self.cards))))
        if len(set(self.cards)) < 2:
            raise InputError("a deck needs two different letters, or no cut could be won")

    @classmethod
    @typed
    def parse(cls, text: str) -> "Deck":
        """A deck written as letters with their counts: `A5 B2 C3`. Beside İ, an I is dotless."""
        alphabet = Alphabet.TURKIC if "İ" in text else Alphabet.UNICODE
        counts: Counter[str] = Counter()
        for item in alphabet.fold(text).replace(",", " ").split():
            if not (match := re.fullmatch(r"(\D)[:=]?([0-9]{0,9})", item)):
                raise InputError(f"{quoted(item)} is not a letter and a count: write A5 B2 C3")
            counts[match[1]] += int(match[2] or 1)
        return cls("".join(letter * min(count, MOST_CARDS + 1) for letter, count in counts.items()))

    @cached_property
    def counts(self) -> Counter[str]:
        """How many cards there are of each letter."""
        return Counter(self.cards)

    @property
    def letters(self) -> str:
        """Each letter that has a card, once, in order."""
        return "".join(self.counts)

    def __str__(self) -> str:
        """The text that `parse` reads back as this deck."""
        return " ".join(f"{self._face(card)}{count}" for card, count in self.counts.items())

    def capitals(self, cards: str) -> str:
        """Cards as this deck prints them. One with both of Turkish's I's tells them apart."""
        return self._alphabet.capitals(cards)

    def spells(self, word: str) -> bool:
        """Whether there are enough cards of each letter for a word in small letters."""
        check_type("word", word, str)
        copies, uses = self.counts.get, word.count
        for letter in word:  # noqa: SIM110 (every ruling asks, and this is twice as fast)
            if uses(letter) > copies(letter, 0):
                return False
        return True

    @property
    def _alphabet(self) -> Alphabet:
        return Alphabet.TURKIC if "i" in self.counts and "ı" in self.counts else Alphabet.UNICODE

    def _face(self, card: str) -> str:
        capital = self.capitals(card)
        return capital if self._alphabet.fold(capital) == card else card


STANDARD_DECK = Deck(ENGLISH_CARDS)


def own_deck(lexicon: Lexicon) -> Deck:
    """The deck that a lexicon carries: the standard one, if that suits its words."""
    return _deck_of(lexicon.cards)


_deck_of = lru_cache(maxsize=16)(Deck)  # Every ruling asks for it.


def check_deck(deck: Deck, alphabet: Alphabet, letters: str) -> None:
    """Refuse a deck that cannot be played in this alphabet, with words made of these letters."""
    for card in deck.letters:
        if alphabet.fold(card) != card or not alphabet.spells("a" + card):
            raise InputError(
                f"the deck has the card {alphabet.capitals(card)}, which is no letter of this "
                "lexicon: take it out, or choose a lexicon in the deck's language"
            )
    if letters and set(letters).isdisjoint(deck.letters):
        raise InputError(
            "no word of this lexicon has any of the deck's letters: "
            "leave the deck out, to play with the lexicon's own"
        )


def without(cards: str, removed: str) -> str:
    """`cards` less one copy of each of `removed`, as far as there are any."""
    for card in removed:
        cards = cards.replace(card, "", 1)
    return cards
