"""One sense of a word."""

import re
from dataclasses import dataclass

NOUN, VERB, ADJECTIVE, ADVERB = "noun", "verb", "adjective", "adverb"

_CALLED_OFFENSIVE = re.compile(
    r"\b(obscene|offensive|vulgar|derogatory|disparaging|pejorative|contemptuous)(ly)?"
    r"( \w+){0,2} (terms?|names?|words?|slang|epithet)\b"
    r"|\b(ethnic|racial) slur|\bslang (terms? )?for sex"
    # WordNet has no label on these two senses, which only slang has: SCREW, FANNY.
    r"|^have sexual intercourse with$|^external female sex organs$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Meaning:
    """`name` marks a person, a place, a people or the like: a sense that makes no word legal."""

    headword: str
    part_of_speech: str
    definition: str
    source: str = "WordNet"
    name: bool = False
    offensive: bool = False


def calls_it_offensive(definition: str) -> bool:
    return bool(_CALLED_OFFENSIVE.search(definition))
