"""The cards that suit a set of words. A deck is a sorted string with a letter for each card."""

from collections import Counter
from collections.abc import Iterable

DECK_SIZE = 72
ENGLISH_CARDS = "aaaaabbcccdddeeeeeeeeffgghhiiiiiijklllmmnnnnooooopprrrrrsssssttttuuvwxyz"

# A rarer letter gets no card, since one in 72 would only clog a hand.
_LEAST_SHARE = 0.001
_MOST_LETTERS = 48


def derived_cards(words: Iterable[str]) -> str:
    """72 cards in proportion to the letters of these words, with one at least of each in use."""
    uses = Counter("".join(words))
    if len(uses) < 2:  # No cut could be won.
        return ENGLISH_CARDS
    ranked = sorted(uses, key=lambda letter: (-uses[letter], letter))[:_MOST_LETTERS]
    in_use = [letter for letter in ranked if uses[letter] >= _LEAST_SHARE * uses.total()]
    cards = Counter(in_use if len(in_use) > 1 else ranked)
    while cards.total() < DECK_SIZE:  # Sainte-Laguë's method, as for seats in a parliament.
        cards[max(cards, key=lambda letter: uses[letter] / (2 * cards[letter] + 1))] += 1
    return "".join(sorted(cards.elements()))
