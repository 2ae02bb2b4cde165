from dataclasses import replace
from random import Random

import pytest

from kiitos import Lexicon, RuleError, Rules, hint
from kiitos.bots import advise, make_bot, wordbook
from kiitos.bots.advice import consider, described
from kiitos.bots.levels import LEVELS
from kiitos.bots.search.fitted import fitted
from kiitos.bots.search.valuation import Fate, Valuation
from kiitos.bots.thinking import ExpertBot
from kiitos.bots.wordbook import Wordbook
from kiitos.game import Change, Deal, Follow, Game, Lead, Pass, PickUp
from kiitos.placement import continuations
from kiitos_lexicon.modes import Mode
from support.games import Stacked, random_rules, random_steps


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


@pytest.mark.parametrize("seed", range(6))
def test_the_wordbooks_steps_are_those_of_every_word(english, seed):
    rules = random_rules(Random(seed))
    words = english.restricted(vocabulary="basic")
    book = Wordbook(words, rules)
    for table in ("wor", "worl", "monk", "ing"):
        fitting = words.find(table, rules.mode, min_length=rules.min_length)
        made = {p.table for word in fitting for p in continuations(table, word, rules.mode)}
        in_deck = {each for each in made if "q" not in each}
        steps = {step[1]: step[2] for step in book.steps(table) if step[0] != "q"}
        assert steps == {each: each in fitting for each in in_deck}


def test_all_wordbooks_share_one_bounded_memory(english, monkeypatch):
    monkeypatch.setattr(wordbook, "_MOST_REMEMBERED", 50)
    for length in range(2, 8):
        book = Wordbook(english, Rules(min_length=length))
        for table in english.find("sh", limit=40):
            assert list(book.targets(table[:4])[:3]) == shortest(english, table[:4], length)
            assert len(wordbook._memory) <= 50


def shortest(lexicon, table, length):
    words = lexicon.find(table, min_length=max(length, len(table) + 1))
    return sorted(words, key=lambda word: (len(word), word))[:3]


def replayed(game, deal):
    """The same moves on another deal, with each player's own knowledge after each."""
    other, known = Game(game.players, game.rules), []
    for _, action in game.history:
        other.apply(Deal(deal) if isinstance(action, Deal) else action)
        cards = other.cards
        known.append([(*own, other.word) for own in zip(cards.hands, cards.face_down, strict=True)])
    return other, known


def twin(game, rng):
    """A game that differs in the other hands, and in nothing that the mover has seen."""
    seat = game.decision.player
    (deal,) = (action.cards for _, action in game.history if isinstance(action, Deal))
    other, known = replayed(game, deal)
    for _ in range(60):
        cards, one, two = list(deal), rng.randrange(len(deal)), rng.randrange(len(deal))
        cards[one], cards[two] = cards[two], cards[one]
        try:
            tried, learnt = replayed(game, "".join(cards))
        except RuleError:
            continue
        if [each[seat] for each in learnt] == [each[seat] for each in known]:
            other, deal = tried, "".join(cards)
    return other


@pytest.mark.parametrize("seed", range(5))
def test_no_decision_depends_on_a_hidden_card(english, seed):
    for game in random_steps(seed, english):
        step, seat = game.decision
        if len(game.history) > 25 and step in ("lead", "turn") and not game.view(seat).follows:
            break
    other = twin(game, Random(seed))
    assert other.cards.hands != game.cards.hands
    for level in LEVELS:
        one, two = (make_bot(level).act(each.view(seat), Random(1)) for each in (game, other))
        assert one == two
    assert advise(game.view(seat), english) == advise(other.view(seat), english)


def test_the_expert_asks_for_the_letter_that_a_target_gave_away():
    """Only the letter that falls to seat 1 in their own target tells I from U."""
    words = Lexicon.from_words(["staid", "staub", "stpiz", "stpuz", "sheep"])
    for target, answer in [("staid", "stpiz"), ("staub", "stpuz")]:
        game = Stacked("sp", "t", top="iu").play(Lead("sheep", "s"), Change(target, "t"))
        assert make_bot("expert", words).act(game.let_stand().view(0), Random(0)).target == answer


def test_the_last_lead_is_worth_most_and_none_follows_the_round():
    def scoring_four(seen):
        view = Stacked("aeinorst", "").view(0)._replace(deck_size=56 - seen, hand_sizes=(8, 8))
        return Valuation(view, fitted(2, Mode.PREFIX)).worth(Fate.SCORES, 0, 4)

    assert scoring_four(51) > scoring_four(0) + 1
    assert scoring_four(53) == 4


@pytest.mark.parametrize("flip", [(), ("flip",)])
def test_a_leader_names_a_word_however_bad(flip):
    words = Lexicon.from_words(["abbbq"])
    view = Stacked("abb", "bb", top="a", seasonings=flip).view(0)
    assert isinstance(ExpertBot(words).play(view, Random(0)), Lead)
    assert advise(view, words).declining_points is None


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("table", ["n", "anti", ""])
def test_a_search_is_bounded_whatever_the_target(english, players, table):
    rules = Rules(seasonings={"open-squeeze", "seconds"})
    target = "antidisestablishmentarianism" if table else ""
    view = described(table, "aeiorstl", target, rules, players, players - 1, seen="", lacks="")
    search, options = consider(view, english)
    assert options
    assert search.ahead.work < 25_000


def test_the_expert_keeps_to_the_tables_dictionary(english):
    view = Stacked("xyjkvw", "").view(0)
    rules = replace(view.rules, vocabulary="basic")
    view = view._replace(rule_cards=view.rule_cards._replace(showing=rules))
    basic = english.restricted(vocabulary="basic")
    assert make_bot("expert").act(view, Random(0)).target in basic
    assert all(move.target in basic for move in advise(view, english, vocabulary="all").moves)
