"""The few ways of making one English word of another that nearly always mean what they seem to."""

import re
from collections.abc import Callable

from kiitos_lexicon.dictionaries.inflections import stems
from kiitos_lexicon.dictionaries.meaning import ADJECTIVE, ADVERB, NOUN, VERB, Meaning
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.lexicon import Lexicon

Senses = Callable[[str], list[Meaning]]  # A word's senses, if it may serve as a base.

_SHORTEST_BASE = 5  # A shorter one too often stands beside an affix by chance: REPENT, EARLY.
# British and American spellings of the same sound.
_RESPELLINGS = (
    (r"(?<=...[iy])s(?=e[drs]?$|ing|ation|able)", "z"),
    (r"(?<=...[iy])z(?=e[drs]?$|ing|ation|able)", "s"),
    (r"sulph", "sulf"),
)
_INFLECTIONS = (("-s", NOUN), ("-s", VERB), ("-ed", VERB), ("-ing", VERB))
# An affix, the part of speech that it is added to, the one that it makes, and what that means.
_AFFIXES = (
    ("-ness", ADJECTIVE, NOUN, "the state of being {}"),
    ("-ly", ADJECTIVE, ADVERB, "in a way that is {}"),
    ("-less", NOUN, ADJECTIVE, "with no {}"),
    ("un-", ADJECTIVE, ADJECTIVE, "not {}"),
    ("non-", ADJECTIVE, ADJECTIVE, "not {}"),
    ("re-", VERB, VERB, "to {} again"),
    ("mis-", VERB, VERB, "to {} wrongly"),
)


def worked_out(word: str, senses_of: Senses) -> list[Meaning]:
    """As another spelling, a regular form or a derivative. No meaning beats a wrong one."""
    for old, new in _RESPELLINGS:
        if re.search(old, word) and (meanings := senses_of(re.sub(old, new, word))):
            return meanings
    for suffix, part in _INFLECTIONS:
        for base in _bases(word, suffix):
            meanings = senses_of(base) or _derived(base, senses_of)
            if alike := [m for m in meanings if (m.headword, m.part_of_speech) == (base, part)]:
                return alike
    return _derived(word, senses_of)


def _derived(word: str, senses_of: Senses) -> list[Meaning]:
    """Such as "re- + PAINT, to paint again". The base is not defined, since it has many senses."""
    for affix, takes, makes, gloss in _AFFIXES:
        for base in _bases(word, affix):
            is_obscure = Lexicon.default().look_up(base).vocabulary is Vocabulary.ALL
            senses = [] if is_obscure else senses_of(base)
            if senses and (senses[0].headword, senses[0].part_of_speech) == (base, takes):
                parts = (base.upper(), affix) if affix.startswith("-") else (affix, base.upper())
                definition = f"{' + '.join(parts)}, {gloss.format(base)}"
                return [Meaning(word, makes, definition, f"worked out from {senses[0].source}")]
    return []


def _bases(word: str, affix: str) -> list[str]:
    letters = affix.strip("-")
    found = stems(word, letters) if affix.startswith("-") else [word.removeprefix(letters)]
    return [base for base in found if base != word and len(base) >= _SHORTEST_BASE]
