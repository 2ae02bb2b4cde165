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
LARGE = 60
SCOWL = Path("/usr/share/dict/scowl")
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
        pytest.param("spork guar angsty terroir rebake lede niner campout", id="in-use"),
        pytest.param("gastroenterology norths hells", id="uncontested"),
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
        ("theres", ("contraction", "there's", "close")),
        ("icecream", ("hyphenated", "ice cream", "-")),
        ("illtempered", ("hyphenated", "ill-tempered", "-")),
        ("wantad", ("hyphenated", "want ad", "-")),
        ("permitee", ("unknown", "permittee", "-")),
        ("yipee", ("unknown", "yippee", "-")),
        ("stillwater", ("proper-noun", "Stillwater", "-")),
        ("nutella", ("proper-noun", "Nutella", "-")),
        ("catched", ("unknown", "caught", "-")),
        ("belive", ("unknown", "believe", "-")),
        ("informations", ("unknown", "information", "-")),
    ],
)
def test_refused_with_a_reason(spelling, twin, words, twins):
    assert spelling not in words
    assert twins[spelling] == twin


@pytest.mark.parametrize(
    "names",
    [
        pytest.param("English German Greek Swiss Kashmiri Germans", id="peoples-and-languages"),
        pytest.param("Christian Quaker Methodist Baptist Wiccan", id="faiths"),
        pytest.param("Paris Boston Berlin Hamburg Wigan", id="places"),
        pytest.param("James Oliver Anna Gemma Olivers Jameses", id="first-names"),
    ],
)
def test_names_are_refused_alike(names, words, twins):
    assert present(names.lower(), words) == []
    for name in names.split():
        assert twins[name.lower()] == ("proper-noun", name, "close")


@pytest.mark.parametrize(
    ("word", "reason", "printed"),
    [
        ("tesla", "proper-noun", "Tesla"),
        ("fletcher", "proper-noun", "Fletcher"),
        ("chad", "proper-noun", "Chad"),
        ("danish", "proper-noun", "Danish"),
        ("frisbee", "proper-noun", "Frisbee"),
        ("roadmap", "hyphenated", "road map"),
        ("lifejacket", "hyphenated", "life jacket"),
        ("calender", "unknown", "calendar"),
        ("wether", "unknown", "whether"),
        ("stoped", "unknown", "stopped"),
        ("payed", "unknown", "paid"),
    ],
)
def test_accepted_close_call(word, reason, printed, words, twins):
    assert word in words
    assert twins[word] == (reason, printed, "close")


@pytest.mark.skipif(not SCOWL.is_dir(), reason="needs the Debian package scowl")
def test_no_obscure_word_hides_a_familiar_name(words, twins):
    files = [path for size in (35, 40, 50) for path in SCOWL.glob(f"*-proper-names.{size}")]
    files += [path for size in (10, 35, 40, 50) for path in SCOWL.glob(f"*-upper.{size}")]
    names = {name.lower() for path in files for name in path.read_text(encoding="utf-8").split()}
    unwarned = {name for name in names if words.get(name, 0) > LARGE and name not in twins}
    listed = (DATA / "lists" / "uncontested.txt").read_text(encoding="utf-8")
    assert len(names) > 5000
    assert unwarned <= set(re.findall("[a-z]+", listed))


def test_a_lookalike_is_rare_and_points_at_a_word(words, twins):
    meant = {word: printed for word, (reason, printed, _) in twins.items() if reason == "unknown"}
    assert set(meant.values()) <= words.keys()
    assert min(words[word] for word in meant.keys() & words.keys()) > LARGE


def test_well_known_words_are_in_large(words):
    known = "positivity apnea biome rebar shifter dojo orca fairytale unaffordable"
    assert [word for word in known.split() if words[word] > LARGE] == []


def test_the_small_vocabularies_hold_familiar_words_and_their_forms(words):
    child = "puppy puppies kitten spider zebra dolphins pony princesses"
    assert [word for word in child.split() if words[word] > 20] == []
    adult = "laptop laptops website snowman teddy sushi"
    assert [word for word in adult.split() if words[word] > 35] == []


def test_sheeves_is_a_word_outside_large(words):
    assert words["sheeves"] > LARGE


def test_unknown(words, twins):
    assert present("sheevish", words.keys() | twins.keys()) == []


def test_junk_is_refused(words):
    assert present("versa initio notre emptor dystopi analyticalally teches", words) == []
    assert present("hurrahes shuckses transitting troubleshooted nonoccurence", words) == []
    assert present("continuua beautifuler possiblest abouts afterall", words) == []


def test_odd_forms_are_words_but_not_common(words):
    assert min(words[word] for word in ("altho", "employe", "dinnering", "arvo")) > 35
    assert min(words[word] for word in ("uniquest", "woodenest", "seeings")) > LARGE


def test_offensive_words_are_legal(words, offensive):
    assert offensive <= words.keys()
    assert absent("fuck fucking shitty bullshitted wanker kike", offensive) == []
    assert absent("dykier poufter octaroon wopped gimpiest", offensive) == []
    assert (
        present("sheep spade cracker screw shatter spices assess gamin cocked peter", offensive)
        == []
    )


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
@pytest.mark.slow
def test_derive_reproduces_the_data(tmp_path):
    result = derive("--out", tmp_path)
    assert result.returncode == 0, result.stderr
    names = sorted(path.name for path in ENGLISH.iterdir())
    assert sorted(path.name for path in tmp_path.iterdir()) == names
    assert [n for n in names if (tmp_path / n).read_bytes() != (ENGLISH / n).read_bytes()] == []
