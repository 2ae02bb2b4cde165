"""Meanings that no dictionary lists, and that follow safely from one that it does."""

import pytest

from kiitos_lexicon.dictionaries.installed import installed_meanings
from support.dictionaries import needs_gcide, needs_wordnet

pytestmark = [needs_wordnet, needs_gcide]


def worked_out(word, english):
    lexicon = english.with_words(allow=[word])
    assert not installed_meanings(word, lexicon, work_out=False), "a dictionary lists it"
    return [
        f"{m.headword}: {m.definition}" for m in installed_meanings(word, lexicon, work_out=True)
    ]


@pytest.mark.parametrize(
    ("word", "begins"),
    [
        ("hatlessness", "hatlessness: HATLESS + -ness, the state of being hatless"),
        ("noncontrollable", "noncontrollable: non- + CONTROLLABLE, not controllable"),
        ("reblended", "reblend: re- + BLEND, to blend again"),
        ("dewpoints", "dew point: the temperature"),
        ("hebraising", "hebraize: "),
        ("alkalimeters", "alkalimeter: An instrument"),
    ],
)
def test_a_safe_meaning_is_worked_out(word, begins, english):
    assert worked_out(word, english)[0].startswith(begins)


@pytest.mark.parametrize("word", ["cosplay", "welly", "interfacing", "reiki", "misper", "unlocode"])
def test_an_affix_that_is_there_by_chance_gives_no_meaning(word, english):
    meanings = installed_meanings(word, english.with_words(allow=[word]), work_out=True)
    assert not [each for each in meanings if each.source.startswith("worked out")]
