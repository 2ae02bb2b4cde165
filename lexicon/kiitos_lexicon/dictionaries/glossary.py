"""The bundled glossary: short English meanings, to which inflections and variants lead.

docs/word-list.md describes its lines.
"""

import io
import os
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from kiitos_lexicon.dictionaries.inflections import is_doubtful_plural, stems
from kiitos_lexicon.dictionaries.meaning import ADJECTIVE, ADVERB, NOUN, VERB, Meaning
from kiitos_lexicon.dictionaries.reading import reading
from kiitos_lexicon.sorted_lines import SortedLines

SOURCE = "Kiitos glossary"
BUNDLED = os.path.join(os.path.dirname(os.path.dirname(__file__)), "english.glossary")
_SHORTEST_SURE_BASE = 4  # SEED and BED only look like forms of SEE and BE.


class Form(NamedTuple):
    """What a word may be of a headword, and the parts of speech that have that form."""

    name: str
    parts: Sequence[str] | None = None


FORMS = {
    "plural": Form("plural", [NOUN, "number", "pronoun", "determiner"]),
    "present": Form("present tense", [VERB]),
    "past": Form("past tense", [VERB]),
    "participle": Form("past participle", [VERB]),
    "gerund": Form("-ing form", [VERB]),
    "comparative": Form("comparative", [ADJECTIVE, ADVERB, "determiner"]),
    "superlative": Form("superlative", [ADJECTIVE, ADVERB, "determiner"]),
    "variant": Form("another spelling"),
}
_SUFFIXES = {"s": ["plural", "present"], "ed": ["past"], "ing": ["gerund"]}
_DEGREES = {"er": ["comparative"], "est": ["superlative"]}


class Line(NamedTuple):
    """A sense, or a reference: a `kind` that is one of `FORMS`, with a headword for its `text`."""

    word: str
    kind: str
    text: str
    notes: str = ""

    @property
    def definition(self) -> str:
        return f"{self.text} ({self.notes})" if self.notes else self.text


class Glossary:
    """`lines_of` gives a word's lines. `rarity` ranks a listed word, and is None for others."""

    def __init__(
        self, lines_of: Callable[[str], Sequence[Line]], rarity: Callable[[str], int | None]
    ) -> None:
        self._lines_of, self._rarity = lines_of, rarity

    def define(self, word: str) -> list[Meaning]:
        """A word's own senses, and then those of any headword that it is a regular form of."""
        inflected = (
            meaning
            for base, kinds in self._bases(word)
            for meaning in self._as_forms(self._of_a_base(word, base), kinds)
            if not (meaning.part_of_speech == NOUN and is_doubtful_plural(word, base))
        )
        found = {(m.headword, m.definition): m for m in [*self.own(word), *inflected]}
        return list(found.values())

    def own(self, word: str) -> list[Meaning]:
        """The senses in the word's own entry, with its references followed."""
        return [meaning for line in self._lines_of(word) for meaning in self._meanings(line)]

    def _meanings(self, line: Line) -> list[Meaning]:
        if line.kind not in FORMS:
            offensive = "offensive" in line.notes.split(", ")
            return [Meaning(line.word, line.kind, line.definition, SOURCE, offensive=offensive)]
        return list(self._as_forms(self.own(line.text), [line.kind]))

    def _bases(self, word: str) -> list[tuple[str, Sequence[str]]]:
        """The words that this one adds a suffix to, the commonest first."""
        has_entry = bool(self._lines_of(word))
        suffixes = _SUFFIXES if has_entry or not self._has_degrees(word) else _DEGREES
        bases = [
            (rarity, base, kinds)
            for suffix, kinds in suffixes.items()
            for base in stems(word, suffix)
            if (rarity := self._rarity(base)) is not None
            and not (has_entry and len(base) < _SHORTEST_SURE_BASE)
        ]
        if word.endswith("men") and not has_entry:
            bases.append((0, word.removesuffix("en") + "an", ["plural"]))
        return [(base, kinds) for _, base, kinds in sorted(bases)]

    def _has_degrees(self, word: str) -> bool:
        """OLIVER is not "more olive", as is shown by there being no OLIVEST."""
        if word.endswith("er"):
            return self._rarity(word.removesuffix("r") + "st") is not None
        return word.endswith("est")

    def _of_a_base(self, word: str, base: str) -> list[Meaning]:
        """Only an -ing form is inflected again, as CHURNINGS is."""
        meanings = [m for m in self.own(base) if m.form in ("", FORMS["variant"].name)]
        if word.endswith("ings") and all(m.part_of_speech != NOUN for m in meanings):
            acts = (m for m in self.define(base) if m.form.startswith(FORMS["gerund"].name))
            meanings += [replace(act, part_of_speech=NOUN) for act in acts]
        return meanings

    @staticmethod
    def _as_forms(meanings: Sequence[Meaning], kinds: Sequence[str]) -> Iterator[Meaning]:
        for meaning in meanings:
            for name, parts in (FORMS[kind] for kind in kinds):
                if parts is None or meaning.part_of_speech in parts:
                    yield replace(meaning, form=" of ".join(filter(None, [name, meaning.form])))


def pack(lines: Sequence[Line]) -> bytes:
    """A zip file with a member for each first letter, so that a look-up inflates only a little."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for letter, group in groupby(lines, lambda line: line.word[0]):
            text = "".join("\t".join(line).rstrip() + "\n" for line in group)
            archive.writestr(zipfile.ZipInfo(letter), text, zipfile.ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def bundled_lines(word: str) -> list[Line]:
    if not "a" <= word[:1] <= "z":
        return []
    return [Line(word, *row) for row in _page(BUNDLED, word[0]).rows(word)]


@cache
def _page(path: str, letter: str) -> SortedLines:
    with reading(path, "Kiitos"), zipfile.ZipFile(path) as archive:
        return SortedLines(archive.read(letter))
