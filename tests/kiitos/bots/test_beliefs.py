from collections import Counter
from itertools import combinations
from math import exp
from random import Random

import pytest

from kiitos.bots.search.beliefs import beliefs, sample_hands
from kiitos.bots.search.clues import Kind, Sign, clues, promises, trust
from kiitos.bots.search.fitted import fitted
from kiitos.bots.search.reading import Reading
from kiitos.cards import HAND_SIZE, without
from kiitos.game import Challenge, Change, Follow, Lead, PickUp, events
from kiitos_lexicon.modes import Mode
from support.games import Stacked, random_steps

SIGNS = fitted(2, Mode.PREFIX).signs


def allows(belief, hand):
    """Whether some way of dealing the hand's cards to the belief's cards agrees with it."""
    rest = without(hand, belief.shown)
    if len(rest) != len(belief.unknown) or len(hand) != len(rest) + len(belief.shown):
        return False
    held = {}

    def place(at, tried):
        for slot, ruled_out in enumerate(belief.unknown):
            if rest[at] not in ruled_out and slot not in tried:
                tried.add(slot)
                if slot not in held or place(held[slot], tried):
                    held[slot] = at
                    return True
        return False

    return all(place(at, set()) for at in range(len(rest)))


@pytest.mark.parametrize("seed", range(25))
def test_beliefs_never_rule_out_the_truth(english, seed):
    for game in random_steps(seed, english):
        if game.decision and game.decision.step in ("lead", "turn"):
            view = game.view(game.decision.player)
            assert all(map(allows, beliefs(view), game.cards.hands))
            (sample,) = sample_hands(view, 1, Random(seed))
            assert not Counter("".join(sample)) - Counter(view.unseen + view.hand)
            assert game.players > 2 or all(map(allows, beliefs(view), sample))


def test_a_lack_outlives_the_word_but_not_for_cards_drawn_since():
    game = Stacked("s", "t", top="hhhh").play(Lead("sheep", "s"), Change("step", "t"), PickUp())
    counts = {hands[1].count("h") for hands in sample_hands(game.view(0), 300, Random(0))}
    assert counts == {0, 1}


def test_a_caught_bluff_shows_its_card():
    game = Stacked("s", "v").play(Lead("sheep", "s"), Change("svvv", "v"), Challenge())
    assert all("v" in hands[1] for hands in sample_hands(game.view(0), 50, Random(0)))


def read(game, seat, lexicon):
    view = game.view(0)
    return Reading(view.unseen, clues(view, lexicon)[seat], SIGNS)


def share(hands, cards):
    return sum(hand.count(cards[0]) >= len(cards) for hand in hands) / len(hands)


@pytest.mark.parametrize("seed", range(10))
def test_a_reading_never_rules_out_the_truth(english, seed):
    for game in random_steps(seed, english):
        if game.decision == ("turn", 0) and len(game.history) % 3 == 0:
            reading, truth = read(game, 1, english), game.cards.hands[1]
            chances = reading.chances()
            assert all(chances[card * truth.count(card)] > 0 for card in truth)
            for hand in reading.sample(3, Random(seed)):
                assert len(hand) == len(truth)
                assert not Counter(hand) - Counter(game.view(0).unseen)


def test_sampled_hands_agree_with_weighing_every_hand():
    unseen = "aaabbcdeeeefghhiijkl"
    told = [
        events.CouldNotFollow(1, "d"),
        Sign(Kind.FIRST, "c"),
        Sign(Kind.SECOND, "ee"),
    ]
    weights = Counter()
    for hand in map("".join, combinations(unseen.replace("d", ""), HAND_SIZE)):
        weights[hand] += exp(2 * ("c" in hand) + ("ee" in hand))
    hands = Reading(unseen, told, {"first": 2, "second": 1}).sample(4000, Random(0))
    for cards in ("a", "aa", "b", "c", "d", "e", "ee", "g"):
        exact = sum(weight for hand, weight in weights.items() if cards in hand) / weights.total()
        assert share(hands, cards) == pytest.approx(exact, abs=0.025)


def test_a_named_target_suggests_the_letters_that_fall_to_its_setter(english):
    game = Stacked("s", "t", top="aeiou" * 2).play(Lead("sheep", "s"), Change("stoic", "t"))
    chances = read(game, 1, english).chances()
    assert chances["i"] > 0.8 > 0.4 > chances["u"] > chances["o"]


def test_evidence_from_an_earlier_word_still_counts(english):
    game = Stacked("s", "t", top="xx" + "aeiou" * 2)
    game.play(Lead("sheep", "s"), Change("stoic", "t"), PickUp())
    chances = read(game, 1, english).chances()
    assert chances["i"] > 0.8 > 0.4 > chances["u"]


def test_a_pick_up_suggests_no_card_to_change_with(english):
    game = Stacked("s", "", top="x" + "tb" * 3).play(Lead("sheep", "s"), PickUp())
    signs = [clue for clue in clues(game.view(0), english)[1] if isinstance(clue, Sign)]
    unused = {sign.cards for sign in signs if sign.kind is Kind.UNUSED}
    assert "t" in unused
    assert "x" not in unused


@pytest.mark.parametrize(("players", "cards"), [(2, ["r", "l", "e"]), (3, ["a", "e"])])
def test_a_setters_share_of_a_word_goes_by_turns(players, cards):
    signs = promises("p", "parallel", players, Mode.PREFIX)
    assert [sign.cards for sign in signs if sign.kind is not Kind.ASKED] == cards


def test_a_setter_who_cannot_follow_their_own_targets_is_not_believed():
    honest, liar = Stacked("sss", "hhh", top="e" * 20), Stacked("sss", "hhh", top="h" * 20)
    honest.play(*[Lead("shsq", "s"), Follow("h"), Follow("s"), PickUp()])
    liar.play(*[Lead("sheep", "s"), Follow("h"), PickUp()] * 3)
    assert trust(honest.events, 2) == pytest.approx([1, 1])
    assert trust(liar.events, 2) == pytest.approx([0, 1])
