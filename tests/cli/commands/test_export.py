"""`kiitos lexicon export --format`: every row is what `judge` says."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from kiitos import Lexicon, Rules, judge
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.index.compiler import Source, compile_index
from kiitos_lexicon.lexicon import whole
from support.lexicons import graded
from support.shell import ROOT, kiitos, refusal

KEYS = ["word", "valid", "reason", "vocabulary", "close_call", "offensive", "message", "meaning"]
CLUB = "sheep\ngeese\nshit\ncafé\ncat\na\nblorft\nParis\nNATO\nt-shirt\n"


def exported(kind, *options):
    """The rows by their words, and the notices."""
    assert kiitos("lexicon", "export", "--format", kind, "-o", "out", *options).returncode == 0
    if kind == "jsonl":
        rows = list(map(json.loads, Path("out").read_bytes().splitlines()))
        notices = "".join(path.read_text("utf-8") for path in Path().glob("out.NOTICES.txt"))
    else:
        with closing(sqlite3.connect("out")) as database:
            database.row_factory = sqlite3.Row
            rows = list(map(dict, database.execute("SELECT * FROM words")))
            [(notices,)] = database.execute("SELECT text FROM notices")
    assert all(list(row) == KEYS for row in rows)
    return {row["word"]: row for row in rows}, notices


def hold_against_judge(rows, lexicon, vocabulary="all"):
    rules = Rules(min_length=2, vocabulary=vocabulary)
    for word, row in rows.items():
        verdict = judge(word, rules=rules, lexicon=lexicon)
        if len(word) > 1:
            assert all(row[key] == getattr(verdict, key) for key in KEYS[:-1]), word
        else:
            obscure = None if row["valid"] else "obscure"
            assert row["reason"] == (lexicon.look_up(word).refusal or obscure)
    valid = {lexicon.alphabet.fold(word) for word, row in rows.items() if row["valid"]}
    assert valid == set(lexicon.restricted(vocabulary=vocabulary))


@pytest.fixture
def club():
    Path("club.txt").write_text(CLUB, encoding="utf-8")
    kiitos("lexicon", "build", "club.txt", "--language", "en", "-o", "club.kiitos")
    return Lexicon.open("club.kiitos")


@pytest.mark.parametrize("kind", ["sqlite", "jsonl"])
def test_a_row_for_each_word_and_each_refusal_with_a_reason(club, kind):
    kiitos("house", "allow", "sheezle")
    kiitos("house", "ban", "blorft", "zzzz")
    rows, _ = exported(kind, "club.kiitos")
    hold_against_judge(rows, club.with_words(allow=["sheezle"], ban=["blorft", "zzzz"]))
    assert {word: row["reason"] for word, row in rows.items() if not row["valid"]} == {
        **{"blorft": "banned", "zzzz": "banned"},
        **{"paris": "proper-noun", "nato": "acronym", "tshirt": "hyphenated"},
    }
    assert rows["geese"]["meaning"].startswith("plural of goose: ")
    assert (rows["shit"]["offensive"], rows["sheezle"]["meaning"]) == (True, None)


def test_a_list_s_own_meaning_comes_before_the_glossary_s():
    Path("own.csv").write_text("word,meaning\nsheep,a timid follower\ngoose,\n")
    rows, _ = exported("jsonl", "own.csv")
    assert rows["sheep"]["meaning"] == "a timid follower"
    assert "bird" in rows["goose"]["meaning"]


def test_words_of_another_script():
    words = [f"λ{a}{b}ς" for a in "αεο" for b in "αεο"]
    Lexicon.from_words(words).save("greek.kiitos")
    rows, _ = exported("sqlite", "greek.kiitos")
    assert sorted(rows) == words
    hold_against_judge(rows, Lexicon.open("greek.kiitos"))


def test_a_rarer_word_is_refused_as_obscure():
    lexicon = graded({"abba": (0, False), "baba": (3, False), "a": (0, False), "b": (2, False)})
    lexicon.save("graded.kiitos")
    rows, _ = exported("jsonl", "graded.kiitos", "--vocabulary", "common")
    hold_against_judge(rows, lexicon, "common")
    assert [row["reason"] for row in rows.values()] == [None, None, "obscure", "obscure"]


def test_json_lines_have_the_notices_beside_them():
    source = Source(
        name="lent",
        alphabet=Alphabet.A_TO_Z,
        rarity={"fern": 0},
        credit="Lent.",
        notices="Keep me.",
    )
    whole(compile_index(source)).save("lent.kiitos")
    assert exported("jsonl", "lent.kiitos")[1] == "Lent.\n\nKeep me.\n"


@pytest.mark.slow
def test_every_english_row(english):
    rows, notices = exported("sqlite")
    hold_against_judge(rows, english)
    assert notices.strip() == english.notices
    assert "Beresford" in notices
    assert (rows["monday"]["reason"], rows["paris"]["close_call"]) == ("proper-noun", True)


def test_json_lines_can_be_piped(club):
    lines = kiitos("lexicon", "export", "club.kiitos", "--format", "jsonl").stdout.splitlines()
    assert list(map(json.loads, lines)) == list(exported("jsonl", "club.kiitos")[0].values())


@pytest.mark.parametrize(
    ("options", "said"),
    [([], "-o"), (["-o", "nowhere/words.db"], "folder"), (["-o", "club.kiitos"], "itself")],
)
def test_a_database_needs_a_place(club, options, said):
    assert said in refusal("lexicon", "export", "club.kiitos", "--format", "sqlite", *options)
    assert list(Lexicon.open("club.kiitos")) == list(club)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize("words", [["Sheep", "CAFÉ", "geese"], ["paris", "cat", "qwxz", "sheep"]])
def test_the_javascript_example_rules_as_judge_does(club, words):
    exported("jsonl", "club.kiitos")
    command = ["node", ROOT / "examples/validate.mjs", "out", *words]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    verdicts = [judge(word, lexicon=club) for word in words]
    said = [line for line in done.stdout.splitlines() if not line.startswith(" ")]
    assert all(v.message.startswith(line) for v, line in zip(verdicts, said, strict=True))
    assert (done.returncode, done.stderr) == (0 if all(verdicts) else 1, "")


@pytest.mark.parametrize(
    ("name", "start"), [("w.db", b"SQLite"), ("w.jsonl", b"{"), ("w", b"fern")]
)
def test_the_format_follows_the_files_ending(name, start):
    Path("club.txt").write_text("fern\n")
    kiitos("lexicon", "export", "club.txt", "-o", name)
    assert Path(name).read_bytes().startswith(start)
