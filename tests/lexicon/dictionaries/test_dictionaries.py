"""Enchant, as the system has installed it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kiitos import Lexicon, Spellchecker, UnavailableError, judge
from support.shell import answer, kiitos, refusal


def installed(make, *args):
    try:
        return make(*args)
    except UnavailableError as error:
        pytest.skip(str(error))


@pytest.fixture
def enchant():
    return {tag: installed(Spellchecker, tag) for tag in ("en_US", "en_GB", "fi")}


def test_enchant_alone(enchant):
    assert [judge("colour", lexicon=enchant[tag]).valid for tag in ("en_US", "en_GB")] == [
        False,
        True,
    ]
    typed = ("kiitos", "PÖYTÄ", "poyta", "1234", "talo-talo")
    assert [judge(word, lexicon=enchant["fi"]).reason for word in typed] == [
        *(None, None, "unknown", "not-letters", "hyphenated")
    ]
    assert not judge("PARIS", lexicon=enchant["en_US"])


def test_a_second_opinion_is_asked_only_about_unknown_words(enchant):
    opinions = [enchant["en_US"], enchant["fi"]]
    house = Lexicon.default().with_words(ban=["sheep"])
    typed = ("blvd", "sheep", "pöytä", "sheevish")
    verdicts = [judge(word, lexicon=house, second_opinions=opinions) for word in typed]
    assert [(v.word, v.reason, v.lexicon) for v in verdicts] == [
        ("blvd", "abbreviation", "english"),
        ("sheep", "banned", "house words"),
        ("pöytä", None, "enchant:fi"),
        ("sheevish", "unknown", "english"),
    ]


def test_enchant_from_the_shell(enchant):
    assert answer("judge", "pöytä", "--table", "pö", "--enchant", "fi")["valid"]
    kiitos("house", "ban", "kiitos")
    assert answer("judge", "kiitos", "--lexicon", "enchant:fi")["reason"] == "banned"
    assert "en_GB" in refusal("judge", "sheep", "--enchant", "en_ZZ")
    assert "cannot list" in refusal("find", "kii", "--lexicon", "enchant:fi")


@pytest.mark.slow
def test_eight_threads_on_one_enchant_dictionary(enchant, english):
    words = english.find("she") * 4
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(enchant["en_GB"].__contains__, words))
    assert together == [word in enchant["en_GB"] for word in words]
    assert {True, False} == set(together)


def test_without_enchant_all_else_works():
    broken = {"PYENCHANT_LIBRARY_PATH": "missing.so"}
    assert answer("judge", "sheep", env=broken)["valid"]
    assert "libenchant" in refusal("judge", "sheep", "--enchant", "en_US", env=broken)
