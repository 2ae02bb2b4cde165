from itertools import product
from random import Random

import pytest

from kiitos import Lexicon, judge
from kiitos.bots import make_bot, play_game
from kiitos.bots.coining import Spelling
from kiitos.bots.doubts import bluff
from kiitos.bots.levels import LEVELS
from kiitos.bots.plain import ShortestBot
from kiitos.game import Challenge, Change, Follow, Lead, Pass, events
from support.games import Stacked

LADDER = ["easy", "normal", "hard"]


def challenge_rate(level, game, lexicon=None):
    bot, view = make_bot(level, lexicon), game.view(game.decision.player)
    return sum(bot.act(view, Random(n)) == Challenge() for n in range(100)) / 100


def led(word, **rules):
    return Stacked(word[0], "", **rules).play(Lead(word, word[0]))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("word", ["zinc", "iris", "halcyon", "selfie", "tesla", "zorp", "xoana"])
def test_no_bot_challenges_a_word_that_any_adult_knows(english, level, word):
    """The last two are house words, and the setter has been caught before."""
    game = Stacked(word[0], "").play(Lead("zqqq", "z"), Challenge(), Lead(word, word[0]))
    assert challenge_rate(level, game, english.with_words(allow=["zorp", "xoana"])) == 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("word", ["monday", "dont", "sheep"])
def test_every_bot_challenges_what_is_plainly_refused(english, level, word):
    assert challenge_rate(level, led(word), english.with_words(ban=["sheep"])) == 1


def test_the_expert_knows_the_tables_dictionary():
    assert challenge_rate("expert", led("sheeves")) == 0
    assert challenge_rate("expert", led("sheevish")) == 1
    assert challenge_rate("expert", led("sheeves", vocabulary="large")) == 1
    assert challenge_rate("expert", led("halcyon", vocabulary="large")) == 0


@pytest.mark.parametrize("level", LADDER)
def test_a_stranger_word_is_challenged_more(level):
    assert 0 < challenge_rate(level, led("dangent")) < 0.5
    assert challenge_rate(level, led("sxqvt")) > 0.9


def test_a_word_is_challenged_more_when_more_is_at_stake():
    def changed(**rules):
        game = Stacked("dne", "ag", **rules)
        return game.play(Lead("dangle", "d"), *map(Follow, "ang"), Change("dangent", "e"))

    early, late, doubled = led("dangent"), changed(), changed(double=True)
    rates = [challenge_rate("normal", game) for game in (early, late, doubled)]
    assert rates[0] < rates[1] < rates[2]


def test_a_bot_remembers_who_was_caught_and_who_was_right():
    def rate(*before):
        return challenge_rate("normal", Stacked("dn", "a").play(*before, Change("dangent", "n")))

    stranger = rate(Lead("daft", "d"), Follow("a"))
    assert rate(Lead("dqqq", "d"), Challenge(), Lead("daft", "d"), Follow("a")) > stranger
    assert rate(Lead("daft", "d"), Challenge(), Follow("a")) < stranger
    others_catch = Lead("dxxx", "d"), Change("daqq", "a"), Challenge(), Change("daft", "a")
    assert rate(*others_catch) == stranger


def test_a_bot_of_ones_own_decides_its_challenges():
    class Trusting(ShortestBot):
        def challenges(self, target, rng):
            return False

    assert Trusting(Lexicon.default()).act(led("sxqvt").view(1), Random(0)) == Pass()


def test_bluffs_begin_and_end_like_real_words(english):
    games = [play_game([make_bot("normal"), make_bot("hard")], seed=seed) for seed in range(4)]
    named = [event for game in games for event in game.events if isinstance(event, events.Named)]
    bluffs = [event for event in named if not judge(event.target)]
    assert {event.player for event in bluffs} == {0, 1}
    common = list(english.restricted(vocabulary="common"))
    for word in (event.target for event in bluffs):
        assert any(real.startswith(word[:3]) for real in common)
        assert any(real.endswith(word[-3:]) for real in common)
        assert not any(word in real for real in common)


@pytest.mark.parametrize(("start", "piece"), [("xecu", "xecuted"), ("ilro", "ilroads")])
def test_a_piece_of_a_word_is_no_bluff(english, start, piece):
    spelling = Spelling(english.restricted(vocabulary="common"))
    assert spelling.support(piece) == 0
    assert spelling.inventions(start) == []


def test_a_bluff_never_suggests_an_offensive_word(english):
    for table, card in ["fuc", "k"], ["shi", "t"], ["wan", "k"], ["jewe", "r"]:
        view = led("zzzz").view(1)._replace(table=table, hand=card)
        assert [bluff(view, english, Random(n)) for n in range(5)] == [None] * 5


def test_bluffs_follow_the_spelling_of_the_lexicon():
    syllables = [consonant + vowel for consonant in "klst" for vowel in "aä"]
    words = {"".join(word) for word in product(syllables, repeat=3)}
    lexicon = Lexicon.from_words(word for word in words if not word.startswith("käsä"))
    view = led("zzzz").view(1)._replace(table="käs", hand="ä")
    bluffs = [found[1] for n in range(10) if (found := bluff(view, lexicon, Random(n)))]
    assert bluffs
    assert all(word in words and word not in lexicon for word in bluffs)
