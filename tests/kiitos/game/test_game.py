import os
from typing import get_args

import pytest

from kiitos import Deck, InputError, Rules
from kiitos.game import (
    Challenge,
    Change,
    ChooseLeader,
    Cut,
    Discard,
    Flip,
    Follow,
    Game,
    Lead,
    Pass,
    PickUp,
    RuleCard,
    TakeFifth,
)
from kiitos.game.events import Event
from kiitos.scoring import Piles, ScoreSheet
from support.games import Stacked, check_random_game


def facing(table, target, hand, **options):
    """A game in which the player to move faces this table and target, with this hand."""
    mover = len(table) % 2
    hands = [table[0::2], table[1::2]]
    hands[mover] += hand
    game = Stacked(*hands, **options).play(Lead(target, table[0]), *map(Follow, table[1:]))
    assert game.let_stand().decision == ("turn", mover)
    return game


class TestWorkedExamples:
    def test_following_is_compulsory(self):
        game = facing("d", "direct", "io")
        assert "lay your I" in game.refuses(Change("dome", "o"))
        assert "lay your I" in game.refuses(PickUp())
        assert game.play(Follow("i")).word.table == "di"

    def test_a_player_who_cannot_follow_may_change(self):
        assert facing("di", "direct", "m").play(Change("dimple", "m")).word == ("dim", "dimple", 0)

    @pytest.mark.parametrize("target", ["dimes", "dimension"])
    def test_a_change_must_not_complete_its_target(self, target):
        game = facing("dim", "dimple", "e")
        assert "already spells" in game.refuses(Change("dime", "e"))
        assert game.play(Change(target, "e")).word.table == "dime"

    def test_completus_scores_once_unchallenged(self):
        game = facing("dim", "dimple", "e", seasonings={"completus"}).play(Change("dime", "e"))
        assert game.decision == ("challenge", 0)
        assert game.let_stand().sheet.piles[1] == (4, 0)

    def test_the_setter_scores_whoever_lays_the_last_card(self):
        game = Stacked("s", "t", "e", "p")
        game.play(Lead("sheep", "s"), Change("step", "t"), Follow("e"), Follow("p"))
        assert (game.sheet.piles[1], game.decision) == ((4, 0), ("lead", 1))

    def test_a_player_with_nothing_picks_up_and_leads(self):
        game = facing("shee", "sheep", "").play(PickUp())
        assert (game.sheet.piles[0], game.decision) == ((0, 4), ("lead", 0))

    def test_challenging_a_real_word(self):
        game = facing("shee", "sheep", "v").play(Change("sheeves", "v"), Challenge())
        assert (game.sheet.piles, game.decision) == (((0, 0), (0, 1)), ("turn", 1))
        assert (game.word.table, game.sheet.challenge_cards) == ("sheev", 7)

    def test_a_caught_bluff_restores_the_position(self):
        game = facing("shee", "sheep", "v")
        before = game.word, game.cards.hands.copy(), game.decision
        game.play(Change("sheevish", "v"), Challenge())
        assert (game.word, game.cards.hands, game.decision) == before
        assert game.sheet.piles == ((0, 1), (0, 0))

    def test_bluff_takes_table(self):
        game = facing("shee", "sheep", "v", bluff_takes_table=True)
        game.play(Change("sheevish", "v"), Challenge())
        assert (game.sheet.piles[0], game.sheet.challenge_cards) == ((0, 5), 8)

    def test_the_table_may_happen_to_spell_a_word(self):
        assert facing("world", "worlds", "l").play(Change("worldly", "l")).word.table == "worldl"

    @pytest.mark.parametrize(("card", "target"), [("r", "underworld"), ("m", "dreamworld")])
    def test_super_kiitos_changes_in_front(self, card, target):
        game = facing("world", "worlds", card, super_kiitos=True)
        game.play(Change(target, card), Challenge())
        assert game.word.table == card + "world"

    @pytest.mark.parametrize(
        ("table", "target", "hand", "tables"),
        [("f", "draft", "at", {"af", "ft"}), ("an", "banana", "bna", {"ban", "nan", "ana"})],
    )
    def test_super_kiitos_follows_at_both_ends(self, table, target, hand, tables):
        game = facing(table, target, hand, super_kiitos=True)
        assert {play.table for play in game.view(game.decision.player).follows} == tables
        assert "must follow" in game.refuses(PickUp())

    def test_squeezed_in(self):
        squeeze = Change("monkey", "k", 3)
        assert "position" in facing("mone", "money", "k").refuses(squeeze)
        game = facing("mone", "money", "k", seasonings={"squeezed-in"})
        assert game.play(squeeze).word.table == "monke"

    def test_open_squeeze(self):
        game = facing("mny", "monkey", "k", seasonings={"open-squeeze"})
        assert "must follow" in game.refuses(PickUp())
        assert game.play(Follow("k")).word.table == "mnky"

    def test_seconds(self):
        game = Stacked("dre", "i", seasonings={"seconds"})
        game.play(Lead("direct", "d"), Follow("i"), Pass(), Follow("r"))
        assert game.decision == ("second card", 0)
        assert (game.play(Follow("e")).word.table, game.decision) == ("dire", ("turn", 1))

    def test_the_scoring_card_counts_as_it_shows_at_the_end(self):
        sheet = ScoreSheet(Rules(full=True), (Piles(9, 4), Piles()))
        assert sheet.end_round(Rules(full=True, double=True)).rounds == ((14, 0),)


class TestRulings:
    def test_a_word_that_does_not_fit_is_no_bluff(self):
        game = facing("di", "direct", "m")
        assert "does not begin" in game.refuses(Change("mime", "m"))
        assert "too short" in game.refuses(Change("dim", "m"))
        assert "hold no P" in game.refuses(Change("dips", "p"))

    def test_a_squeeze_cannot_name_the_old_target(self):
        game = facing("ab", "abacb", "c", super_kiitos=True, seasonings={"squeezed-in"})
        assert "old one" in game.refuses(Change("abacb", "c", 1))

    def test_an_unchallenged_bluff_scores(self):
        game = Stacked("bb", "bb").play(Lead("bbbb", "b"), *[Follow("b")] * 3)
        assert game.sheet.piles[0] == (4, 0)

    def test_once_the_challenge_cards_are_gone_the_loser_pays_from_hand(self):
        game = Stacked("b", "").play(*[Lead("bbbb", "b"), Challenge()] * 9)
        assert game.decision == ("payment", 0)
        game.play(Discard("b"))
        assert (game.cards.hands[0], game.sheet.piles[0], game.decision) == (
            "z" * 7,
            (0, 9),
            ("lead", 0),
        )
        assert (game.view(0).seen, game.view(1).seen) == ("b", "")

    def test_a_setter_who_cannot_pay_picks_up(self):
        game = Stacked("", "", top="b", seasonings={"flip"}).play(*[Lead("bbbb"), Challenge()] * 8)
        game.play(*[Lead("bbbb"), Challenge(), Discard("z")] * 8, Lead("bbbb"), Challenge())
        assert (game.sheet.piles[0], len(game.cards.hands[0])) == ((0, 17), 8)

    def test_a_leader_who_names_nothing_discards(self):
        game = Stacked("b", "")
        assert "empty table" in game.refuses(PickUp())
        assert (game.play(Discard("b")).sheet.piles[0], game.decision) == ((0, 1), ("lead", 0))

    @pytest.mark.parametrize(
        ("choice", "negatives", "leader"), [(TakeFifth(), 5, 3), (Pass(), 4, 0)]
    )
    def test_the_fifth_card(self, choice, negatives, leader):
        game = Stacked("s", "h", "e", "e").play(
            Lead("sheep", "s"), *map(Follow, "hee"), PickUp(), choice
        )
        assert (game.sheet.piles[0].negative, game.decision) == (negatives, ("lead", leader))

    def test_the_taker_draws_first(self):
        game = Stacked("se", "h", top="abc").play(Lead("sheep", "s"), *map(Follow, "he"), PickUp())
        assert [hand.strip("z") for hand in game.cards.hands] == ["bc", "a"]

    def test_the_full_game_flips_and_locks(self):
        game = Stacked("bbbb", "bbbb", full=True)
        word = Lead("bbbb", "b"), *[Follow("b")] * 3
        game.play(*word, Flip(RuleCard.SCORING), *word)
        assert "locked" in game.refuses(Flip(RuleCard.SCORING))
        assert "5 letters" in game.play(Flip(RuleCard.LENGTH)).refuses(Lead("zzzz", "z"))

    def test_the_last_word_flips_and_the_next_round_starts_afresh(self):
        game = Stacked("bb", "bb", spare=3, full=True)
        game.play(Lead("bbbb", "b"), *[Follow("b")] * 3, Flip(RuleCard.SCORING))
        assert (game.sheet.rounds, game.decision) == (((8, 0),), ("next leader", 1))
        assert game.play(ChooseLeader(0)).rule_cards == (game.rules, None)

    def test_flip_ends_the_round_with_no_card_to_turn_up(self):
        game = Stacked("", "", spare=1, seasonings={"flip"}, rounds=1).play(PickUp())
        assert (game.decision, game.winners) == (None, (1,))

    def test_players_who_tie_cut_again(self):
        game = Game(3)
        game.apply(Cut("sas"))
        assert game.cutting == (0, 2)
        game.apply(Cut("et"))
        assert (game.cutting, game.decision.step) == ((2,), "deal")

    @pytest.mark.parametrize(("tiebreak", "rounds"), [(False, 3), (True, 13)])
    def test_a_tie_is_shared_or_played_on_for_ten_rounds(self, tiebreak, rounds):
        sheet = ScoreSheet.blank(2, Rules(tiebreak=tiebreak))
        while not sheet.is_over:
            sheet = sheet.end_round(sheet.rules)
        assert (len(sheet.rounds), sheet.first) == (rounds, (0, 1))

    @pytest.mark.parametrize(("players", "deck"), [(1, "A40 B1"), (5, "A40 B1"), (2, "A8 B8")])
    def test_a_table_that_cannot_play(self, players, deck):
        with pytest.raises(InputError):
            Game(players, Rules(deck=Deck.parse(deck)))

    def test_a_view_does_not_depend_on_hidden_cards(self):
        one, other = Stacked("s", "ab", top="cd"), Stacked("s", "cd", top="ba")
        assert one.play(Lead("sheep", "s")).view(0) == other.play(Lead("sheep", "s")).view(0)


@pytest.mark.slow
def test_random_games_keep_every_invariant(english, tmp_path):
    games = int(os.environ.get("KIITOS_RANDOM_GAMES", "150"))
    met = set().union(*(check_random_game(seed, english, tmp_path) for seed in range(games)))
    assert met == {kind.__name__ for kind in get_args(Event)}
