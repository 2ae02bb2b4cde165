from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from random import Random

import pytest

from kiitos import Deck, Lexicon, Rules, hint, judge
from kiitos.bots import best_hint, make_bot, play_game, simulate
from kiitos.bots.beliefs import beliefs, sample_hands
from kiitos.bots.intervals import win_rate_interval
from kiitos.bots.levels import LEVELS
from kiitos.bots.review import review_game
from kiitos.bots.wordbook import Wordbook
from kiitos.cards import without
from kiitos.game import Challenge, Change, Flip, Follow, Lead, Pass, PickUp, Record, RuleCard
from kiitos.game.events import Challenged, Named
from support.games import Stacked, random_rules, random_steps
from support.shell import answer, kiitos, refusal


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


@pytest.mark.parametrize("seed", range(12))
def test_every_level_plays_any_rules_politely(english, seed):
    rng = Random(seed)
    levels = ["expert", *rng.sample(sorted(LEVELS), rng.randint(1, 3))]
    words = english.with_words(ban=["sheep", "rest", "east"])
    rules = Rules(**{k: v for k, v in vars(random_rules(rng)).items() if k != "rounds"}, rounds=1)
    game = play_game(
        [make_bot(level, words) for level in levels], seed=seed, rules=rules, lexicon=words
    )
    for event in game.events:
        if isinstance(event, Named):
            verdict = judge(event.target, rules=Rules(min_length=2), lexicon=words)
            assert not verdict.offensive
            assert verdict.reason != "banned"
            assert verdict or levels[event.player] == "normal"
    assert game.winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_with_a_tiny_lexicon_in_another_language(level):
    words, rules = Lexicon.from_words(["sääs", "säde"]), Rules(deck=Deck.parse("S9 Ä9 D4 E4"))
    assert play_game([make_bot(level, words)] * 2, seed=1, rules=rules, lexicon=words).winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_cannot_see_hidden_cards(level):
    games = Stacked("sthea", "ab", top="cd"), Stacked("sthea", "cd", top="ba")
    assert len({make_bot(level).act(game.view(0), Random(1)) for game in games}) == 1


@pytest.mark.parametrize("seed", range(8))
def test_the_wordbook_shortcuts_agree_with_plain_hints(english, seed):
    rules = random_rules(Random(seed))
    book = Wordbook(english.restricted(offensive=False), rules)
    for word in ("halcyon", "monkeys", "worldly"):
        for table in (word[:size] for size in range(3, len(word))):
            assert {play.table for play in book.onward(table)} == {
                move.table for move in hint(table, rules=rules).moves
            }


def challenge_rate(level, word):
    view = Stacked(word[0], "").play(Lead(word, word[0])).view(1)
    return sum(make_bot(level).act(view, Random(n)) == Challenge() for n in range(100)) / 100


def test_bots_challenge_by_their_own_vocabulary():
    assert challenge_rate("easy", "sheep") == challenge_rate("expert", "sheeves") == 0
    assert challenge_rate("easy", "halcyon") > 0.5
    assert challenge_rate("normal", "sxqvt") == challenge_rate("expert", "sheevish") == 1
    assert 0 < challenge_rate("normal", "sheevish") < 0.7


def test_normal_sometimes_bluffs():
    results = (play_game([make_bot("normal"), make_bot("shortest")], seed=n) for n in range(2))
    caught = [
        e for game in results for e in game.events if isinstance(e, Challenged) and not e.valid
    ]
    assert {event.setter for event in caught} == {0}


def test_the_expert_doubles_only_when_ahead():
    game = Stacked("bb", "bb", full=True).play(Lead("bbbb", "b"), *[Follow("b")] * 3)
    assert make_bot("expert").act(game.view(0), Random(0)) == Flip(RuleCard.SCORING)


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


def test_stronger_levels_win():
    for pair in [("expert", "shortest"), ("normal", "easy")]:
        assert simulate(pair, games=4, seed=1, rules=Rules(rounds=2)).players[0].win_rate == 1


def test_a_seed_repeats_whatever_the_jobs_or_the_hash_seed(tmp_path):
    line = "simulate --bots expert,normal,random --games 3 --rounds 1 --seed 5 --full --records"
    one = answer(*line.split(), "a", env={"PYTHONHASHSEED": "1"})
    other = answer(*line.split(), "b", "--jobs", 2, env={"PYTHONHASHSEED": "2"})
    records = [[path.read_text() for path in sorted((tmp_path / name).iterdir())] for name in "ab"]
    assert (one, records[0]) == (other, records[1])
    assert [player["bot"] for player in one["players"]] == ["expert", "normal", "random"]
    assert sum(player["win_rate"] for player in one["players"]) == pytest.approx(1)
    assert "already holds" in refusal(*line.split(), "a")


def test_seats_rotate_over_the_same_deals(tmp_path):
    with ThreadPoolExecutor(2) as pool:
        result = simulate(["shortest", "random"], games=2, executor=pool, records="games")
    records = [Record.read(path) for path in sorted((tmp_path / "games").iterdir())]
    assert [tuple(seat.bot for seat in r.seats) for r in records] == list(
        permutations(["shortest", "random"])
    )
    deals = [[action for (step, _), action in r.game().history if step == "deal"] for r in records]
    assert deals[0] == deals[1]
    assert (
        result.players[0].mean_score
        == (records[0].game().sheet.totals[0] + records[1].game().sheet.totals[1]) / 2
    )


def test_an_interval_counts_deals_when_their_games_agree():
    assert win_rate_interval([[1, 1]] * 8 + [[0, 0]] * 2) == pytest.approx((0.47, 0.95), abs=0.01)
    assert win_rate_interval([[1]] * 81 + [[0]] * 19) == pytest.approx((0.722, 0.875), abs=0.002)


@pytest.mark.parametrize("bots", ["easy", "easy,wizard", "easy," * 5])
def test_simulate_refuses_a_bad_table(bots):
    assert kiitos("simulate", "--bots", bots).returncode == 2
