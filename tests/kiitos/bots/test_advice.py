from itertools import pairwise

import pytest

from kiitos import Deck, InputError, Lexicon, Rules, hint
from kiitos.bots import advise, best_hint, review_game
from kiitos.game import Change, Follow, Lead, PickUp
from support.games import Stacked
from support.shell import answer, kiitos, refusal

POSITIONS = [("ba", "hnenrikd"), ("", "xzaeonrt"), ("sh", "aeelnrst"), ("c", "zyotnuie")]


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
    stuck_at_once = [move["reason"].endswith(f" {move['table'].upper()}.") for move in moves]
    assert stuck_at_once == ["hold no" in move["reason"] for move in moves]


@pytest.mark.parametrize(("table", "hand"), POSITIONS)
def test_a_word_is_obscure_only_for_a_move_with_no_other(table, hand):
    moves = best_hint(table, hand=hand).moves
    familiar = {move.table for move in hint(table, hand=hand, vocabulary="large").moves}
    assert {move.table for move in moves} == {move.table for move in hint(table, hand=hand).moves}
    for move in moves:
        assert (move.suggestions[0].vocabulary == "all") == (move.table not in familiar)


def test_of_equally_good_moves_the_more_familiar_comes_first():
    ties = 0
    for table, hand in POSITIONS:
        for one, next_one in pairwise(best_hint(table, hand=hand, vocabulary="all").moves):
            if round(one.expected_points, 1) == round(next_one.expected_points, 1):
                assert next_one.suggestions[0].vocabulary.holds(one.suggestions[0].vocabulary)
                ties += 1
    assert ties


def test_all_words_are_there_for_the_asking():
    moves = answer("hint", "--hand", "xzaeonrt", "--best", "--vocabulary", "all")["moves"]
    large = Lexicon.default().restricted(vocabulary="large")
    assert any(move["target"] not in large for move in moves)


@pytest.mark.parametrize(("table", "hand"), POSITIONS)
def test_more_words_never_give_a_worse_best_move(table, hand):
    best = None
    for vocabulary in ("basic", "common", "large", "all"):
        points = best_hint(table, hand=hand, vocabulary=vocabulary).moves[0].expected_points
        assert best is None or points > best - 0.2
        best = points


def test_advice_says_what_the_opponents_target_suggests():
    told = best_hint("s", hand="aeiltrn", target="shock").moves[0].reason
    assert "Naming SHOCK suggests that they hold O" in told
    own = best_hint("s", hand="aeiltrn", target="shock", own_target=True).moves
    assert not any("suggests" in move.reason for move in own)


def test_with_no_hand_a_player_follows_only_if_they_can():
    found = answer("hint", "dim", "--target", "dimple")
    assert (found["action"], [move["card"] for move in found["moves"]]) == ("follow", ["p"])
    changes = {move["card"] for move in answer("hint", "dim")["moves"]}
    assert {move["card"] for move in found["otherwise"]} == changes - {"p"}
    shown = kiitos("hint", "dim", "--target", "dimple").stdout
    assert "Follow if you hold P" in shown
    assert "must" not in shown
    assert "Otherwise pick up" in kiitos("hint", "halcy", "--target", "halcyon").stdout


@pytest.mark.parametrize("target", ["fish", "fisz"])
def test_too_short_a_target_is_no_bluff(target):
    shown = kiitos("hint", "fi", "--hand", "s", "--target", target, "--min-length", 5).stdout
    assert "taken back" in shown
    assert "challenge" not in shown
    assert "follow" not in shown
    assert "challenge would succeed" in kiitos("hint", "fi", "--target", "fisz").stdout


@pytest.mark.parametrize(
    ("question", "note"),
    [
        ("sh --hand zzae", "it has 1 Z, and you gave 2 Z"),
        ("s --hand qae", "it has no Q"),
        ("k --hand ae --seen k", "it has 1 K"),
        ("sh --hand aeioulnrt", "A hand holds 8 cards"),
    ],
)
def test_cards_that_no_game_deals_get_a_note(question, note):
    found = answer("hint", *question.split(), "--best")
    assert found["moves"]
    assert note in " ".join(found["notes"])


def test_possible_cards_get_no_note():
    assert "notes" not in answer("hint", "sh", "--hand", "zae", "--best")


@pytest.mark.parametrize(
    "question",
    [
        {"hand": ""},
        {"hand": "a" * 100},
        {"hand": "ae", "lacks": "abcdefghijklmnopqrstuvwxyz"},
        {"hand": "ae", "seen": Rules().deck.cards, "players": 4},
        {"hand": "ae", "table": "antidisestablishmentar"},
    ],
)
def test_an_odd_question_is_still_answered(question):
    question = {"table": "sh", **question}
    plain = hint(question["table"], hand=question["hand"])
    assert {m.table for m in best_hint(**question).moves} == {m.table for m in plain.moves}


def test_wrong_types_are_refused(english):
    game = Stacked("s", "t")
    for call in (lambda: advise(game, english), lambda: review_game(game.view(0))):
        with pytest.raises(InputError):
            call()


def test_review_finds_a_bluff(english):
    game = Stacked("sv", "h", top="aeiost" * 4)
    game.play(Lead("shzzz", "s"), Follow("h"), Follow("z"), Follow("z"), Follow("z"))
    game.play(Lead("vast", "v"), PickUp())
    review = review_game(game, english)
    assert [(bluff.player, bluff.word) for bluff in review.bluffs] == [(0, "shzzz")]


def test_review_finds_a_needless_pick_up_and_offers_a_familiar_word():
    game = Stacked("sef", "hl", top="f" * 30, spare=0)
    game.play(Lead("sheep", "s"), *map(Follow, "he"), PickUp())
    (mistake,) = (m for m in review_game(game).mistakes if m.player == 1)
    assert mistake.played == "pick up"
    assert mistake.better.split()[-1] in Lexicon.default().restricted(vocabulary="large")


def test_review_does_not_fault_the_advised_move(english):
    game = Stacked("s", "taeolnri", top="aeiost" * 4).play(Lead("sheep", "s")).let_stand()
    best = advise(game.view(1), english).moves[0]
    game.play(Change(best.target, best.card))
    assert [m for m in review_game(game, english).mistakes if m.player == 1] == []


@pytest.mark.parametrize(("hand", "is_close"), [("aenrst", False), ("aeelnrst", True)])
def test_a_close_choice_is_said_to_be_one(hand, is_close):
    position = ("hint", "sh" if is_close else "dim", "--hand", hand, "--best", "--players", 3)
    first, second, *_ = (move["expected_points"] for move in answer(*position)["moves"])
    assert ("about equally good" in kiitos(*position).stdout) == (first - second < 0.5) == is_close
