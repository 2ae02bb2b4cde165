"""One sense of a word."""

import re
from dataclasses import dataclass

NOUN, VERB, ADJECTIVE, ADVERB = "noun", "verb", "adjective", "adverb"

_CALLED_OFFENSIVE = re.compile(
    r"\b(obscene|offensive|vulgar|derogatory|disparaging|pejorative|contemptuous)(ly)?"
    r"( \w+){0,2} (terms?|names?|words?|slang|epithet)\b"
    r"|\b(ethnic|racial) slur|\bslang (terms? )?for sex"
    # WordNet has no label on these senses of SCREW, FANNY and HUGGING.
    r"|^have sexual intercourse with$|^external female sex organs$|\(or foreplay",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Meaning:
    """`name` marks a sense that is printed with a capital, such as a people or a language.

    `individual` marks those names that belong to one person, place or thing. `form` says what the
    word that was looked up is of the `headword`, such as its "plural".
    """

    headword: str
    part_of_speech: str
    definition: str
    source: str = "WordNet"
    name: bool = False
    offensive: bool = False
    individual: bool = False
    form: str = ""


def calls_it_offensive(definition: str) -> bool:
    return bool(_CALLED_OFFENSIVE.search(definition))
