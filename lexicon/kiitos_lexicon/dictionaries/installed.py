"""The installed dictionaries, asked in turn for the meanings that explain a ruling."""

import re
from dataclasses import replace

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.dictionaries import dictd
from kiitos_lexicon.dictionaries.derivations import worked_out
from kiitos_lexicon.dictionaries.inflections import suffixed
from kiitos_lexicon.dictionaries.meaning import ADJECTIVE, Meaning
from kiitos_lexicon.dictionaries.wordnet import WordNet, installed_folder
from kiitos_lexicon.entries import Dictionary, Entry, Vocabulary
from kiitos_lexicon.lexicon import Lexicon

Definer = WordNet | dictd.DictFile

_SHORTEST_HALF = 3
# In a definition these are slurs, though they are no words or have an innocent sense too.
_DATED_SLURS = re.compile("negro(es)?|kaff?irs?|hottentots?|savages")
_TOO_RARE = "(the sense that is too rare to count) "


def installed_meanings(word: str, lexicon: Dictionary, *, work_out: bool) -> list[Meaning]:
    """A word's meanings, in the order in which they explain `lexicon`'s ruling on it."""
    if not (dictionaries := ([WordNet()] if installed_folder() else []) + dictd.installed()):
        return []
    search = _Search(Alphabet.A_TO_Z.fold(word), dictionaries)
    if not search.entry.refusal:
        return search.as_a_word(work_out=work_out)
    twin, is_allowed = search.entry.twin, not lexicon.look_up(word).refusal
    if is_allowed and not twin:
        return search.as_a_word(work_out=work_out) or search.as_refused()
    meanings = search.as_refused()
    if twin and twin.close_call and not is_allowed:
        # Unlabelled, a sense in lower case would seem to prove the refused word legal.
        return [
            replace(m, definition=_TOO_RARE + m.definition) if m.headword.islower() else m
            for m in meanings
        ]
    return meanings


class _Search:
    """A search for one word's meanings."""

    def __init__(self, word: str, dictionaries: list[Definer]) -> None:
        self._word, self._dictionaries, self.entry = word, dictionaries, _entry(word)

    def as_a_word(self, *, work_out: bool) -> list[Meaning]:
        """First a sense that makes it legal. With no such sense, no other is given."""
        listed = self._listed(self._word)
        legal = self._legal(listed)
        if work_out and not legal:
            legal = self._as_two_words() or worked_out(self._word, self._of_a_base)
        if not legal and not self.entry.twin:  # WordNet prints Schadenfreude with a capital.
            legal = [m for m in listed if m.name and not m.individual and not m.offensive]
        return list(dict.fromkeys(legal + listed)) if legal else []

    def as_refused(self) -> list[Meaning]:
        """First the name or other form for which it is refused. A known mistake has no meaning."""
        twin = self.entry.twin
        if twin and not twin.is_another_form:
            return []
        forms = [self._word, twin.form.lower()] if twin else [self._word]
        found: list[Meaning] = []
        for dictionary in self._dictionaries:
            senses = [_slurs_marked(m) for form in forms for m in dictionary.define(form)]
            found += [m for m in senses if m.name or m.headword.lower() in forms]
            # A close call has a sense in lower case too, if only an older dictionary gives it.
            if any(m.headword.islower() or not (twin and twin.close_call) for m in found):
                break
        return sorted(dict.fromkeys(found), key=lambda m: (m.offensive, bool(twin) and not m.name))

    def _listed(self, word: str) -> list[Meaning]:
        """What the dictionaries say, up to the first that has a legal sense in lower case."""
        found: list[Meaning] = []
        for dictionary in self._dictionaries:
            senses = (m for m in dictionary.define(word) if not self._is_namesake(m))
            found += [_slurs_marked(m) for m in senses if not _is_false_degree(word, m)]
            if any(meaning.headword.islower() for meaning in self._legal(found)):
                break
        return sorted(found, key=lambda meaning: not meaning.headword.islower())

    def _as_two_words(self) -> list[Meaning]:
        """ROADMAP, which a dictionary may print as "road map" or "road-map"."""
        cuts = range(_SHORTEST_HALF, len(self._word) - _SHORTEST_HALF + 1)
        halves = [(self._word[:cut], self._word[cut:]) for cut in cuts]
        forms = [joint.join(two) for two in halves if not _entry(two[0]).refusal for joint in "- "]
        return self._legal([m for form in forms for m in self._dictionaries[0].define(form)])

    def _of_a_base(self, base: str) -> list[Meaning]:
        """The legal senses of a base, if it is a word, and no ruder than the word made of it."""
        entry = _entry(base)
        if entry.refusal or (entry.offensive and not self.entry.offensive):
            return []
        return self._legal(self._listed(base))

    def _legal(self, meanings: list[Meaning]) -> list[Meaning]:
        """Those that make the word legal."""
        return [m for m in meanings if not m.name and (self.entry.offensive or not m.offensive)]

    def _is_namesake(self, meaning: Meaning) -> bool:
        """Nobody who says NOPE means the bullfinch. Only a rare word or a close call is so old."""
        is_known = self.entry.vocabulary is not Vocabulary.ALL and not self.entry.twin
        return is_known and meaning.definition.endswith(("(obsolete)", "(dialect)"))


def _entry(word: str) -> Entry:
    """The bundled list tells a name from a word, whichever English lexicon the table uses."""
    return Lexicon.default().look_up(word)


def _slurs_marked(meaning: Meaning) -> Meaning:
    """Old dictionaries use slurs in their own wording. Such a sense is marked as offensive."""
    words = re.findall("[a-z]+", meaning.definition.lower())
    has_slur = any(_DATED_SLURS.fullmatch(word) or _entry(word).offensive for word in words)
    return replace(meaning, offensive=True) if has_slur else meaning


def _is_false_degree(word: str, meaning: Meaning) -> bool:
    """OLIVER is not "more olive", as is shown by there being no OLIVEST."""
    is_degree = meaning.part_of_speech == ADJECTIVE and word in suffixed(meaning.headword, "er")
    return is_degree and bool(_entry(word.removesuffix("r") + "st").refusal)
