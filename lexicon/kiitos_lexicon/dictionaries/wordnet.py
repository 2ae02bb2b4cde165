"""Meanings, read from an installed WordNet's own files."""

import glob
import os
import re
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet, trimmed
from kiitos_lexicon.dictionaries.inflections import base_forms, is_doubtful_plural
from kiitos_lexicon.dictionaries.meaning import (
    ADJECTIVE,
    ADVERB,
    NOUN,
    VERB,
    Meaning,
    calls_it_offensive,
)
from kiitos_lexicon.dictionaries.reading import contents, reading
from kiitos_lexicon.errors import UnavailableError, typed
from kiitos_lexicon.files import FilePath, checked_path, shown
from kiitos_lexicon.sorted_lines import SortedLines

_USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-*/dict",
    "/opt/homebrew/opt/wordnet/dict",
    "/usr/local/opt/wordnet/dict",
    "/home/linuxbrew/.linuxbrew/opt/wordnet/dict",
    "/usr/local/WordNet-*/dict",
)
PARTS = {"noun": NOUN, "verb": VERB, "adj": ADJECTIVE, "adv": ADVERB}
INSTANCE_OF, USAGE = "@i", ";u"
_OFFENSIVE_USAGES = {"disparagement", "ethnic_slur", "obscenity"}
# WordNet's topics of animals, artifacts, foods, plants and substances. A capital in these marks a
# genus or a brand, which may be the very sense that has become a plain word.
_THINGS = {5, 6, 13, 20, 27}


class Pointer(NamedTuple):
    """A link from the synset's form with this number, counted from 1, or with 0 from them all."""

    kind: str
    offset: int
    form: int


class Synset(NamedTuple):
    """A line of a data file: one sense, and the forms that have it."""

    topic: int
    forms: list[str]
    pointers: list[Pointer]
    definition: str

    @classmethod
    def parse(cls, line: str) -> "Synset":
        head, gloss = line.split(" | ", 1)
        fields = head.split()
        end = 4 + 2 * int(fields[3], 16)
        starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
        return cls(
            topic=int(fields[1]),
            forms=[form.partition("(")[0] for form in fields[4:end:2]],
            pointers=[
                Pointer(fields[at], int(fields[at + 1]), int(fields[at + 3][:2], 16))
                for at in starts
                if fields[at] in (INSTANCE_OF, USAGE)
            ],
            definition=re.split(r'[;:] *"', gloss)[0].strip("; \r\n"),  # Examples follow in quotes.
        )


class Lemma(NamedTuple):
    """A line of an index file. `attested` counts the senses that WordNet met in running text."""

    spelling: str
    part: str
    attested: int
    offsets: list[int]

    @classmethod
    def parse(cls, line: str, part: str) -> "Lemma":
        fields = line.split()
        attested, *offsets = map(int, fields[-int(fields[2]) - 1 :])
        return cls(fields[0], part, attested, offsets)


def installed_folder() -> str | None:
    """Where WordNet should be: `WNSEARCHDIR`, or else where a package manager has put one."""
    usual = (folder for pattern in _USUAL_FOLDERS for folder in glob.glob(pattern))
    return os.environ.get("WNSEARCHDIR") or next(filter(_holds_wordnet, usual), None)


class WordNet:
    """The WordNet in `folder`, in `WNSEARCHDIR`, or where a package manager puts it."""

    def __init__(self, folder: FilePath | None = None) -> None:
        chosen = checked_path(folder) if folder else installed_folder()
        if not chosen or not _holds_wordnet(chosen):
            raise UnavailableError(
                f"WordNet is not {f'in {shown(chosen)}' if chosen else 'installed'}: get it with "
                "`apt install wordnet-base` or `brew install wordnet`, "
                "or set WNSEARCHDIR to its dict folder"
            )
        self.folder = chosen

    @typed
    def define(self, word: str) -> list[Meaning]:
        """The word's own meanings, then its base forms'. Offensive senses and names come last."""
        word = "_".join(Alphabet.A_TO_Z.fold(trimmed(word)).split())
        if not 0 < len(word) <= MOST_LETTERS:
            return []
        with reading(self.folder, "WordNet"):
            exact = self._meanings((word, part) for part in PARTS)
            inflected = self._meanings(
                (base, part) for part in PARTS for base in self._bases(word, part)
            )
        inflected.sort(
            key=lambda m: m.part_of_speech == NOUN and is_doubtful_plural(word, m.headword)
        )
        # GERMANS is a form of a name, but WAS is not the plural of WA.
        names_count = not exact and all(meaning.name for meaning in inflected)
        meanings = dict.fromkeys(exact + [m for m in inflected if names_count or not m.name])
        return sorted(meanings, key=lambda m: (m.name, m.offensive, not m.headword.islower()))

    def _bases(self, word: str, part: str) -> list[str]:
        irregular = (self._line(f"{part}.exc", word) or "").split()[1:]
        return base_forms(word, part, irregular, partial(self._line, f"index.{part}"))

    def _meanings(self, spellings: Iterable[tuple[str, str]]) -> list[Meaning]:
        lemmas = [
            Lemma.parse(line, part)
            for spelling, part in spellings
            if (line := self._line(f"index.{part}", spelling))
        ]
        lemmas.sort(key=lambda lemma: -lemma.attested)  # The busiest part of speech first.
        return [self._meaning(lemma, offset) for lemma in lemmas for offset in lemma.offsets]

    def _meaning(self, lemma: Lemma, offset: int) -> Meaning:
        synset = self._synset(lemma.part, offset)
        # Of Earth and earth, the greater is the one in lower case.
        headword = max(form for form in synset.forms if form.lower() == lemma.spelling)
        pointers = [p for p in synset.pointers if p.form in (0, synset.forms.index(headword) + 1)]
        usages = {
            u for p in pointers if p.kind == USAGE for u in self._synset("noun", p.offset).forms
        }
        capital = headword != lemma.spelling and lemma.part != "verb"
        individual = capital and any(pointer.kind == INSTANCE_OF for pointer in pointers)
        return Meaning(
            headword.replace("_", " "),
            PARTS[lemma.part],
            synset.definition,
            name=individual or (capital and synset.topic not in _THINGS),
            individual=individual,
            offensive=bool(usages & _OFFENSIVE_USAGES) or calls_it_offensive(synset.definition),
        )

    def _synset(self, part: str, offset: int) -> Synset:
        with open(os.path.join(self.folder, f"data.{part}"), "rb") as file:
            file.seek(offset)
            return Synset.parse(file.readline().decode())

    def _line(self, name: str, key: str) -> str | None:
        return _lines(self.folder, name).starting(f"{key} ") if key else None


@lru_cache(maxsize=2 * len(PARTS))
def _lines(folder: str, name: str) -> SortedLines:
    return SortedLines(contents(os.path.join(folder, name)))


def _holds_wordnet(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, "index.noun"))
