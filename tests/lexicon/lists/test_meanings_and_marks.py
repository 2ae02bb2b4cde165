"""What a list says beyond its words."""

import json
from importlib.resources import files
from pathlib import Path

import pytest

from kiitos import Lexicon, LexiconError, define, judge
from kiitos.service import Service
from kiitos_lexicon.languages import LANGUAGES
from support.lists import read, saved
from support.shell import answer, kiitos, refusal

SENSES = {"fern": "a plant, with fronds", "moss": "a soft green mat"}
SHEETS = {
    "CSV": 'Word,Meaning\nfern,"a plant,\nwith fronds"\nmoss,a soft green mat\nreed,\n',
    "meanings first": "Definition\tTerm\n" + "".join(f"{d}\t{w}\n" for w, d in SENSES.items()),
    "JSON": json.dumps([{"word": w, "definition": d} for w, d in SENSES.items()]),
    "keyed JSON": json.dumps({w: [{"definition": d}] for w, d in SENSES.items()}),
    "XML": "<a><e><w>reed</w></e>"
    + "".join(f"<e><meaning>{d}</meaning><w>{w}</w></e>" for w, d in SENSES.items())
    + "</a>",
}


def senses(word, lexicon):
    found = define(word, lexicon=lexicon)["meanings"]
    return [each["definition"] for each in found if each["source"] == lexicon.name]


@pytest.mark.parametrize("sheet", SHEETS.values(), ids=SHEETS)
def test_a_column_headed_as_meanings_is_taken_unasked(sheet):
    lexicon = read(sheet)
    assert [senses(word, lexicon) for word in (*SENSES, "reed")] == [
        *([sense] for sense in SENSES.values()),
        [],
    ]


@pytest.mark.parametrize("gap", ["\t", ";", " - ", ": ", " "])
def test_any_column_can_be_named_as_the_meanings(gap):
    text = f"talo{gap}a house\npöytä{gap}a table\nkuusi{gap}the number six\nkuusi{gap}a spruce\n"
    kiitos(
        "lexicon", "build", saved(text), "--language", "fi", "--meanings", "2", "-o", "fi.kiitos"
    )
    found = answer("define", "KUUSI", "--lexicon", "fi.kiitos")
    assert [each["definition"] for each in found["meanings"]] == ["the number six", "a spruce"]
    assert "a table" in kiitos("judge", "pöytä", "--define", "--lexicon", "fi.kiitos").stdout


@pytest.mark.parametrize("gap", ["\t", " - ", " "])
def test_a_build_that_passes_over_meanings_names_the_option_that_keeps_them(gap):
    text = "".join(f"{word}{gap}{sense}\n" for word, sense in SENSES.items())
    build = "lexicon", "build", saved(text), "-o", "out.kiitos"
    assert "--meanings 2" in kiitos(*build).stdout
    assert "--meanings 2" in str(answer(*build)["notes"])
    assert "--meanings" not in kiitos(*build, "--meanings", "2").stdout


def test_a_meaning_is_shown_under_the_word_as_its_list_spelt_it():
    lexicon = read("die Straße\tstreet\nder Löffel\tspoon\n", language="de", meanings="2")
    assert define("strasse", lexicon=lexicon)["meanings"][0]["headword"] == "Straße"


def test_a_list_comes_before_the_glossary_and_the_page_gets_its_meanings(tmp_path):
    read(SHEETS["CSV"]).save("club.kiitos", compact=True)
    lexicon = Lexicon.open("club.kiitos")
    sources = [each["source"] for each in define("fern", lexicon=lexicon)["meanings"]]
    assert sources[:2] == ["list.txt", "Kiitos glossary"]
    with Service(tmp_path / "room", lexicon=lexicon) as service:
        meanings = service.ask("judge", {"word": "moss", "define": True})["meanings"]
    assert [each["definition"] for each in meanings] == [SENSES["moss"]]


def test_an_export_carries_a_list_s_meanings():
    kiitos("lexicon", "export", saved(SHEETS["JSON"]), "--format", "jsonl", "-o", "out.jsonl")
    rows = map(json.loads, Path("out.jsonl").read_text("utf-8").splitlines())
    assert {row["word"]: row["meaning"] for row in rows if "word" in row} == SENSES


def test_a_missing_column_of_meanings_is_an_error():
    with pytest.raises(LexiconError, match="no column 'gloss': choose from 'Word', 'Meaning'"):
        read(SHEETS["CSV"], meanings="gloss")


def test_marked_words_are_allowed_but_never_offered():
    build = "lexicon", "build", saved("dance\ndarn\ndash\n"), "--offensive"
    report = kiitos(*build, saved("DARN\nheck\n", "rude.txt"), "-o", "club.kiitos").stdout
    lexicon = Lexicon.open("club.kiitos")
    assert "avoid 1 word" in report
    assert (judge("darn", lexicon=lexicon).valid, judge("darn", lexicon=lexicon).offensive) == (
        True,
        True,
    )
    hints = answer("hint", "da", "--lexicon", "club.kiitos")["moves"]
    assert {move["target"] for move in hints} == {"dance", "dash"}
    assert "one of the lists" in refusal(*build, "rude.txt", "-o", "rude.txt")


@pytest.mark.parametrize(
    ("language", "rude", "clean"),
    [
        ("fi", "vittuun paskaa", "viitta pasta sovittu"),
        ("de", "scheiße arschloch", "scheibe barsch"),
        ("es", "cabrón mierda", "cabra disputa"),
        ("ru", "ёбаный", "хлеб небо"),
    ],
)
def test_a_language_marks_its_own_obscenities(language, rude, clean):
    lexicon = read("\n".join(f"{rude} {clean}".split()), language=language)
    assert list(lexicon.restricted(offensive=False)) == sorted(clean.split())


def test_every_language_has_a_list_of_obscenities():
    lines = (files("kiitos_lexicon") / "obscenities.txt").read_text("utf-8").splitlines()
    assert {line.split()[0] for line in lines} == {"#", *LANGUAGES} - {"en"}
