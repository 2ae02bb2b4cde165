"""A smaller copy of WordNet's files, which `WordNet` reads as it does the whole ones."""

import re
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

from kiitos_lexicon.dictionaries.reading import reading
from kiitos_lexicon.dictionaries.wordnet import PARTS, USAGE, Lemma, Synset, WordNet
from kiitos_lexicon.lexicon import Lexicon


def portable_wordnet() -> dict[str, bytes]:
    """The installed WordNet, abridged to under half its size: each file's name and contents.

    A folder of these files serves as `WNSEARCHDIR`. Its file NOTICE must go wherever they go.
    """
    folder = WordNet().folder

    def lines(name: str, *, of_licence: bool = False) -> list[str]:
        every = Path(folder, name).read_text("utf-8").splitlines(keepends=True)
        return [line for line in every if line.startswith(" ") == of_licence]

    with reading(folder, "WordNet"):
        files = {"NOTICE": [f"{x[4:].strip()}\n" for x in lines("data.noun", of_licence=True)]}
        synsets = {p: {int(x[:8]): Synset.parse(x) for x in lines(f"data.{p}")} for p in PARTS}
        pointers = (p for part in PARTS for s in synsets[part].values() for p in s.pointers)
        usages = {pointer.offset for pointer in pointers if pointer.kind == USAGE}
        moved = {}  # Where each synset's line will start, which does not change its length.
        for part in PARTS:  # Nouns come first, and every pointer that is read leads to one.
            index = (Lemma.parse(line, part) for line in lines(f"index.{part}"))
            lemmas = [lemma for lemma in index if _could_be_named(lemma.spelling)]
            used = {offset for lemma in lemmas for offset in lemma.offsets}
            kept = sorted(used | usages if part == "noun" else used)
            sizes = (len(_data(synsets[part][old], {}).encode()) for old in kept)
            moved[part] = dict(zip(kept, accumulate(sizes, initial=0), strict=False))
            files[f"data.{part}"] = [_data(synsets[part][old], moved["noun"]) for old in kept]
            files[f"index.{part}"] = [_index(lemma, moved[part]) for lemma in lemmas]
            files[f"{part}.exc"] = lines(f"{part}.exc")
    return {name: "".join(content).encode() for name, content in files.items()}


def _could_be_named(lemma: str) -> bool:
    entry = Lexicon.default().look_up(re.sub("[^a-z]", "", lemma))
    return lemma.isalpha() or entry.refusal is None or entry.twin is not None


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
