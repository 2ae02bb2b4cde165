"""A lexicon as one sorted list, for a bot that draws a great many words at random."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from random import Random

from kiitos_lexicon.lexicon import Lexicon

_TABLES_REMEMBERED = 20_000
_LAST_CHARACTER = "\U0010ffff"


class Listing:
    """English takes a tenth of a second and 17 MB to list, and then a microsecond to ask."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._words = tuple(lexicon)  # The garbage collector would search a list.
        self._beginning = lru_cache(_TABLES_REMEMBERED)(self._range)

    def __contains__(self, word: str) -> bool:
        after = bisect_right(self._words, word)
        return after > 0 and self._words[after - 1] == word

    def any_beginning(self, table: str, rng: Random) -> str:
        """A word that starts with the table. There must be one."""
        return self._words[rng.choice(self._beginning(table))]

    def _range(self, table: str) -> range:
        first = bisect_left(self._words, table)
        return range(first, bisect_left(self._words, table + _LAST_CHARACTER, first))


@lru_cache(maxsize=2)
def listing(lexicon: Lexicon) -> Listing:
    return Listing(lexicon)
