"""Read the glossary's files, in data/glossary/, and draw from them what a ruling says."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from kiitos_lexicon.dictionaries.glossary import FORMS, Glossary, Line
from kiitos_lexicon.dictionaries.inflections import SUFFIXES, suffixed
from kiitos_lexicon.entries import Remark, Twin

# The notes that answer an objection, with the one that a table is likeliest to raise first.
OBJECTIONS = ("stands for", "once an acronym", "short for", "once a brand", "slang", "informal")


def read_lines(folder: Path) -> list[Line]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.tsv")))
    return [Line(*line.split("\t")) for text in texts for line in text.splitlines()]


def glossary_of(lines: Sequence[Line], sizes: Mapping[str, int]) -> Glossary:
    by_word = defaultdict(list)
    for line in lines:
        by_word[line.word].append(line)
    return Glossary(lambda word: by_word.get(word, ()), sizes.get)


def remarks(
    lines: Sequence[Line], sizes: Mapping[str, int], twins: Mapping[str, Twin]
) -> dict[str, Remark]:
    """A close call's first sense, and any objection that the note on a first sense answers."""
    glossary, found = glossary_of(lines, sizes), {}
    written = {(line.word, line.definition): line for line in lines}
    noted = [line.word for line in lines if line.notes or line.kind in FORMS]
    forms = (form for word in noted for suffix in SUFFIXES for form in suffixed(word, suffix))
    for word in {*twins, *noted, *forms} & sizes.keys():
        for first in glossary.define(word)[:1]:
            line = written[first.headword, first.definition]
            notes = line.notes.split(", ")
            note = next((note for x in OBJECTIONS for note in notes if note.startswith(x)), "")
            sense = line.text if word in twins and not first.form else ""
            if (note or sense) and not first.offensive:
                # GHOSTED is informal, but GHOST is not: its first sense has no such note.
                is_headwords = line.definition == glossary.own(first.headword)[0].definition
                found[word] = Remark(first.headword if is_headwords else word, note, sense)
    return found
