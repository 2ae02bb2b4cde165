"""The form of data/glossary/, read without the library's own reader."""

import re
from collections import defaultdict

import pytest

from support.shell import ROOT

PARTS = "noun|verb|adjective|adverb|preposition|conjunction|pronoun|exclamation|determiner|number"
FORMS = {
    "plural": "noun|number|pronoun|determiner",
    **dict.fromkeys(["present", "past", "participle", "gerund"], "verb"),
    **dict.fromkeys(["comparative", "superlative"], "adjective|adverb|determiner"),
    "variant": PARTS,
}
NOTE = (
    "informal|slang|dated|poetic|dialect|borrowed|offensive|once an acronym|once a brand"
    "|(short|stands) for .+|[A-Z][a-z]+( [A-Z][a-z]+)?"
)
MOST_WORDS = 15


def first_fields(name):
    lines = (ROOT / "data/english" / name).read_text(encoding="utf-8").splitlines()
    return {line.partition("\t")[0] for line in lines}


@pytest.fixture(scope="module")
def lines():
    paths = sorted((ROOT / "data/glossary").iterdir())
    rows = [(path, line) for path in paths for line in path.read_text("utf-8").splitlines()]
    assert [line for path, line in rows if path.name != f"{line[0]}.tsv"] == []
    return [line.split("\t") for _, line in rows]


def test_it_is_sorted_and_says_nothing_twice(lines):
    words = [word for word, *_ in lines]
    assert words == sorted(words)
    assert len(set(map(tuple, lines))) == len(lines) > 63_000


def test_every_headword_is_a_word_or_a_twin(lines):
    known = first_fields("words.tsv") | first_fields("twins.tsv")
    assert {word for word, *_ in lines} - known == set()


def test_no_meaning_is_empty_overlong_or_circular(lines):
    def is_sound(word, part, text, notes=None):
        is_circular = len(word) > 3 and word in re.findall("[A-Za-z']+", text)
        is_noted = notes is None or all(re.fullmatch(NOTE, note) for note in notes.split(", "))
        is_fit = 2 <= len(text.split()) <= MOST_WORDS and text.isprintable()
        return re.fullmatch(PARTS, part) and is_fit and is_noted and not is_circular

    assert [line for line in lines if line[1] not in FORMS and not is_sound(*line)] == []


def test_every_reference_leads_to_a_sense_that_has_such_a_form(lines):
    entries = defaultdict(list)
    for word, kind, text, *_ in lines:
        entries[word].append((kind, text))

    def parts(kind, text, passed):
        if kind not in FORMS:
            return {kind}
        assert text not in passed, f"{passed} lead in a circle"
        found = {part for line in entries.get(text, ()) for part in parts(*line, [*passed, text])}
        return found & set(FORMS[kind].split("|"))

    assert [line for line in lines if not parts(line[1], line[2], [line[0]])] == []


def test_a_word_whose_first_sense_is_a_slur_is_never_volunteered(lines):
    firsts = {line[0]: line for line in reversed(lines)}
    rude = {word for word, line in firsts.items() if "offensive" in "".join(line[3:])}
    assert rude - first_fields("offensive.txt") == set()
