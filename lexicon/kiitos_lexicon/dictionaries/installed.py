"""The installed dictionaries, asked in turn, and what can be worked out from them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.dictionaries import dictd
from kiitos_lexicon.dictionaries.derivations import derivations, respellings, uninflected
from kiitos_lexicon.dictionaries.inflections import suffixed
from kiitos_lexicon.dictionaries.meaning import ADJECTIVE, Meaning
from kiitos_lexicon.dictionaries.wordnet import WordNet, installed_folder
from kiitos_lexicon.entries import Dictionary, Entry, Vocabulary
from kiitos_lexicon.lexicon import Lexicon

Definer = WordNet | dictd.DictFile

_SHORTEST_HALF = 3
# In a definition these are slurs, though they are no words or have an innocent sense too.
_DATED_SLURS = re.compile("negro(es)?|kaff?irs?|hottentots?|savages")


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
        if work_out and not legal:
            legal = self._as_two_words(word, entry) or self._worked_out(word, entry)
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
        return any(_DATED_SLURS.fullmatch(x) or self._english.look_up(x).offensive for x in words)

    def _false_degree(self, word: str, meaning: Meaning) -> bool:
        """OLIVER is not "more olive", as is shown by there being no OLIVEST."""
        base = meaning.headword
        if meaning.part_of_speech != ADJECTIVE or word not in suffixed(base, "er"):
            return False
        return self._english.look_up(word.removesuffix("r") + "st").refusal is not None

    def _as_two_words(self, word: str, entry: Entry) -> list[Meaning]:
        """ROADMAP, which a dictionary may print as "road map" or "road-map"."""
        cuts = range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1)
        heads = [word[:cut] for cut in cuts if not self._english.look_up(word[:cut]).refusal]
        forms = [head + joint + word.removeprefix(head) for head in heads for joint in "- "]
        return [
            meaning
            for form in forms
            for meaning in self._dictionaries[0].define(form)
            if _makes_legal(meaning, entry)
        ]

    def _worked_out(self, word: str, entry: Entry) -> list[Meaning]:
        """As another spelling, a regular form or a derivative. No meaning beats a wrong one."""
        for spelling in respellings(word):
            if meanings := self._of_a_base(spelling, entry):
                return meanings
        for base, part in uninflected(word):
            meanings = self._of_a_base(base, entry) or self._derived(base, entry)
            if alike := [m for m in meanings if (m.headword, m.part_of_speech) == (base, part)]:
                return alike
        return self._derived(word, entry)

    def _derived(self, word: str, entry: Entry) -> list[Meaning]:
        """The base's own meaning is not quoted, since its first sense may not be the one meant."""
        for affix, base in derivations(word):
            is_obscure = self._english.look_up(base).vocabulary is Vocabulary.ALL
            senses = [] if is_obscure else self._of_a_base(base, entry)
            if senses and (senses[0].headword, senses[0].part_of_speech) == (base, affix.takes):
                source = f"worked out from {senses[0].source}"
                return [Meaning(word, affix.makes, affix.explain(base), source)]
        return []

    def _of_a_base(self, base: str, of: Entry) -> list[Meaning]:
        """The legal senses of a base, if it is a word, and no ruder than the word made `of` it."""
        entry = self._english.look_up(base)
        if entry.refusal or (entry.offensive and not of.offensive):
            return []
        return [meaning for meaning in self._listed(base, of) if _makes_legal(meaning, of)]


def _makes_legal(meaning: Meaning, entry: Entry) -> bool:
    return not meaning.name and (entry.offensive or not meaning.offensive)


def _is_namesake(meaning: Meaning, entry: Entry) -> bool:
    """Nobody who says NOPE means the bullfinch. Only a rare word or a close call is so old."""
    is_known = entry.vocabulary is not Vocabulary.ALL and entry.twin is None
    return is_known and meaning.definition.endswith(("(obsolete)", "(dialect)"))
