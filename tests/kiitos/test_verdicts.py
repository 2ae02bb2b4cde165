import copy
import dataclasses
import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiitos import Deck, InputError, Lexicon, Rules, Verdict, Vocabulary, judge
from support.oracles import fits, letters, mode_of, word_rules, word_sets, words

REASONS = {
    None: [
        *("SHEEP", " Sheep ", '"sheep"', "sheep.", "“sheep”!", "Polish", "cant", "sheepdog"),
        *("café", unicodedata.normalize("NFD", "café"), "cafe", "encyclopædia"),
        *("colour", "color", "null", "true", "infinity", "covid", "wifi", "intro"),
    ],
    "proper-noun": ["PARIS", "monday"],
    "contraction": ["can't", "can\u2019t", "dont", "sheep's"],
    "hyphenated": ["sheep-dog", "sheep\u2013dog", "tshirt", "a-b"],
    "abbreviation": ["blvd", "xvii"],
    "acronym": ["NASA"],
    "too-short": ["cat", "zzz", "USA"],
    "unknown": ["sheevish", "x" * 100],
    "not-letters": [
        *("1234", "ice cream", "st\u0131ll", "", "sh\0eep", "sh\ud800eep", "\x1b[31msheep"),
        *("-", "x" * 101, "x" * 100_000, "sheep™", "привет"),
    ],
}


@pytest.mark.parametrize(
    ("typed", "reason"),
    [(typed, reason) for reason, all_typed in REASONS.items() for typed in all_typed],
    ids=lambda value: ascii(value)[:20],
)
def test_words_as_typed(typed, reason):
    verdict = judge(typed)
    assert (verdict.reason, bool(verdict)) == (reason, reason is None)
    assert verdict.message.isprintable()


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("monday", "MONDAY is not allowed: a proper noun (Monday)"),
        ("quiz", "deck cannot spell"),
        ("pizza", "deck cannot spell"),
        ("sheeves", "obscure"),
        ("paris", "lower-case 'paris'"),
        ("roadmap", "only as 'road map'"),
        ("cat", "is a real word"),
    ],
)
def test_the_message_says_why(word, said):
    assert said in judge(word).message


@pytest.mark.parametrize(
    ("typed", "headline", "said"),
    [
        ("sheep", "SHEEP is allowed", ""),
        ("S H E E P", "SHEEP is allowed", ""),
        ("c,a,f,e\u0301", "CAFE is allowed", ""),
        ("ice cream", "'ice cream' is not allowed: it is two words, and a target is one", ""),
        ("a b cd", "'a b cd' is not allowed: it is 3 words, and a target is one", ""),
        ("sh33p", "'sh33p' is not allowed: '3' is not a letter", ""),
        ("cat", "CAT is not allowed here: too short", "needs 4 letters"),
        ("german", "GERMAN is not allowed: a proper noun (German)", "lower-case 'german'"),
        ("tesla", "TESLA is allowed", "magnetic field', not as the name Tesla"),
        ("calender", "CALENDER is allowed", "slip for 'calendar'"),
        ("icecream", "ICECREAM is not allowed: two words (ice cream)", ""),
        ("catched", "CATCHED is not allowed: it is not in the word list (english)", "mistake"),
        ("rejump", "REJUMP is not allowed: it is not in the word list (english)", "Adding re-"),
        ("oranger", "ORANGER is not allowed: it is not in the word list (english)", "Adding -er"),
    ],
)
def test_a_headline_and_then_the_detail(typed, headline, said):
    verdict = judge(typed)
    assert verdict.headline == verdict.to_json()["headline"] == headline
    assert (said in verdict.detail, bool(said)) == (True, bool(verdict.detail))
    assert verdict.message == ". ".join(filter(None, [headline, verdict.detail]))
    assert "kiitos" not in verdict.message


def test_a_verdict_is_a_plain_value_before_its_message_is_read():
    told = judge("cat")
    built = Verdict(**{field.name: getattr(told, field.name) for field in dataclasses.fields(told)})
    for same in (copy.copy, dataclasses.replace, lambda value: pickle.loads(pickle.dumps(value))):
        assert vars(same(judge("cat"))) == vars(built)
    assert (judge("cat"), hash(judge("cat")), repr(judge("cat"))) == (
        built,
        hash(built),
        repr(built),
    )
    with pytest.raises(dataclasses.FrozenInstanceError):
        told.message = "CAT is allowed"


def test_a_call_is_close_only_if_a_house_word_would_reverse_it(english):
    for word in ("paris", "tesla", "calender", "lew"):
        for options in ({}, {"table": "x"}, {"rules": Rules(min_length=6)}):
            verdict = judge(word, **options)
            opposite = english.with_words(**{"ban" if verdict else "allow": [word]})
            reversed_ = judge(word, lexicon=opposite, **options).valid != verdict.valid
            assert verdict.close_call == reversed_


@pytest.mark.parametrize("vocabulary", Vocabulary)
def test_a_table_keeps_to_its_dictionary(english, vocabulary):
    views = {each: english.restricted(vocabulary=each) for each in Vocabulary}
    for word in english.find("she", min_length=4):
        verdict = judge(word, vocabulary=vocabulary, rules=Rules(vocabulary="basic"))
        assert verdict.reason == (None if word in views[vocabulary] else "obscure")
        assert verdict.vocabulary == next(each for each in views if word in views[each])
        assert (verdict.is_word, verdict.rules.vocabulary) == (True, vocabulary)


def test_house_words_and_second_opinions_win_over_the_vocabulary(english):
    desk = Rules(vocabulary="large")
    assert "only the largest dictionaries" in judge("sheeves", rules=desk).detail
    assert judge("sheeves", rules=desk, lexicon=english.with_words(allow=["sheeves"]))
    assert judge("sheeves", rules=desk, second_opinions=[Lexicon.from_words(["sheeves"])])
    assert not judge("sheeves", rules=desk, second_opinions=[english])
    assert judge("paris").vocabulary is None


@pytest.mark.parametrize(
    "options",
    [
        *({"vocabulary": "huge"}, {"vocabulary": 3}, {"table": 0}, {"rules": {}}),
        *({"lexicon": "english"}, {"second_opinions": ["en_GB"]}),
    ],
)
def test_a_wrong_argument_is_an_input_error(options):
    with pytest.raises(InputError):
        judge("sheevish", **options)


def test_close_calls_are_flagged_on_both_sides():
    verdicts = [judge(word) for word in ("paris", "roadmap", "monday", "sheep")]
    assert [(v.valid, v.close_call) for v in verdicts] == [
        *((False, True), (True, True), (False, False), (True, False))
    ]


def test_an_offensive_word_is_ruled_on_like_any_other(english):
    word = min(set(english.find("b")) - set(english.restricted(offensive=False).find("b")))
    assert (judge(word).valid, judge(word).offensive) == (True, True)


def test_a_squeeze_is_pointed_out_but_must_be_made():
    verdict = judge("monkey", table="M O N E", rules=Rules(seasonings={"squeezed-in"}))
    assert (verdict.reason, verdict.is_word) == ("does-not-fit", True)
    assert "K slid in between MON and E" in verdict.message


def test_house_words_say_that_they_decided(english):
    house = english.with_words(allow=["Paris"], ban=["jnana"])
    verdicts = [judge(word, lexicon=house) for word in ("paris", "jnana", "sheep")]
    assert [(v.reason, v.lexicon, "house" in v.message) for v in verdicts] == [
        *((None, "house words", True), ("banned", "house words", True), (None, "english", False))
    ]


def test_an_empty_lexicon_is_not_taken_for_no_lexicon():
    assert judge("sheep", lexicon=Lexicon.from_words([])).reason == "unknown"


@given(word_sets, st.data(), letters, word_rules)
def test_length_then_dictionary_then_fit(listed, data, table, rules):
    word = data.draw(words | st.sampled_from(sorted(listed)))
    faults = {
        "too-short": len(word) < rules.min_length,
        "unknown": word not in listed,
        "does-not-fit": not fits(table, word, mode_of(rules)),
        "already-complete": table == word and "completus" not in rules.seasonings,
    }
    verdict = judge(word, table=table, rules=rules, lexicon=Lexicon.from_words(listed))
    assert verdict.reason == next((reason for reason, fault in faults.items() if fault), None)
    assert verdict.is_word == (word in listed)


@given(st.text(st.characters()))
def test_any_string_gets_a_printable_verdict(typed):
    assert judge(typed).message.isprintable()


@pytest.mark.parametrize(
    "options",
    [
        {"min_length": 1},
        {"min_length": "4"},
        {"super_kiitos": "no"},
        {"seasonings": "completus"},
        {"seasonings": ["salt"]},
        {"full": True, "min_length": 3},
        {"rounds": 0},
        {"deck": "A5 B2"},
    ],
)
def test_rules_are_validated(options):
    with pytest.raises(InputError):
        Rules(**options)


def test_rules_freeze_what_they_are_given():
    chosen = ["flip"]
    rules = Rules(seasonings=chosen)
    chosen.append("seconds")
    assert {rules} == {Rules(seasonings={"flip"})}


@pytest.mark.parametrize("text", ["", "A30", "A5 B-2", "A5 12", "A999999999 B1", "AB5 C2", "A5 *2"])
def test_a_bad_deck_is_refused(text):
    with pytest.raises(InputError):
        Deck.parse(text)


def test_the_standard_deck():
    deck = Rules().deck
    assert (len(deck.cards), "q" in deck.cards, Deck.parse(str(deck))) == (72, False, deck)
