"""The few ways of making one English word of another that nearly always mean what they seem to."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kiitos_lexicon.dictionaries.inflections import stems
from kiitos_lexicon.dictionaries.meaning import ADJECTIVE, ADVERB, NOUN, VERB

_SHORTEST_BASE = 5  # A shorter one too often stands beside an affix by chance: REPENT, EARLY.


class Affix(NamedTuple):
    """`text` is written as `un-` or `-ness`. It turns one part of speech into another."""

    text: str
    takes: str
    makes: str
    gloss: str

    def bases(self, word: str) -> list[str]:
        letters = self.text.strip("-")
        if self.text.startswith("-"):
            found = stems(word, letters)
        else:
            found = [word.removeprefix(letters)] if word.startswith(letters) else []
        return [base for base in found if len(base) >= _SHORTEST_BASE]

    def explain(self, base: str) -> str:
        """Such as "re- + PAINT, to paint again"."""
        is_suffix = self.text.startswith("-")
        parts = (base.upper(), self.text) if is_suffix else (self.text, base.upper())
        return f"{' + '.join(parts)}, {self.gloss.format(base)}"


_AFFIXES = (
    Affix("-ness", ADJECTIVE, NOUN, "the state of being {}"),
    Affix("-ly", ADJECTIVE, ADVERB, "in a way that is {}"),
    Affix("-less", NOUN, ADJECTIVE, "with no {}"),
    Affix("un-", ADJECTIVE, ADJECTIVE, "not {}"),
    Affix("non-", ADJECTIVE, ADJECTIVE, "not {}"),
    Affix("re-", VERB, VERB, "to {} again"),
    Affix("mis-", VERB, VERB, "to {} wrongly"),
)
_INFLECTIONS = (("s", NOUN), ("s", VERB), ("ed", VERB), ("ing", VERB))
# British and American spellings of the same sound.
_RESPELLINGS = (
    (r"(?<=...[iy])s(?=e[drs]?$|ing|ation|able)", "z"),
    (r"(?<=...[iy])z(?=e[drs]?$|ing|ation|able)", "s"),
    (r"sulph", "sulf"),
)


def derivations(word: str) -> Iterator[tuple[Affix, str]]:
    return ((affix, base) for affix in _AFFIXES for base in affix.bases(word))


def uninflected(word: str) -> Iterator[tuple[str, str]]:
    """Each base that the word may be a regular form of, with the part of speech it must have."""
    for suffix, part in _INFLECTIONS:
        yield from ((base, part) for base in stems(word, suffix) if len(base) >= _SHORTEST_BASE)


def respellings(word: str) -> Iterator[str]:
    return (other for old, new in _RESPELLINGS if (other := re.sub(old, new, word)) != word)
