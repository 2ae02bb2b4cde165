"""Making up words that look real. The spelling is learnt from the lexicon, in any language."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

_WORDS_STUDIED = 40_000
_ENDINGS = 60
ENDING_LENGTHS = (1, 2, 3)
_RUN = 4
_LEAST_USES = 5
_RHYME = 5
_LONGEST_INVENTION = 7


class Spelling:
    """How a lexicon's commonest words are spelt."""

    def __init__(self, lexicon: Lexicon) -> None:
        words = list(islice(lexicon.commonest(""), _WORDS_STUDIED))
        endings = Counter(word[-size:] for word in words for size in ENDING_LENGTHS)
        self._lexicon = lexicon
        self._endings = [ending for ending, _ in endings.most_common(_ENDINGS)]
        self._uses = Counter(run for word in words for run in _runs(word))
        self._rhymes = {word[-size:] for word in words for size in range(1, _RHYME + 1)}

    def inventions(self, start: str) -> list[str]:
        """The convincing ways to finish `start` with a common ending, such as DANG-ENT."""
        return [word for ending in self._endings if self._convinces(word := start + ending)]

    def support(self, word: str) -> int:
        """How often real words use the rarest of this word's runs of letters.

        BLICE has `^bli`, `blic`, `lice` and `ice$`, all of them common. XECUTING has `^xec`.
        """
        return min(self._uses[run] for run in _runs(word))

    def _convinces(self, word: str) -> bool:
        """It is short, is spelt and rhymes like real words, and is no mere piece of one."""
        return (
            len(word) <= _LONGEST_INVENTION
            and word[1:][-_RHYME:] in self._rhymes
            and self.support(word) >= _LEAST_USES
            and not self._lexicon.exists(word, Mode.SUBSTRING)
        )


@lru_cache(maxsize=4)
def spelling_of(lexicon: Lexicon) -> Spelling:
    return Spelling(lexicon)


def _runs(word: str) -> Iterator[str]:
    marked = f"^{word}$"
    return (marked[at : at + _RUN] for at in range(max(1, len(marked) - _RUN + 1)))
