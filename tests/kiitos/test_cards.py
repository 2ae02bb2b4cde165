from collections import Counter

import pytest

from kiitos import Deck, InputError, Lexicon, Rules, hint
from kiitos.cards import STANDARD_DECK
from support.shell import FORMATS

FINNISH = ["kiitos", "pöytä", "sää", "talo", "kissa", "järvi", "metsä"]


def deck_of(lexicon):
    return Rules().for_lexicon(lexicon).deck


def test_the_standard_deck_is_the_one_in_the_box():
    assert str(STANDARD_DECK) == (
        "A5 B2 C3 D3 E8 F2 G2 H2 I6 J1 K1 L3 M2 N4 O5 P2 R5 S5 T4 U2 V1 W1 X1 Y1 Z1"
    )


def test_english_words_are_played_with_the_standard_deck(english):
    assert deck_of(english) == deck_of(Lexicon.from_words(["café", "sheep"])) == STANDARD_DECK


def test_other_words_bring_72_cards_in_proportion_to_their_letters():
    deck, uses = deck_of(Lexicon.from_words(FINNISH)), Counter("".join(FINNISH))
    assert (len(deck.cards), set(deck.cards)) == (72, set(uses))
    assert all(abs(deck.counts[x] - 72 * uses[x] / uses.total()) < 1 for x in uses)


def test_a_lexicon_of_version_1_gets_a_deck():
    deck = deck_of(Lexicon.open(FORMATS / "lexicon-1.kiitos"))
    assert (len(deck.cards), deck.spells("sää")) == (72, True)


def test_a_given_deck_stays_if_the_words_can_be_played_with_it(english):
    rules = Rules(deck=Deck.parse("A9 E9 S9 T9 Ä9"))
    assert rules.for_lexicon(Lexicon.from_words(FINNISH)) == rules
    with pytest.raises(InputError, match="the card Ä"):
        rules.for_lexicon(english)
    with pytest.raises(InputError, match="any of the deck's letters"):
        rules.for_lexicon(Lexicon.from_words(["жизнь"]))


@pytest.mark.parametrize("cards", ["iiıkk", "ıık", "iik", "ßss", "σσα", "ΐι"])
def test_a_deck_is_read_back_as_it_is_printed(cards):
    assert Deck.parse(str(Deck(cards))) == Deck(cards)


@pytest.mark.parametrize("make", [Deck, Deck.parse, STANDARD_DECK.spells])
@pytest.mark.parametrize("value", [None, 72, ["a", "b"], b"ab"])
def test_a_wrong_type_is_an_input_error(make, value):
    with pytest.raises(InputError, match="takes a string"):
        make(value)


def test_the_offensive_marks_hold_in_an_english_list_and_in_no_other():
    def targets(*words):
        return [move.target for move in hint("sl", lexicon=Lexicon.from_words(words)).moves]

    assert targets("slut", "slow", "sheep", "café") == ["slow"]
    assert targets("slut", "början", "kärlek") == ["slut"]
