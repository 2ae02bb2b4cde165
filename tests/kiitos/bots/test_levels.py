from collections import Counter
from random import Random
from statistics import fmean

import pytest

from kiitos import Deck, Lexicon, Rules, judge
from kiitos.bots import make_bot, play_game, simulate
from kiitos.bots.levels import LEVELS
from kiitos.game import Discard, Flip, Follow, Game, Host, Lead, PickUp, Record, RuleCard, events
from support.games import Stacked, random_rules
from support.shell import FORMATS

LADDER = ["easy", "normal", "hard"]


def named(game):
    return [event for event in game.events if isinstance(event, events.Named)]


@pytest.mark.parametrize("seed", range(8))
def test_every_level_plays_any_rules_politely(english, seed):
    rng = Random(seed)
    levels = [sorted(LEVELS)[seed % len(LEVELS)], *rng.sample(LADDER, rng.randint(1, 3))]
    words = english.with_words(ban=["sheep", "rest", "east"])
    vocabulary = rng.choice(["basic", "common", "all"])
    rules = random_rules(rng).updated({"rounds": 1, "vocabulary": vocabulary})
    bots = [make_bot(level, words) for level in levels]
    game = play_game(bots, seed=seed, rules=rules, lexicon=words)
    for event in named(game):
        verdict = judge(event.target, rules=Rules(min_length=2), lexicon=words)
        assert not verdict.offensive
        if verdict:
            assert event.target in words.restricted(vocabulary=vocabulary)
        else:
            assert verdict.reason == "unknown"
            assert levels[event.player] in ("normal", "hard")
    assert all(isinstance(action, Lead) for (step, _), action in game.history if step == "lead")


@pytest.mark.parametrize("level", LEVELS)
def test_a_leader_leads_though_every_word_would_lose(level):
    """No card can finish ZQQQ, and the opponent's Q would leave the leader to pick up two."""
    view = Stacked("", "q", spare=1).view(0)
    assert make_bot(level, Lexicon.from_words(["zqqq"])).act(view, Random(0)) == Lead("zqqq", "z")


@pytest.mark.parametrize("level", LADDER)
@pytest.mark.parametrize("seasonings", [[], ["flip"]])
def test_a_leader_reaches_beyond_its_own_words(english, level, seasonings):
    ban = english.restricted(vocabulary="common").find("x")
    view = Stacked("x" * 8, "", seasonings=seasonings).view(0)
    lead = make_bot(level, english.with_words(ban=ban)).act(view, Random(0))
    assert lead.target in set(english.find("x")) - set(ban)


@pytest.mark.parametrize("level", LEVELS)
def test_a_leader_gives_up_only_when_the_dictionary_has_no_word(level):
    bot = make_bot(level, Lexicon.from_words(["fern"]))
    assert bot.act(Stacked("", "").view(0), Random(0)) == Discard("z")
    assert bot.act(Stacked("", "", seasonings=["flip"]).view(0), Random(0)) == PickUp()


def test_an_old_record_with_a_discarded_lead_replays():
    game = Record.read(FORMATS / "game-1.jsonl").game()
    assert any(step == "lead" and isinstance(a, Discard) for (step, _), a in game.history)
    assert game.winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_with_a_tiny_lexicon_in_another_language(level):
    words, rules = Lexicon.from_words(["sääs", "säde"]), Rules(deck=Deck.parse("S9 Ä9 D4 E4"))
    game = play_game([make_bot(level, words)] * 2, seed=1, rules=rules, lexicon=words)
    assert {event.target for event in named(game)} == {"sääs", "säde"}


@pytest.mark.parametrize("level", LADDER)
def test_a_new_bot_goes_on_as_the_old_one_would(level):
    game, host, old = Game(2, Rules(rounds=1)), Host(1), make_bot(level)

    def decide(seat):
        view, moves = game.view(seat), len(game.history)
        action = old.act(view, Random(moves))
        assert make_bot(level).act(view, Random(moves)) == action
        return action

    list(host.run(game, decide))
    assert game.winners


@pytest.mark.parametrize("level", LADDER)
def test_words_vary_within_a_game_and_between_games(level):
    games = [play_game([make_bot(level)] * 2, seed=seed) for seed in range(4)]
    uses = Counter(event.target for game in games for event in named(game))
    assert max(uses.values()) <= 4
    assert len(uses) > 0.8 * uses.total()


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_thinking_bot_doubles_when_ahead(level):
    game = Stacked("bb", "bb", full=True).play(Lead("bbbb", "b"), *[Follow("b")] * 3)
    assert make_bot(level).act(game.view(0), Random(0)) == Flip(RuleCard.SCORING)


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [("normal", "easy", 30), ("hard", "normal", 40), ("expert", "hard", 2)],
)
@pytest.mark.slow
def test_each_level_outscores_the_one_below(stronger, weaker, games):
    results = simulate([stronger, weaker], games=games, seed=1, rules=Rules(rounds=1)).results
    assert fmean(result.scores[0] - result.scores[1] for result in results) > 2


@pytest.mark.slow
def test_easy_stays_below_normal_on_a_list_with_no_frequencies(english):
    words = Lexicon.from_words(english.restricted(vocabulary="basic"))
    match = simulate(["normal", "easy"], games=10, seed=1, lexicon=words)
    assert match.players[0].win_rate >= 0.7
