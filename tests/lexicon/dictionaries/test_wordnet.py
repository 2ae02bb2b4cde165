import re
import shutil
import subprocess
from random import Random

import pytest

from kiitos import InputError, UnavailableError, WordNet
from kiitos_lexicon.dictionaries.inflections import stems, suffixed
from support.dictionaries import needs_wordnet

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}


def lemmas(word):
    return {(m.headword.lower(), m.part_of_speech) for m in WordNet().define(word)}


def lemmas_by_wn(words):
    script = 'for word; do wn "$word" -over; echo "@@"; done'
    said = subprocess.run(["sh", "-c", script, "sh", *words], capture_output=True, text=True).stdout
    for overview in said.split("@@")[:-1]:
        found = re.findall(r"Overview of (\w+) (\S+)", overview)
        yield {(lemma, PARTS[part]) for part, lemma in found}


@needs_wordnet
@pytest.mark.slow
def test_base_forms_are_those_of_wn(english):
    words = Random(1).sample(list(english.restricted(vocabulary="large")), 2500)
    found = zip(words, map(lemmas, words), lemmas_by_wn(words), strict=True)
    differing = [(word, ours, theirs) for word, ours, theirs in found if ours != theirs]
    assert len(differing) <= len(words) // 200
    for word, ours, theirs in differing:
        # What `wn` has more is a false base: MARES from MAR, or WAS from the name WA.
        assert theirs - ours, word
        assert all(lemma != word for lemma, _ in theirs - ours)


@needs_wordnet
@pytest.mark.parametrize(
    ("word", "first", "also"),
    [
        *(("wines", "wine", "wine"), ("sites", "site", "site"), ("planes", "plane", "plane")),
        *(("tapes", "tape", "tape"), ("goes", "go", "go"), ("imagines", "imagine", "imagine")),
        *(("leaves", "leave", "leave"), ("hoped", "hope", "hope"), ("was", "be", "be")),
        *(("glasses", "glasses", "glass"), ("Polish.", "polish", "polish")),
    ],
)
def test_the_exact_form_comes_first_and_the_verb_is_there(word, first, also):
    assert WordNet().define(word)[0].headword == first
    assert {lemma for lemma, part in lemmas(word) if part == "verb"} == {also}


@needs_wordnet
def test_a_base_must_spell_the_word():
    assert lemmas("james") == {("james", "noun")}
    assert lemmas("cuter") == {("cute", "adjective")}
    assert lemmas("cupsful") == {("cupful", "noun")}


@needs_wordnet
@pytest.mark.parametrize("damage", [b"", b"junk\n" * 99])
def test_a_damaged_wordnet_is_named(tmp_path, damage):
    copy = shutil.copytree(WordNet().folder, tmp_path / "wn", ignore=lambda *_: ["data.noun"])
    with pytest.raises(UnavailableError, match=r"data\.noun.*reinstall WordNet"):
        WordNet(copy).define("sheep")
    (copy / "data.noun").write_bytes(damage)
    with pytest.raises(UnavailableError, match="damaged: reinstall WordNet"):
        WordNet(copy).define("sheep")


def test_a_folder_is_a_path():
    with pytest.raises(InputError):
        WordNet(3)


@pytest.mark.parametrize(
    ("base", "suffix", "right", "wrong"),
    [
        ("hop", "ed", "hopped", "hoped"),
        ("hope", "ing", "hoping", "hopping"),
        ("quit", "ing", "quitting", "quiting"),
        ("tie", "ing", "tying", "tiing"),
        ("panic", "ed", "panicked", "panicced"),
        ("happy", "ness", "happiness", "happness"),
        ("gentle", "ly", "gently", "gentlly"),
        ("box", "s", "boxes", "boxs"),
        ("jam", "s", "jams", "james"),
        ("play", "s", "plays", "plaies"),
    ],
)
def test_spelling_with_a_suffix(base, suffix, right, wrong):
    assert (right in suffixed(base, suffix), base in stems(right, suffix)) == (True, True)
    assert (wrong in suffixed(base, suffix), base in stems(wrong, suffix)) == (False, False)
