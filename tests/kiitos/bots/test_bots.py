from collections import Counter
from random import Random

import pytest

from kiitos import Deck, Lexicon, Rules, hint
from kiitos.bots import best_hint, make_bot
from kiitos.bots.beliefs import beliefs, sample_hands
from kiitos.bots.review import review_game
from kiitos.bots.wordbook import Wordbook
from kiitos.cards import without
from kiitos.game import Challenge, Change, Follow, Lead, Pass, PickUp
from support.games import Stacked, random_rules, random_steps
from support.shell import answer, refusal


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


@pytest.mark.parametrize("seed", range(8))
def test_the_wordbook_shortcuts_agree_with_plain_hints(english, seed):
    rules = random_rules(Random(seed))
    book = Wordbook(english.restricted(offensive=False), rules)
    for word in ("halcyon", "monkeys", "worldly"):
        for table in (word[:size] for size in range(3, len(word))):
            assert {play.table for play in book.onward(table)} == {
                move.table for move in hint(table, rules=rules).moves
            }


def test_the_expert_picks_up_early_when_playing_on_costs_more():
    words = Lexicon.from_words(["abzzq", "ayyy"])
    game = Stacked("a", "b").play(Lead("ayyy", "a")).let_stand()
    # B for ABZZQ forces two Zs. Seat 0 is then stuck, so that is a trap worth setting.
    assert make_bot("expert", words).act(game.view(1), Random(0)) == Change("abzzq", "b", 1)
    words = Lexicon.from_words(["abzq", "ayyy"])
    assert make_bot("expert", words).act(game.view(1), Random(0)) == PickUp()


@pytest.mark.parametrize(("target", "choice"), [("bbbzq", Pass()), ("bbbq", Follow("b", 2))])
def test_the_expert_lays_a_second_card_only_when_it_pays(target, choice):
    game = Stacked("b", "bb", spare=1, seasonings={"seconds"}).play(Lead(target, "b"), Follow("b"))
    assert make_bot("expert", Lexicon.from_words([target])).act(game.view(1), Random(0)) == choice


def test_expected_points_agree_with_counting_every_hand():
    """The opponent holds 7 of the 9 unseen cards, and scores for us only with the one T."""
    rules = Rules(deck=Deck.parse("S1 E1 A1 T1 X8"))
    found = best_hint(
        "se", hand="a", rules=rules, lexicon=Lexicon.from_words(["seat", "sexy"]), lacks=""
    )
    assert found.moves[0].expected_points == pytest.approx(7 / 9 * 4 + 2 / 9 * 3, abs=0.05)
    assert found.declining_points == -2


def test_best_hints_are_the_plain_moves_ranked():
    position = "hint", "sh", "--hand", "aeelnrst"
    moves = answer(*position, "--best", "--players", 3, "--seen", "eee", "--lacks", "aeiou")[
        "moves"
    ]
    points = [round(move["expected_points"], 1) for move in moves]
    assert points == sorted(points, reverse=True)
    assert {move["table"] for move in moves} == {
        move["table"] for move in answer(*position)["moves"]
    }
    assert all("probably" in move["reason"] for move in moves)
    assert "hand" in refusal("hint", "sh", "--best")


def test_a_reason_agrees_with_itself():
    moves = answer("hint", "sh", "--hand", "aeelnrst", "--best")["moves"]
    stuck_at_once = [move["reason"].endswith(f" {move['table'].upper()}") for move in moves]
    assert stuck_at_once == ["lacks" in move["reason"] for move in moves]


def test_review_finds_a_needless_pick_up_and_a_bluff(english):
    game = Stacked("sv", "h", top="aeiost" * 4)
    game.play(Lead("shzzz", "s"), Follow("h"), Follow("z"), Follow("z"), Follow("z"))
    game.play(Lead("vast", "v"), PickUp())
    review = review_game(game, english)
    assert [(bluff.player, bluff.word) for bluff in review.bluffs] == [(0, "shzzz")]
    game = Stacked("se", "ht", top="aeiost" * 4).play(
        Lead("shell", "s"), *map(Follow, "he"), PickUp()
    )
    assert [m.played for m in review_game(game, english).mistakes if m.player == 1] == ["pick up"]
