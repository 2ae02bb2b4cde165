"""The real spellings that are nearest to a refused word."""

from collections.abc import Iterator

from kiitos.verdicts import Verdict
from kiitos_lexicon.alphabet import MOST_LETTERS, WILDCARD
from kiitos_lexicon.lexicon import Lexicon

_MOST = 5


def nearest_spellings(verdict: Verdict, lexicon: Lexicon) -> list[str]:
    """Inoffensive words of the table's dictionary. There are none for a valid word."""
    if verdict.valid or len(verdict.word) > MOST_LETTERS:
        return []
    rules = verdict.rules
    known = lexicon.restricted(vocabulary=rules.vocabulary, offensive=False)
    found = {
        word
        for pattern in _slips(verdict.word)
        if len(pattern) >= rules.min_length
        for word in known.find(pattern, max_length=len(pattern))
    }
    return sorted(found - {verdict.word})[:_MOST]


def _slips(word: str) -> Iterator[str]:
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + WILDCARD + tail
        yield head + WILDCARD + tail[1:]
        yield head + tail[1:]
        yield head + tail[:2][::-1] + tail[2:]
