"""Meanings from installed dictionaries, which add senses and serve the rare tail."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiitos import InputError, Lexicon, define
from kiitos.words import meanings
from kiitos.words.meanings import meaning_lines
from kiitos_lexicon.dictionaries.abridging import portable_wordnet
from support.dictionaries import needs_gcide, needs_wordnet

pytestmark = [needs_wordnet, needs_gcide]


@pytest.fixture
def no_glossary(monkeypatch):
    """So that familiar words can stand for those that the glossary lacks."""
    monkeypatch.setattr(meanings, "bundled_lines", lambda word: [])


def first(word, **options):
    return meaning_lines(define(word, **options), 1)[0]


@pytest.mark.parametrize(
    ("word", "said"),
    [
        # The sense that makes it legal.
        ("tesla", "tesla (noun): a unit of magnetic"),
        ("fletcher", "fletcher (noun): One who fletches"),
        ("peter", "peter (verb)"),
        ("frenched", "(verb): cut"),
        ("wolfs", "wolf (verb)"),
        ("hugging", "hug (verb)"),
        ("schadenfreude", "misfortune"),
        ("their", "[GCIDE, Webster 1913]"),
        # Worked out from a base.
        ("bossiness", "BOSSY + -ness, the state of being bossy [worked out"),
        ("roadmap", "road map (noun)"),
        ("contextualised", "contextual"),
        # The form for which it is refused.
        ("paris", "Paris (noun): the capital"),
        ("brent", "too rare to count"),
        ("germans", "German (noun)"),
        ("tshirt", "T-shirt (noun)"),
        ("ice  cream", "ice cream (noun)"),
        ("S H E E P", "woolly"),
        ("catched", "Look it up: https://en.wiktionary.org/wiki/catched"),
    ],
)
def test_the_first_meaning_explains_the_ruling(word, said, no_glossary):
    assert said in first(word)


@pytest.mark.parametrize(
    ("word", "headword"),
    [("badder", "bad"), ("rewashed", "rewash"), ("misspoke", "misspeak"), ("texted", "text")],
)
def test_the_glossary_has_forms_that_the_dictionaries_lack(word, headword):
    assert define(word)["meanings"][0]["headword"] == headword


@pytest.mark.parametrize(
    ("word", "false"), [("james", "jam"), ("oliver", "olive"), ("owner", "own")]
)
def test_no_false_base_form(word, false, no_glossary):
    headwords = {meaning["headword"] for meaning in define(word)["meanings"]}
    assert (false in headwords, bool(headwords)) == (False, True)


def test_a_table_is_shown_each_part_of_speech_and_nothing_rude(no_glossary):
    heads = [line.partition(":")[0] for line in meaning_lines(define("leaves"), 3)]
    assert set(heads) == {"leave (verb)", "leave (noun)", "leaf (noun)"}
    assert "sexual" in str(meaning_lines(define("screw")))
    assert "sexual" not in str(meaning_lines(define("screw"), 99))


def test_with_wordnet_alone_no_name_or_obscenity_stands_in(tmp_path, monkeypatch, no_glossary):
    monkeypatch.setenv("KIITOS_DICTD", str(tmp_path))
    assert [define(word)["meanings"] for word in ("peter", "fletcher")] == [[], []]


@pytest.mark.parametrize(
    ("vocabulary", "below", "most_missing"),
    [("common", None, 0.01), ("large", "common", 0.13), ("all", "large", 0.35)],
)
def test_most_words_have_a_meaning(english, vocabulary, below, most_missing):
    words = set(english.restricted(vocabulary=vocabulary, offensive=False).find("", min_length=4))
    words -= set(english.restricted(vocabulary=below)) if below else set()
    found = [define(word)["meanings"] for word in Random(1).sample(sorted(words), 400)]
    assert found.count([]) <= most_missing * len(found)
    assert not any(each[0]["offensive"] for each in found if each)


def test_only_an_english_lexicon_has_meanings(english):
    german = Lexicon.from_words(["gift", "mädchen", "straße", "zwiebel"])
    assert define("gift", lexicon=german) == {
        "meanings": [],
        "link": "https://en.wiktionary.org/w/index.php?search=gift",
    }
    assert "re- + INHALE" in first("reinhale", lexicon=english.with_words(allow=["reinhale"]))
    assert "woolly" in first("sheep", lexicon=english.with_words(ban=["sheep"]))


def test_installed_dictionaries_follow_the_glossary():
    sources = [meaning["source"] for meaning in define("tiger")["meanings"]]
    assert (sources[0], sources[-1]) == ("Kiitos glossary", "WordNet")
    assert "[WordNet]" not in str(meaning_lines(define("tiger"), 3))


@pytest.mark.parametrize("word", ["impi", "labret"])
def test_old_wording_that_holds_a_slur_is_not_shown_unasked(word, no_glossary):
    shown = str(meaning_lines(define(word), 3)).lower()
    assert not any(slur in shown for slur in ("kaffir", "savage", "negro"))


@pytest.mark.slow
def test_the_portable_wordnet_gives_the_same_meanings(english, tmp_path, monkeypatch):
    monkeypatch.setenv("KIITOS_DICTD", str(tmp_path))
    words = [*Random(1).sample(list(english), 300), "paris", "tshirt", "spade", "roadmap", "geese"]
    whole = list(map(define, words))
    for name, data in portable_wordnet().items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setenv("WNSEARCHDIR", str(tmp_path))
    assert list(map(define, words)) == whole
    assert "Princeton University" in (tmp_path / "NOTICE").read_text()


@given(st.text(st.characters()) | st.text("abes -'.\n"))
def test_any_string_gets_printable_lines(typed):
    found = json.loads(json.dumps(define(typed)))
    assert "meanings_error" not in found
    assert all(map(str.isprintable, meaning_lines(found)))


@pytest.mark.parametrize("arguments", [{"word": 3}, {"word": "sheep", "lexicon": "english"}])
def test_a_wrong_type_is_an_input_error(arguments):
    with pytest.raises(InputError):
        define(**arguments)
