"""Meanings, read from an installed WordNet's own files."""

import glob
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet, trimmed
from kiitos_lexicon.errors import UnavailableError
from kiitos_lexicon.files import MEGABYTE, FilePath, read_bytes, shown
from kiitos_lexicon.text import find_line

_USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-*/dict",
    "/opt/homebrew/opt/wordnet/dict",
    "/usr/local/opt/wordnet/dict",
    "/home/linuxbrew/.linuxbrew/opt/wordnet/dict",
    "/usr/local/WordNet-*/dict",
)
_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est:",
    "adv": "",
}


@dataclass(frozen=True)
class Meaning:
    headword: str
    part_of_speech: str
    definition: str


class WordNet:
    """The WordNet in `folder`, in `WNSEARCHDIR`, or where a package manager puts it."""

    def __init__(self, folder: FilePath | None = None) -> None:
        chosen = folder or os.environ.get("WNSEARCHDIR")
        folders = [chosen] if chosen else [f for usual in _USUAL_FOLDERS for f in glob.glob(usual)]
        found = [f for f in folders if os.path.isfile(os.path.join(f, "index.noun"))]
        if not found:
            raise UnavailableError(
                f"WordNet is not {f'in {shown(chosen)}' if chosen else 'installed'}: get it with "
                "`apt install wordnet-base` or `brew install wordnet`, "
                "or set WNSEARCHDIR to its dict folder"
            )
        self._folder = found[0]

    def define(self, word: str) -> list[Meaning]:
        """The meanings of the word as it stands, then those of its base form; names come last."""
        word = Alphabet.A_TO_Z.fold(trimmed(word)).replace(" ", "_")
        if not 0 < len(word) <= MOST_LETTERS:
            return []
        try:
            exact = self._meanings([(word, part) for part in _PARTS])
            inflected = self._meanings(self._irregular(word) or list(_regular(word)))
        except (ValueError, IndexError) as error:
            raise UnavailableError(
                f"{shown(self._folder)} is damaged: reinstall WordNet"
            ) from error
        meanings = dict.fromkeys(exact + [m for m in inflected if m.headword.islower()])
        return sorted(meanings, key=lambda meaning: not meaning.headword.islower())

    def _irregular(self, word: str) -> list[tuple[str, str]]:
        lines = {part: find_line(self._read(f"{part}.exc"), f"{word} ") for part in _PARTS}
        return [(base, part) for part, line in lines.items() if line for base in line.split()[1:]]

    def _meanings(self, lemmas: list[tuple[str, str]]) -> list[Meaning]:
        found = []
        for lemma, part in lemmas:
            if line := find_line(self._read(f"index.{part}"), f"{lemma} "):
                fields = line.split()
                attested, *offsets = map(int, fields[-int(fields[2]) - 1 :])
                found.append((attested, [self._meaning(lemma, part, at) for at in offsets]))
        found.sort(key=lambda senses: -senses[0])  # The busiest part of speech first.
        return [meaning for _, senses in found for meaning in senses]

    def _meaning(self, lemma: str, part: str, offset: int) -> Meaning:
        data = self._read(f"data.{part}")
        head, gloss = data[offset : data.index(b"\n", offset)].decode().split(" | ", 1)
        forms = [re.sub(r"\(.*", "", form) for form in head.split()[4::2]]
        headword = max((form for form in forms if form.lower() == lemma), default=lemma)
        definition = re.split(r'[;:] *"', gloss)[0].strip()  # Examples follow in quotes.
        return Meaning(headword.replace("_", " "), _PARTS[part], definition)

    def _read(self, name: str) -> bytes:
        return _contents(os.path.join(self._folder, name))


@lru_cache(maxsize=12)
def _contents(path: str) -> bytes:
    return read_bytes(path, limit=50 * MEGABYTE, error=UnavailableError)


def _regular(word: str) -> Iterator[tuple[str, str]]:
    for part, rules in _ENDINGS.items():
        for ending, base in (rule.split(":") for rule in rules.split()):
            if word.endswith(ending) and len(word) > len(ending) + 1 and not word.endswith("ss"):
                yield word.removesuffix(ending) + base, part
