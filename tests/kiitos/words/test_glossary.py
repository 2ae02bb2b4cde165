"""Meanings with no dictionary installed."""

import subprocess
import sys
from pathlib import Path
from random import Random
from urllib.parse import unquote

import pytest

from kiitos import Lexicon, define, judge
from kiitos.words.meanings import meaning_lines
from kiitos_lexicon.dictionaries import dictd, glossary, wordnet
from support.shell import ROOT, answer, kiitos, refusal


@pytest.fixture(autouse=True)
def nothing_installed(monkeypatch):
    for module in (dictd, wordnet):
        monkeypatch.setattr(module, "_USUAL_FOLDERS", ())


@pytest.mark.parametrize(
    ("word", "headword", "part", "form"),
    [
        ("selfie", "selfie", "noun", ""),
        ("lest", "lest", "conjunction", ""),
        ("glasses", "glasses", "noun", ""),
        ("apps", "app", "noun", "plural"),
        ("geese", "goose", "noun", "plural"),
        ("firemen", "fireman", "noun", "plural"),
        ("wined", "wine", "verb", "past tense"),
        ("hoped", "hope", "verb", "past tense"),
        ("hopped", "hop", "verb", "past tense"),
        ("went", "go", "verb", "past tense"),
        ("pends", "pend", "verb", "present tense"),
        ("wolfs", "wolf", "verb", "present tense"),
        ("interfacing", "interface", "verb", "-ing form"),
        ("happiest", "happy", "adjective", "superlative"),
        ("colour", "color", "noun", "another spelling"),
        ("harbours", "harbor", "noun", "plural of another spelling"),
        ("S H E E P", "sheep", "noun", ""),
    ],
)
def test_a_word_leads_to_its_entry(word, headword, part, form):
    first = define(word)["meanings"][0]
    assert (first["headword"], first["part_of_speech"], first["form"]) == (headword, part, form)
    assert first["source"] == "Kiitos glossary"


@pytest.mark.parametrize(
    ("word", "false"),
    [("seed", "see"), ("bed", "be"), ("forest", "fore"), ("liver", "live"), ("catched", "catch")],
)
def test_no_word_is_taken_for_a_form_that_it_only_looks_like(word, false):
    assert false not in {meaning["headword"] for meaning in define(word)["meanings"]}


def test_nearly_all_of_large_has_a_meaning_that_is_no_ruder_than_the_word(english):
    words = Random(1).sample(list(english.restricted(vocabulary="large", offensive=False)), 3000)
    found = [define(word)["meanings"] for word in words]
    assert found.count([]) <= 0.01 * len(words)
    assert not any(meanings[0]["offensive"] for meanings in found if meanings)


def test_an_unknown_word_gets_a_link_and_no_error():
    assert meaning_lines(define("sheevish")) == [
        "No meaning is at hand. Look it up: https://en.wiktionary.org/wiki/sheevish"
    ]


@pytest.mark.parametrize("word", ["Hund", "Straße", "élève"])
def test_another_languages_link_searches_for_the_word_as_it_was_spelt(word):
    lexicon = Lexicon.from_words(["hund", "straße", "élève"])
    assert unquote(define(word, lexicon=lexicon)["link"]).endswith(f"?search={word}")


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("laser", "It began as an acronym, but"),
        ("lasers", "LASER began as an acronym, but"),
        ("ghosted", "It is informal, but"),
        ("prof", "short for 'professor', but is a word of its own"),
        ("gonna", "short for 'going to', but is a word of its own"),
        ("yolo", "the initials of 'you only live once'"),
        ("uber", "it counts for the sense 'extremely"),
        ("dutch", "it counts for the sense '"),
    ],
)
def test_a_ruling_answers_the_obvious_objection(word, said):
    assert (judge(word).valid, said in judge(word).detail) == (True, True)


def test_refused_initials_say_what_they_stand_for():
    verdict = answer("judge", "nato", "--define")
    assert not verdict["valid"]
    assert "stands for North Atlantic" in verdict["meanings"][0]["definition"]


@pytest.mark.parametrize(("name", "vocabulary"), [("child", "basic"), ("adult", "common")])
def test_a_vocabulary_fits_its_name(name, vocabulary):
    words = (ROOT / f"benchmarks/{name}-words.txt").read_text().splitlines()[1:]
    held = [word for word in words if judge(word, vocabulary=vocabulary).reason != "obscure"]
    assert len(held) >= 0.95 * len(words)


@pytest.mark.parametrize("damage", ["missing", "empty", "cut", "changed"])
def test_a_damaged_glossary_is_named_and_changes_no_ruling(damage, monkeypatch):
    ruled, whole = answer("judge", "laser"), Path(glossary.BUNDLED).read_bytes()
    scrambled = bytes(byte ^ (at % 999 == 500) for at, byte in enumerate(whole[:-2000]))
    damaged = {"empty": b"", "cut": whole[:9999], "changed": scrambled + whole[-2000:]}
    path = Path("english.glossary").absolute()
    if damage in damaged:
        path.write_bytes(damaged[damage])
    monkeypatch.setattr(glossary, "BUNDLED", str(path))
    verdict = answer("judge", "laser", "--define")
    assert ruled.items() <= verdict.items()
    assert verdict["meanings_error"].endswith("reinstall Kiitos")
    assert kiitos("judge", "laser", "--define").returncode == 0
    assert "english.glossary" in refusal("define", "laser")


def test_a_plain_ruling_loads_nothing_of_the_glossary():
    code = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(str(args[0])))\n"
        "from kiitos_cli.main import run; run(['judge', 'laser'])\n"
        "print([path for path in opened if 'glossary' in path])"
    )
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert ("acronym" in said, said.splitlines()[-1]) == (True, "[]")
