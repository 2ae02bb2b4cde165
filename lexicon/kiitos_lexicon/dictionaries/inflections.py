"""How English spells a word with a suffix, and how WordNet finds the base of an inflected form."""

import re
from collections.abc import Callable, Iterator, Sequence

SUFFIXES = ("s", "ed", "ing", "er", "est")
# WordNet's rules for each part of speech, in its order: an ending, and the ending of the base.
ENDINGS = {
    "noun": [
        *(("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh")),
        *(("men", "man"), ("ies", "y")),
    ],
    "verb": [
        *(("s", ""), ("ies", "y"), ("es", "e"), ("es", "")),
        *(("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    ],
    "adj": [("er", ""), ("est", ""), ("er", "e"), ("est", "e")],
    "adv": [],
}

_CONSONANT_AND_Y = re.compile(r"(qu|[^aeiou])y$")
_SHORT_ENDING = re.compile(r"(^|qu|[^aeiou])[aeiou][^aeiouhwxy]$")
_ONE_SHORT_SYLLABLE = re.compile(r"(s?qu|y?[^aeiouy]*)[aeiou][^aeiouhswxy]")
_IRREGULAR_NOUNS = (
    *("goose", "mouse", "louse", "foot", "tooth", "man", "knife", "wife", "leaf", "loaf"),
    *("wolf", "calf", "half", "shelf", "self", "sheaf"),
)


def base_forms(
    word: str, part: str, irregular: Sequence[str], is_lemma: Callable[[str], object]
) -> list[str]:
    """The bases of a word in one part of speech, as WordNet's own `wn` finds them.

    `irregular` are the word's bases in that part's exception list. Without any, the first rule that
    gives a lemma wins. Unlike `wn`, this passes over a base that would be spelt otherwise: JAMES is
    no form of JAM, and CUTER is a form of CUTE, not of CUT.
    """
    if irregular:
        return [base for base in irregular if base != word and is_lemma(base)]
    if part == "noun" and word.endswith("sful"):  # CUPSFUL is the plural of CUPFUL.
        bases = base_forms(word.removesuffix("ful"), part, (), is_lemma)
        return [base + "ful" for base in bases if is_lemma(base + "ful")]
    return [base for base in _regular_bases(word, part) if is_lemma(base)][:1]


def _regular_bases(word: str, part: str) -> Iterator[str]:
    for ending, base_ending in ENDINGS[part]:
        if word.endswith(ending) and len(word) > 2:
            base = word.removesuffix(ending) + base_ending
            if ending == "men" or word in suffixed(base, "s" if ending.endswith("s") else ending):
                yield base


def is_doubtful_plural(word: str, noun: str) -> bool:
    """Whether a word adds S to a noun that has another plural. WOLFS is a form of the verb."""
    return word == noun + "s" and noun.endswith(_IRREGULAR_NOUNS)


def stems(word: str, suffix: str) -> list[str]:
    """Every string that spells `word` when it takes `suffix`. Most are not words."""
    if not word.endswith(suffix):
        return []
    rest = word.removesuffix(suffix)
    heads = (rest, rest[:-1], rest[:-2])
    candidates = dict.fromkeys(head + tail for head in heads for tail in ("e", "", "y", "ie", "le"))
    return [base for base in candidates if len(base) > 1 and word in suffixed(base, suffix)]


def suffixed(base: str, suffix: str) -> list[str]:
    """The spellings that a base may have with a suffix. Where usage is divided, it gives each."""
    if suffix == "s":
        return _with_s(base)
    found = _before_vowel(base, suffix) if suffix[0] in "aeiouy" else [base]
    if _CONSONANT_AND_Y.search(base) and suffix[0] != "i":
        found.append(base[:-1] + "i")  # HAPPINESS
    if suffix == "ly" and base.endswith(("le", "ll")):
        found.append(base[:-2] if base.endswith("le") else base[:-1])  # GENTLY, FULLY
    return [stem + suffix for stem in found]


def _with_s(base: str) -> list[str]:
    if base.endswith(("s", "x", "z", "sh")):
        return [base + "es", base + base[-1] + "es"]  # BOXES, QUIZZES
    if base.endswith(("ch", "o", "i")):
        return [base + "es", base + "s"]  # ARCHES, EPOCHS
    if _CONSONANT_AND_Y.search(base):
        return [base[:-1] + "ies", base + "s"]  # FLIES, STANDBYS
    return [base + "s"]


def _before_vowel(base: str, suffix: str) -> list[str]:
    if base.endswith("ie") and suffix == "ing":
        return [base[:-2] + "y", base]  # TYING, BIRDIEING
    if base.endswith("e"):
        return [base[:-1]] if suffix[0] == "e" else [base[:-1], base]  # AGED; AGING, AGEING
    if not _SHORT_ENDING.search(base):
        return [base]
    doubled = base + ("k" if base.endswith("c") else base[-1])  # HOPPED, PANICKED
    return [doubled] if _ONE_SHORT_SYLLABLE.fullmatch(base) else [doubled, base]
