"""A smaller copy of WordNet's files, which `WordNet` reads as it does the whole ones."""

import os
import re
from collections.abc import Collection, Mapping

from kiitos_lexicon.dictionaries.reading import reading
from kiitos_lexicon.dictionaries.wordnet import PARTS, USAGE, Lemma, Synset, WordNet
from kiitos_lexicon.lexicon import Lexicon


def portable_wordnet() -> dict[str, bytes]:
    """The installed WordNet, abridged to under half its size: each file's name and contents.

    A folder of these files serves as `WNSEARCHDIR`. Its file NOTICE must go wherever they go.
    """
    wordnet = WordNet()
    files, noun_offsets = {}, dict[int, int]()
    with reading(wordnet.folder, "WordNet"):
        lines = {part: _lines(wordnet, f"data.{part}") for part in PARTS}
        synsets = {part: _synsets(lines[part]) for part in PARTS}
        pointers = (p for part in PARTS for s in synsets[part].values() for p in s.pointers)
        usages = {pointer.offset for pointer in pointers if pointer.kind == USAGE}
        for part in PARTS:  # Nouns come first, and every pointer that is read leads to one.
            index = (line for line in _lines(wordnet, f"index.{part}") if not _is_licence(line))
            lemmas = [Lemma.parse(line, part) for line in index if _could_be_named(line.split()[0])]
            used = {offset for lemma in lemmas for offset in lemma.offsets}
            offsets = _renumbered(synsets[part], used | usages if part == "noun" else used)
            noun_offsets = noun_offsets or offsets
            files[f"data.{part}"] = [_data(synsets[part][old], noun_offsets) for old in offsets]
            files[f"index.{part}"] = [_index(lemma, offsets) for lemma in lemmas]
            files[f"{part}.exc"] = _lines(wordnet, f"{part}.exc")
    files["NOTICE"] = [line[4:].strip() + "\n" for line in filter(_is_licence, lines["noun"])]
    return {name: "".join(content).encode() for name, content in files.items()}


def _could_be_named(lemma: str) -> bool:
    entry = Lexicon.default().look_up(re.sub("[^a-z]", "", lemma))
    return lemma.isalpha() or entry.refusal is None or entry.twin is not None


def _lines(wordnet: WordNet, name: str) -> list[str]:
    with open(os.path.join(wordnet.folder, name), encoding="utf-8") as file:
        return file.readlines()


def _is_licence(line: str) -> bool:
    return line.startswith(" ")


def _synsets(lines: list[str]) -> dict[int, Synset]:
    return {int(line[:8]): Synset.parse(line) for line in lines if not _is_licence(line)}


def _renumbered(synsets: Mapping[int, Synset], kept: Collection[int]) -> dict[int, int]:
    """Where each synset's line will start. A line's length does not depend on its offsets."""
    offsets, start = {}, 0
    for old in sorted(kept):
        offsets[old] = start
        start += len(_data(synsets[old], {}).encode())
    return offsets


def _data(synset: Synset, noun_offsets: Mapping[int, int]) -> str:
    """A synset's line, with 0 in each field that is never read."""
    forms = [f"{form} 0" for form in synset.forms]
    pointers = [
        f"{p.kind} {noun_offsets.get(p.offset, 0):08} n {p.form:02x}00" for p in synset.pointers
    ]
    fields = [0, synset.topic, 0, f"{len(forms):x}", *forms, len(pointers), *pointers]
    return f"{' '.join(map(str, fields))} | {synset.definition}\n"


def _index(lemma: Lemma, offsets: Mapping[int, int]) -> str:
    moved = " ".join(str(offsets[old]) for old in lemma.offsets)
    return f"{lemma.spelling} 0 {len(lemma.offsets)} {lemma.attested} {moved}\n"
