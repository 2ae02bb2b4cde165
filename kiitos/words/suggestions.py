"""The real spellings that are nearest to a refused word.

The indexes find every word within two slips, a pattern for each way to slip. These are then ranked
by how likely the slips are, and by how familiar the word is.
"""

from collections.abc import Iterator

from kiitos.rules import Rules
from kiitos.verdicts import Verdict, judge
from kiitos_lexicon.alphabet import WILDCARD, is_letters
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default

_MOST = 5
_LONGEST = 40  # The patterns grow as the square of the length.
_SHORTEST_WITH_TWO_SLIPS = 5  # Two slips make a shorter word into almost any other.
_WORDS_A_PATTERN = 8

# Costs, in which an arbitrary slip counts 10.
_SLIP, _EASY_SLIP, _SWAP, _DOUBLING = 10, 7, 6, 4
_WRONG_START = 4
_RARITY = {Vocabulary.BASIC: 0, Vocabulary.COMMON: 1, Vocabulary.LARGE: 3, Vocabulary.ALL: 7}
_FURTHER_THAN_THE_BEST = 8
_SOUND_ALIKE = ("aeiouy", "csz", "ckq", "gj", "mn")


def suggest(
    word: str,
    *,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    vocabulary: str | None = None,
) -> list[str]:
    """Up to five allowed spellings near a refused word, the likeliest first.

    A word that `judge` allows with these arguments gets none, and none is offensive.
    """
    lexicon = lexicon_or_default(lexicon)
    verdict = judge(word, rules=rules, lexicon=lexicon, vocabulary=vocabulary)
    return nearest_spellings(verdict, lexicon)


def nearest_spellings(verdict: Verdict, lexicon: Lexicon) -> list[str]:
    """Inoffensive words of the table's dictionary, nearest first. A valid word gets none."""
    typed = "".join(c for c in lexicon.alphabet.fold(verdict.word) if is_letters("a" + c))
    if verdict.valid or not 0 < len(typed) <= _LONGEST:
        return []
    known = lexicon.restricted(vocabulary=verdict.rules.vocabulary, offensive=False)
    costs = {
        word: _distance(typed, word) + _RARITY[known.look_up(word).vocabulary]
        for word in _within_reach(typed, known)
    }
    twin = lexicon.look_up(typed).twin
    if twin and not twin.is_another_form and twin.form in known:  # CATCHED is meant for CAUGHT.
        costs[twin.form] = min(costs.values(), default=_SLIP) - 1
    long_enough = (word for word in costs if len(word) >= verdict.rules.min_length)
    ranked = sorted((costs[word], word) for word in long_enough if word != verdict.word)
    near = (word for cost, word in ranked[:_MOST] if cost <= ranked[0][0] + _FURTHER_THAN_THE_BEST)
    return list(map(lexicon.alphabet.written, near))


def _within_reach(typed: str, lexicon: Lexicon) -> set[str]:
    patterns = set(_slips(typed))
    if len(typed) >= _SHORTEST_WITH_TWO_SLIPS:
        patterns = {twice for once in patterns for twice in _slips(once)}
    return {
        word
        for pattern in patterns
        for word in lexicon.find(pattern, max_length=len(pattern), limit=_WORDS_A_PATTERN)
    }


def _slips(word: str) -> Iterator[str]:
    """Patterns for the word as it is, and with one letter added, changed, dropped or swapped."""
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + WILDCARD + tail
        yield head + WILDCARD + tail[1:]
        yield head + tail[1:]
        yield head + tail[:2][::-1] + tail[2:]


def _distance(typed: str, word: str) -> int:
    """The cost of the cheapest slips that make `typed` of `word`: a weighted Damerau distance."""
    cost = {(0, 0): 0 if typed[0] == word[0] else _WRONG_START}
    for i in range(len(typed) + 1):
        for j in range(len(word) + 1):
            ways = []
            if i:
                ways.append(cost[i - 1, j] + _gap(typed, i - 1, _SLIP))
            if j:
                ways.append(cost[i, j - 1] + _gap(word, j - 1, _EASY_SLIP))
            if i and j:
                ways.append(cost[i - 1, j - 1] + _change(typed[i - 1], word[j - 1]))
            if i > 1 and j > 1 and typed[i - 2 : i] == word[j - 2 : j][::-1]:
                ways.append(cost[i - 2, j - 2] + _SWAP)
            if ways:
                cost[i, j] = min(ways)
    return cost[len(typed), len(word)]


def _gap(word: str, place: int, usual: int) -> int:
    """The cost of a letter that only one of the two spellings has."""
    return _DOUBLING if place and word[place] == word[place - 1] else usual


def _change(typed: str, meant: str) -> int:
    if typed == meant:
        return 0
    return _EASY_SLIP if any(typed in alike and meant in alike for alike in _SOUND_ALIKE) else _SLIP
