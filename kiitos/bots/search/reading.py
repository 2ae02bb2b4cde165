"""Reading a hand from its clues: the odds of holding none, one, two... of each letter.

The letters are tracked apart, through every draw of the round, so that an old clue fades only as
fast as new cards come. What ties them together is the hand's size.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb, exp
from random import Random

from kiitos.bots.search.clues import Clue, Laid, Sign
from kiitos.cards import HAND_SIZE
from kiitos.game import events
from kiitos.placement import Play

_FITTING_STEPS = 2
_LONGEST_STEP = 1.5
_CLOSE_ENOUGH = 0.05
_LEAST_VARIANCE = 0.25
_DRAWS_RECALLED = 20  # More than a round with the standard deck has.


class Reading:
    """`odds[letter][n]` is in proportion to the chance of holding exactly n of the letter."""

    def __init__(self, unseen: str, clues: Sequence[Clue], signs: Mapping[str, float]) -> None:
        """`unseen` are the cards that the hand may now hold, and `signs` the signs' log odds."""
        self._signs = signs
        self._left = Counter(unseen)  # The cards that are, or were at the time, in hand or deck.
        clues = _recent(clues)
        self._left.update(c.play.card for c in clues if isinstance(c, Laid) and c.play)
        self._left.subtract(c.card for c in clues if isinstance(c, events.TookBack))
        self.odds = {letter: [1.0] for letter in sorted(self._left)}
        self.size = 0
        self._draw(HAND_SIZE)
        for clue in clues:
            self.learn(clue)

    def learn(self, clue: Clue) -> None:
        odds = self.odds
        match clue:
            case Sign(kind, cards, strength) if cards[0] in odds:
                factor = exp(self._signs.get(kind, 0) * strength)
                letter, copies = cards[0], len(cards)
                odds[letter][copies:] = [each * factor for each in odds[letter][copies:]]
            case events.Drew(_, count):
                self._draw(count)
            case events.CouldNotFollow(_, wanted):
                odds.update({letter: [1.0] for letter in wanted if letter in odds})
            case events.Named(_, Play(letter)) | events.Followed(_, Play(letter)):
                odds[letter] = odds[letter][1:] if any(odds[letter][1:]) else [1.0]
                self._left[letter] -= 1
                self.size -= 1
            case events.TookBack(_, letter):
                odds[letter] = [0.0, *odds[letter]]
                self._left[letter] += 1
                self.size += 1
            case events.Discarded():
                self._discard()

    def chances(self) -> dict[str, float]:
        """For `e`, `ee` and so on, the chance of holding that many of the letter or more."""
        self._fit_size()
        return {
            letter * copies: sum(odds[copies:])
            for letter, odds in self.odds.items()
            for copies in range(1, len(odds))
        }

    def sample(self, count: int, rng: Random) -> list[str]:
        """Hands of the right size, or of the largest that the clues leave possible."""
        self._fit_size()
        letters = [(letter, odds) for letter, odds in self.odds.items() if len(odds) > 1]
        # ways[at][n]: the odds that the letters from `at` on come to n cards.
        ways = [[1.0] + [0.0] * self.size]
        for _, odds in reversed(letters):
            ways.insert(0, _added(ways[0], odds, self.size))
        size = max((n for n, odds in enumerate(ways[0]) if odds), default=0)
        hands = {size: [""] * count}  # By the number of cards that they still need.
        for (letter, odds), rest in zip(letters, ways[1:], strict=True):
            grown: dict[int, list[str]] = {need: [] for need in range(size + 1)}
            for need, partial in hands.items():
                weights = [each * rest[need - n] for n, each in enumerate(odds[: need + 1])]
                if not any(weights[1:]):
                    grown[need] += partial
                    continue
                picks = rng.choices(range(len(weights)), weights, k=len(partial))
                for hand, copies in zip(partial, picks, strict=True):
                    grown[need - copies].append(hand + letter * copies)
            hands = {need: partial for need, partial in grown.items() if partial}
        rng.shuffle(hands[0])
        return hands[0]

    def _draw(self, count: int) -> None:
        self._fit_size()
        chance = min(0.99, count / max(1, self._left.total() - self.size))
        for letter, odds in self.odds.items():
            left = max(self._left[letter], len(odds) - 1)
            after = [0.0] * (min(left, HAND_SIZE) + 1)
            for held, before in enumerate(odds[: len(after)]):
                for total, drawn in enumerate(_binomial(left - held, chance), held):
                    if total < len(after):
                        after[total] += before * drawn
            self.odds[letter] = after
        self.size += count

    def _discard(self) -> None:
        """Each card in the hand is as likely as another to have gone."""
        size = max(1, self.size)
        for odds in self.odds.values():
            for held in range(1, len(odds)):
                gone = odds[held] * min(1, held / size)
                odds[held - 1] += gone
                odds[held] -= gone
        self.size = size - 1

    def _fit_size(self) -> None:
        """Favour more cards or fewer, of all letters alike, until they average the hand's size.

        Each step is Newton's: tilting the odds by e^t moves their mean by t times their variance.
        """
        self._tilt(1)
        for _ in range(_FITTING_STEPS):
            moments = [_moments(chances) for chances in self.odds.values()]
            mean, variance = sum(m for m, _ in moments), sum(v for _, v in moments)
            step = (self.size - mean) / max(variance, _LEAST_VARIANCE)
            if abs(step) < _CLOSE_ENOUGH:
                return
            self._tilt(exp(max(-_LONGEST_STEP, min(_LONGEST_STEP, step))))

    def _tilt(self, factor: float) -> None:
        """Multiply the odds by `factor` for each card held, and make them chances."""
        for letter, odds in self.odds.items():
            tilted = [each * factor**held for held, each in enumerate(odds)]
            total = sum(tilted)
            self.odds[letter] = [each / total for each in tilted] if total else [1.0]


def _moments(chances: Sequence[float]) -> tuple[float, float]:
    """The mean and the variance of a count."""
    mean = square = 0.0
    for held, chance in enumerate(chances):
        mean += held * chance
        square += held * held * chance
    return mean, square - mean**2


def _recent(clues: Sequence[Clue]) -> Sequence[Clue]:
    """In a very long round, forget the start: a hand is full after every draw."""
    draws = [at for at, clue in enumerate(clues) if isinstance(clue, events.Drew)]
    return clues if len(draws) < _DRAWS_RECALLED else clues[draws[-_DRAWS_RECALLED] + 1 :]


@lru_cache(maxsize=1024)
def _binomial(cards: int, chance: float) -> list[float]:
    """The chances of drawing 0, 1, 2... of these cards, as far as a hand can hold them."""
    counts = range(min(cards, HAND_SIZE) + 1)
    return [comb(cards, n) * chance**n * (1 - chance) ** (cards - n) for n in counts]


def _added(one: Sequence[float], other: Sequence[float], most: int) -> list[float]:
    """The odds of each sum of two counts, up to `most`."""
    return [
        sum([each * one[total - n] for n, each in enumerate(other[: total + 1])])
        for total in range(most + 1)
    ]
