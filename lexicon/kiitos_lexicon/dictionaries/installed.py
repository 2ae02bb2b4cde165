"""The installed dictionaries, asked in turn, and what can be worked out from them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.dictionaries import dictd
from kiitos_lexicon.dictionaries.derivations import (
    ANY,
    DERIVATIONS,
    INFLECTIONS,
    Affix,
    respellings,
    singulars,
)
from kiitos_lexicon.dictionaries.inflections import suffixed
from kiitos_lexicon.dictionaries.meaning import ADJECTIVE, NOUN, VERB, Meaning
from kiitos_lexicon.dictionaries.wordnet import WordNet, installed_folder
from kiitos_lexicon.entries import Dictionary, Entry, Vocabulary
from kiitos_lexicon.lexicon import Lexicon

_DERIVED = "worked out from "
_MOST_STEPS = 3  # UNSPOOLERS is three steps from SPOOL.
_SHORTEST_BASE = 3
_SHORTEST_OBSCURE_BASE = 5  # A shorter one is inside a word by chance too often.
# In a definition these are slurs, though they are no words or have an innocent sense too.
_DATED_SLURS = frozenset(
    (
        "negro",
        "negroes",
        "kaffir",
        "kaffirs",
        "kafir",
        "kafirs",
        "hottentot",
        "hottentots",
        "savages",
    )
)


class Definer(Protocol):
    def define(self, word: str) -> list[Meaning]: ...


def installed_meanings(word: str, lexicon: Dictionary, *, work_out: bool) -> list[Meaning]:
    """The bundled list tells a name from a word, whichever English lexicon the table uses."""
    dictionaries: list[Definer] = [WordNet()] if installed_folder() else []
    dictionaries += dictd.installed()
    if not dictionaries:
        return []
    english, plain = Lexicon.default(), Alphabet.A_TO_Z.fold(word)
    shelf, entry = _Bookshelf(dictionaries, english), english.look_up(plain)
    if entry.refusal is None:
        return shelf.of_a_word(plain, work_out=work_out)
    if entry.twin is None and lexicon.look_up(word).refusal is None:
        return shelf.of_a_word(plain, work_out=work_out) or shelf.of_a_refused_word(plain)
    meanings = shelf.of_a_refused_word(plain)
    if entry.twin and entry.twin.close_call and lexicon.look_up(word).refusal:
        return [_too_rare(each) if each.headword.islower() else each for each in meanings]
    return meanings


def _too_rare(meaning: Meaning) -> Meaning:
    """Unlabelled, it would seem to prove the refused word legal."""
    return replace(
        meaning, definition=f"(the sense that is too rare to count) {meaning.definition}"
    )


class _Bookshelf:
    """Meanings, in the order in which they explain `english`'s ruling on the word."""

    def __init__(self, dictionaries: Sequence[Definer], english: Dictionary) -> None:
        self._dictionaries = dictionaries
        self._english = english

    def of_a_word(self, word: str, *, work_out: bool) -> list[Meaning]:
        """First a sense that makes it legal. With no such sense, no other is given."""
        entry = self._english.look_up(word)
        listed = self._listed(word, entry)
        legal = [meaning for meaning in listed if _makes_legal(meaning, entry)]
        legal = legal or self._worked_out(word, entry, _MOST_STEPS if work_out else 0)
        if not legal and not entry.twin:  # WordNet prints Schadenfreude with a capital.
            legal = [m for m in listed if m.name and not m.individual and not m.offensive]
        return list(dict.fromkeys(legal + listed)) if legal else []

    def of_a_refused_word(self, word: str) -> list[Meaning]:
        """First the name or other form for which it is refused. A known mistake has no meaning."""
        twin = self._english.look_up(word).twin
        if twin and not twin.is_another_form:
            return []
        forms = [word, twin.form.lower()] if twin else [word]
        found: list[Meaning] = []
        for dictionary in self._dictionaries:
            senses = [m for form in forms for m in self._senses(dictionary, form)]
            found += [m for m in senses if m.name or m.headword.lower() in forms]
            # A close call has a sense in lower case too, if only an older dictionary gives it.
            if any(m.headword.islower() or not (twin and twin.close_call) for m in found):
                break
        return sorted(dict.fromkeys(found), key=lambda m: (m.offensive, bool(twin) and not m.name))

    def _listed(self, word: str, entry: Entry) -> list[Meaning]:
        """What the dictionaries say, up to the first that has a legal sense in lower case."""
        found: list[Meaning] = []
        for dictionary in self._dictionaries:
            senses = (m for m in self._senses(dictionary, word) if not _is_namesake(m, entry))
            found += [m for m in senses if not self._false_degree(word, m)]
            if any(_makes_legal(m, entry) and m.headword.islower() for m in found):
                break
        return sorted(found, key=lambda meaning: not meaning.headword.islower())

    def _senses(self, dictionary: Definer, word: str) -> list[Meaning]:
        """Old dictionaries use slurs in their own wording. Such a sense is marked as offensive."""
        return [
            replace(meaning, offensive=True) if self._uses_a_slur(meaning) else meaning
            for meaning in dictionary.define(word)
        ]

    def _uses_a_slur(self, meaning: Meaning) -> bool:
        words = re.findall("[a-z]+", meaning.definition.lower())
        return any(word in _DATED_SLURS or self._english.look_up(word).offensive for word in words)

    def _false_degree(self, word: str, meaning: Meaning) -> bool:
        """OLIVER is not "more olive", as is shown by there being no OLIVEST."""
        base = meaning.headword
        if meaning.part_of_speech != ADJECTIVE or word not in suffixed(base, "er"):
            return False
        return self._english.look_up(word.removesuffix("r") + "st").refusal is not None

    def _worked_out(self, word: str, entry: Entry, steps: int) -> list[Meaning]:
        if not steps:
            return []
        return (
            self._as_two_words(word, entry)
            or self._inflected(word, entry, steps)
            or self._respelt(word, entry, steps)
            or self._derived(word, entry, steps)
        )

    def _as_two_words(self, word: str, entry: Entry) -> list[Meaning]:
        """ROADMAP, which a dictionary may print as "road map" or "road-map"."""
        cuts = range(_SHORTEST_BASE, len(word) - 1)
        heads = [word[:cut] for cut in cuts if not self._english.look_up(word[:cut]).refusal]
        forms = [head + joint + word.removeprefix(head) for head in heads for joint in "- "]
        return [
            meaning
            for form in forms
            for meaning in self._dictionaries[0].define(form)
            if _makes_legal(meaning, entry)
        ]

    def _inflected(self, word: str, entry: Entry, steps: int) -> list[Meaning]:
        readings = [(base, affix.takes) for affix in INFLECTIONS for base in affix.bases(word)]
        readings += [(base, NOUN) for base in singulars(word)]
        return [
            meaning
            for base, part in sorted(readings, key=lambda reading: self._rarity(reading[0]))
            for meaning in self._of_a_base(base, entry, steps)
            if meaning.part_of_speech == part
            and meaning.headword.replace(" ", "").replace("-", "").lower() == base
            and not self._false_degree(word, meaning)
        ]

    def _respelt(self, word: str, entry: Entry, steps: int) -> list[Meaning]:
        return [m for other in respellings(word) for m in self._of_a_base(other, entry, steps)]

    def _derived(self, word: str, entry: Entry, steps: int) -> list[Meaning]:
        readings = [(base, affix) for affix in DERIVATIONS for base in affix.bases(word)]
        for base, affix in sorted(readings, key=lambda reading: self._rarity(reading[0])):
            if self._is_obscure(base) and len(base) < _SHORTEST_OBSCURE_BASE:
                continue
            for meaning in self._of_a_base(base, entry, steps):
                if derived := _derivation(word, base, affix, meaning):
                    return [derived]
        return []

    def _of_a_base(self, base: str, of: Entry, steps: int) -> list[Meaning]:
        """The legal senses of a base, if it is a word, and no ruder than the word made `of` it."""
        entry = self._english.look_up(base)
        if len(base) < _SHORTEST_BASE or entry.refusal or (entry.offensive and not of.offensive):
            return []
        legal = [meaning for meaning in self._listed(base, of) if _makes_legal(meaning, of)]
        return legal or self._worked_out(base, of, steps - 1)

    def _rarity(self, word: str) -> int:
        return list(Vocabulary).index(self._english.look_up(word).vocabulary)

    def _is_obscure(self, word: str) -> bool:
        return self._english.look_up(word).vocabulary is Vocabulary.ALL


def _makes_legal(meaning: Meaning, entry: Entry) -> bool:
    return not meaning.name and (entry.offensive or not meaning.offensive)


def _is_namesake(meaning: Meaning, entry: Entry) -> bool:
    """Nobody who says NOPE means the bullfinch. Only a rare word or a close call is so old."""
    is_known = entry.vocabulary is not Vocabulary.ALL and entry.twin is None
    return is_known and meaning.definition.endswith(("(obsolete)", "(dialect)"))


def _derivation(word: str, base: str, affix: Affix, meaning: Meaning) -> Meaning | None:
    """The word as the affix makes it of one sense of its base, if the affix takes that sense."""
    inflected = meaning.headword.lower() != base
    participle = inflected and meaning.part_of_speech == VERB and base.endswith(("ed", "ing"))
    if affix.takes == ADJECTIVE and participle:
        gloss = affix.gloss.format(base)
    elif affix.takes in (ANY, meaning.part_of_speech):
        gloss = affix.gloss.format(meaning.headword)
    else:
        return None
    formula = ", ".join(filter(None, [affix.formula(base), gloss]))
    return replace(
        meaning,
        headword=word,
        part_of_speech=affix.makes or meaning.part_of_speech,
        definition=f"{formula}. {meaning.headword.capitalize()}: {meaning.definition}",
        source=_DERIVED + meaning.source.removeprefix(_DERIVED),
    )
