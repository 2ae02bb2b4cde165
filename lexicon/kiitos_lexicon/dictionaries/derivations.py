"""The regular ways in which English makes one word of another."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kiitos_lexicon.dictionaries.inflections import stems
from kiitos_lexicon.dictionaries.meaning import ADJECTIVE, ADVERB, NOUN, VERB

ANY = ""  # An affix that takes any part of speech, and leaves it as it is.


class Affix(NamedTuple):
    """`text` is written as `un-` or `-ness`. It turns one part of speech into another.

    A base of under `shortest` letters would too often stand beside the affix by chance.
    """

    text: str
    takes: str
    makes: str
    gloss: str = ""
    shortest: int = 3

    def bases(self, word: str) -> list[str]:
        letters = self.text.strip("-")
        if self.text.startswith("-"):
            found = stems(word, letters)
        else:
            found = [word.removeprefix(letters)] if word.startswith(letters) else []
        return [base for base in found if len(base) >= self.shortest]

    def formula(self, base: str) -> str:
        """Such as "re- + BAKE"."""
        if self.text.startswith("-"):
            return f"{base.upper()} + {self.text}"
        return f"{self.text} + {base.upper()}"


def _alike(texts: str, takes: str, makes: str, gloss: str = "", shortest: int = 3) -> list[Affix]:
    return [Affix(text, takes, makes, gloss, shortest) for text in texts.split()]


def _prefixes(part: str, glosses: dict[str, str]) -> list[Affix]:
    return [Affix(text, part, part, gloss) for text, gloss in glosses.items()]


INFLECTIONS = (
    Affix("-s", NOUN, NOUN),
    *_alike("-s -ed -ing", VERB, VERB),
    *_alike("-er -est", ADJECTIVE, ADJECTIVE),
)
# Of two readings whose bases are equally familiar, the earlier is taken.
DERIVATIONS = (
    Affix("-ness", ADJECTIVE, NOUN, "the state of being {}"),
    Affix("-ity", ADJECTIVE, NOUN, "the state of being {}", 4),
    *_alike("-ly -ally", ADJECTIVE, ADVERB, "in a way that is {}"),
    Affix("-ish", ADJECTIVE, ADJECTIVE, "somewhat {}"),
    Affix("-ize", ADJECTIVE, VERB, "to make {}", 4),
    Affix("-er", VERB, NOUN, "one that does this"),
    Affix("-or", VERB, NOUN, "one that does this", 6),
    Affix("-ee", VERB, NOUN, "one to whom this is done", 5),
    Affix("-able", VERB, ADJECTIVE, "that one can {}"),
    Affix("-ability", VERB, NOUN, "how far one can {} a thing"),
    Affix("-ing", VERB, NOUN, "the act or its result"),
    *_alike("-ment -ation -ion", VERB, NOUN, "the act or its result", 5),
    Affix("-ive", VERB, ADJECTIVE, "tending to {}", 6),
    Affix("-less", NOUN, ADJECTIVE, "with no {}"),
    *_alike("-like -ish -esque", NOUN, ADJECTIVE, "like it"),
    Affix("-y", NOUN, ADJECTIVE, "like it, or full of it"),
    Affix("-ful", NOUN, NOUN, "as much as it holds"),
    *_alike("-al -ial -ic -ical -ous", NOUN, ADJECTIVE, "to do with it", 6),
    *_alike("-ship -hood -dom", NOUN, NOUN, "its rank or state", 4),
    Affix("-let", NOUN, NOUN, "a small one", 4),
    *_alike("-ism -ist", ANY, NOUN, shortest=5),
    Affix("-ize", NOUN, VERB, shortest=6),
    Affix("-al", ADJECTIVE, ADJECTIVE, shortest=6),
    *_prefixes(ADJECTIVE, {"un-": "not {}", "non-": "not {}", "semi-": "partly {}"}),
    *_prefixes(ADJECTIVE, {"over-": "too {}", "under-": "not {} enough", "super-": "very {}"}),
    *_prefixes(ADJECTIVE, {"ultra-": "extremely {}", "hyper-": "excessively {}"}),
    *_prefixes(VERB, {"re-": "to {} again", "un-": "to undo it", "de-": "to undo it"}),
    *_prefixes(VERB, {"mis-": "to {} wrongly", "pre-": "to {} beforehand"}),
    *_prefixes(VERB, {"over-": "to {} too much", "under-": "to {} too little"}),
    *_prefixes(VERB, {"out-": "to {} more than another", "co-": "to {} jointly"}),
    *_prefixes(NOUN, {"micro-": "a tiny one", "mini-": "a small one", "mega-": "a huge one"}),
    *_prefixes(ANY, {"non-": "not that", "anti-": "against it", "counter-": "against it"}),
    *_prefixes(ANY, {"pre-": "before it", "post-": "after it", "pseudo-": "only seemingly so"}),
    *_prefixes(ANY, {"sub-": "under it, or a part of it", "multi-": "many", "inter-": "between"}),
    *_alike("cyber- eco- fore- hyper- micro- over- semi- super- under- up-", ANY, ANY, shortest=4),
    *_alike("auto- bio- electro- intra- macro- neo- neuro- photo-", ANY, ANY, shortest=5),
    *_alike("co- dis- mis- re- un-", ANY, ANY, shortest=5),
    # A word may be used as another part of speech than the dictionaries give it: TEXTED.
    *_alike("-ed -ing", NOUN, VERB, shortest=4),
    Affix("-s", ADJECTIVE, NOUN, shortest=4),
)

# Endings that are not spelt by adding to the singular.
_PLURALS = (
    *(("men", "man"), ("ves", "f"), ("ves", "fe"), ("ae", "a"), ("i", "us"), ("ses", "sis")),
    *(("a", "um"), ("a", "on"), ("ices", "ex"), ("ices", "ix"), ("mata", "ma"), ("eaux", "eau")),
)
# British and American spellings of the same sound.
_RESPELLINGS = (
    (r"(?<=...[iy])s(?=e[drs]?$|ing|ation|able)", "z"),
    (r"(?<=...[iy])z(?=e[drs]?$|ing|ation|able)", "s"),
    (r"(?<=..)our(?=$|[aefily]|s$)", "or"),
    (r"(?<=..[bt])re$", "er"),
    (r"(?<=.)[ao]e(?=[^s].)", "e"),
    (r"sulph", "sulf"),
)


def singulars(word: str) -> Iterator[str]:
    return (word.removesuffix(old) + new for old, new in _PLURALS if word.endswith(old))


def respellings(word: str) -> Iterator[str]:
    return (other for old, new in _RESPELLINGS if (other := re.sub(old, new, word)) != word)
