"""The derived English word data, and the script that derives it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.shell import ROOT

DATA = ROOT / "data"
ENGLISH = DATA / "english"
REASONS = {"proper-noun", "abbreviation", "acronym", "contraction", "hyphenated", "unknown"}
PACKAGE_FILES = [
    "/usr/share/dict/scowl/english-words.10",
    "/usr/share/doc/scowl/copyright",
    "/usr/share/wordnet/data.noun",
    "/usr/share/doc/wordnet-base/copyright",
]


def rows(name):
    return [line.split("\t") for line in (ENGLISH / name).read_text(encoding="utf-8").splitlines()]


def derive(*args):
    command = [sys.executable, "-B", DATA / "derive.py", *args]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def words():
    return {word: int(size) for word, size in rows("words.tsv")}


@pytest.fixture(scope="module")
def twins():
    return {spelling: tuple(rest) for spelling, *rest in rows("twins.tsv")}


@pytest.fixture(scope="module")
def offensive():
    return {word for (word,) in rows("offensive.txt")}


def absent(text, collection):
    return [word for word in text.split() if word not in collection]


def present(text, collection):
    return [word for word in text.split() if word in collection]


@pytest.mark.parametrize("name", ["words.tsv", "twins.tsv", "offensive.txt"])
def test_spellings_are_plain_sorted_and_unique(name):
    spellings = [row[0] for row in rows(name)]
    assert spellings == sorted(set(spellings))
    assert [s for s in spellings if not re.fullmatch("[a-z]+", s)] == []


def test_sizes_are_scowls(words):
    assert set(words.values()) == {10, 20, 35, 40, 50, 55, 60, 70, 80}


def test_twins_have_a_reason_and_a_flag(twins):
    assert {reason for reason, _, _ in twins.values()} == REASONS
    assert {flag for _, _, flag in twins.values()} == {"close", "-"}


def test_a_word_has_a_twin_only_as_a_close_call(words, twins):
    shared = words.keys() & twins.keys()
    assert {twins[word][2] for word in shared} == {"close"}


def test_possessives_are_no_twins(twins):
    names = [printed for reason, printed, _ in twins.values() if reason != "contraction"]
    assert [name for name in names if re.fullmatch(r"\w+'s", name)] == []


@pytest.mark.parametrize(
    "examples",
    [
        pytest.param("polish march china laser radar scuba cant wont email", id="beat-twins"),
        pytest.param("cafe colour color null true infinity sheepdog quiz pizza", id="spellings"),
        pytest.param("sheeves dimes halcyon worldly dreamworld jnana", id="rare"),
        pytest.param("intro tech maths admin covid wifi sudoku barcode umami chatbot", id="added"),
        pytest.param("vlogged unmuting glitchiest gamified techs biotechs", id="inflected"),
    ],
)
def test_accepted(examples, words, twins):
    assert absent(examples, words) == []
    assert present(examples, twins) == []


@pytest.mark.parametrize(
    ("spelling", "twin"),
    [
        ("paris", ("proper-noun", "Paris", "close")),
        ("monday", ("proper-noun", "Monday", "-")),
        ("dont", ("contraction", "don't", "-")),
        ("thats", ("contraction", "that's", "-")),
        ("tshirt", ("hyphenated", "T-shirt", "-")),
        ("blvd", ("abbreviation", "Blvd", "-")),
        ("xvii", ("abbreviation", "xvii", "-")),
        ("nasa", ("acronym", "NASA", "-")),
        ("nato", ("acronym", "NATO", "-")),
    ],
)
def test_refused_with_a_reason(spelling, twin, words, twins):
    assert spelling not in words
    assert twins[spelling] == twin


def test_accepted_close_call(words, twins):
    assert "roadmap" in words
    assert twins["roadmap"] == ("hyphenated", "road map", "close")


def test_unknown(words, twins):
    assert present("sheevish", words.keys() | twins.keys()) == []


def test_junk_is_refused(words):
    assert present("versa initio notre emptor dystopi analyticalally teches", words) == []


def test_odd_forms_are_words_but_not_common(words):
    assert min(words[word] for word in ("altho", "employe", "dinnering", "arvo")) > 35


def test_offensive_words_are_legal(words, offensive):
    assert offensive <= words.keys()
    assert absent("fuck fucking shitty bullshitted wanker kike", offensive) == []
    assert present("sheep spade cracker screw shatter spices assess gamin", offensive) == []


def test_notices_name_their_sources():
    assert "UKACD" in (ENGLISH / "SCOWL-NOTICE.txt").read_text(encoding="utf-8")
    assert "Princeton" in (ENGLISH / "WORDNET-NOTICE.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", sorted((DATA / "lists").glob("*.txt")), ids=lambda path: path.name)
def test_lists_say_that_a_model_wrote_them(path):
    assert "Model-written" in path.read_text(encoding="utf-8").partition("\n\n")[0]


def test_a_missing_package_is_named(tmp_path):
    result = derive("--root", tmp_path, "--out", tmp_path / "out")
    assert result.returncode == 2
    assert "apt-get install scowl" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.skipif(
    not all(Path(path).is_file() for path in PACKAGE_FILES),
    reason="needs the Debian packages scowl and wordnet-base, with their copyright files",
)
def test_derive_reproduces_the_data(tmp_path):
    result = derive("--out", tmp_path)
    assert result.returncode == 0, result.stderr
    names = sorted(path.name for path in ENGLISH.iterdir())
    assert sorted(path.name for path in tmp_path.iterdir()) == names
    assert [n for n in names if (tmp_path / n).read_bytes() != (ENGLISH / n).read_bytes()] == []
