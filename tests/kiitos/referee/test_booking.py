import subprocess
import sys
from pathlib import Path

import pytest

from kiitos import KiitosError
from kiitos.referee import (
    Challenge,
    Drop,
    Fix,
    Insert,
    Overrule,
    PickUp,
    Redo,
    Referee,
    Rename,
    Undo,
)
from kiitos.referee.booking import book
from kiitos.storage.house import HouseWords
from kiitos.words.in_play import Words


class Table:
    def __init__(self, referee, english):
        self.referee, self.words = referee, Words(english, HouseWords("house.txt"))

    def after(self, *actions):
        """The house words, and each player's negative cards."""
        for action in actions:
            book(self.referee, action, self.words)
        return self.words.house.read(), [piles.negative for piles in self.referee.pad.sheet.piles]


@pytest.fixture
def table(english):
    with Referee(["Ana", "Ben", "Cai"], path="game.jsonl") as referee:
        referee.book(Challenge(0, 1, "paris", valid=False))
        yield Table(referee, english)


@pytest.mark.parametrize("former", [{}, {"paris": "ban"}])
def test_a_house_word_lasts_as_long_as_its_overruling(table, former):
    table.words.house.amend(former)
    overruled, ruled = ({"paris": "allow"}, [1, 0, 2]), (former, [0, 1, 2])
    assert table.after(PickUp(2, 2), Insert(1, Overrule())) == overruled
    assert table.after(Undo()) == ruled
    assert table.after(Redo(), Rename(0, "Anna"), Fix(2, Overrule())) == overruled
    assert table.after(Drop(2)) == ruled
    assert table.after(Undo()) == overruled
    assert table.after(Fix(2, PickUp(2, 1))) == (former, [0, 1, 3])


def test_fixing_the_players_of_an_overruled_challenge_keeps_its_outcome(table):
    table.after(Overrule())
    judged_again = Challenge.of(2, 1, table.words.judge("paris", None, table.referee.pad.rules))
    assert table.after(Fix(1, judged_again)) == ({"paris": "allow"}, [0, 0, 1])


def test_another_mend_leaves_a_forgotten_house_word_forgotten(table):
    table.after(Overrule())
    table.words.house.forget("paris")
    assert table.after(Insert(0, PickUp(2, 2))) == ({}, [1, 0, 2])


@pytest.mark.parametrize("action", [Undo(), Drop(2), Overrule(), Fix(2, PickUp(2, 1))])
def test_if_the_game_cannot_be_saved_the_house_words_stay(table, action):
    before = table.after(Overrule())
    table.referee.close()
    with pytest.raises(KiitosError):
        table.after(action)
    assert table.after() == before


def test_a_retry_overrules_once(table):
    for _ in range(2):
        book(table.referee, Overrule(), table.words, "ticket")
    assert table.after() == ({"paris": "allow"}, [1, 0, 0])


def test_an_entry_beyond_the_deck_is_refused_and_a_round_beyond_it_is_pointed_out(table):
    with pytest.raises(KiitosError, match="99 cards, but the game has 72"):
        table.after(PickUp(1, 99))
    stories = [book(table.referee, PickUp(1, 40), table.words) for _ in range(2)]
    assert ["1 card more than the deck" in story for story in stories] == [False, True]


def test_undoing_an_overruling_keeps_a_later_house_ruling(table):
    table.after(Overrule())
    table.words.house.ban("paris")
    assert table.after(Undo()) == ({"paris": "ban"}, [0, 1, 0])


@pytest.mark.parametrize(("back", "again"), [(Drop(2), Undo()), (Undo(), Redo())])
def test_bringing_an_overruling_back_keeps_a_later_house_ruling(table, back, again):
    table.after(Overrule())
    table.words.house.ban("paris")
    assert table.after(back, again) == ({"paris": "ban"}, [1, 0, 0])


KILLED = """
import os, sys
from kiitos import HouseWords, Lexicon
from kiitos.referee import Overrule, Referee, booking
from kiitos.words.in_play import Words

def book_and_die(*args):
    if sys.argv[1] == "after":
        book(*args)
    os._exit(9)

book, Referee.book = Referee.book, book_and_die
words = Words(Lexicon.default(), HouseWords("house.txt"))
booking.book(Referee.resume("game.jsonl"), Overrule(), words, "ticket")
"""


@pytest.mark.parametrize(("moment", "left"), [("before", {}), ("after", {"paris": "allow"})])
def test_a_kill_during_an_overruling_leaves_both_or_neither(table, english, moment, left):
    table.referee.close()
    assert subprocess.run([sys.executable, "-c", KILLED, moment]).returncode == 9
    assert "allow paris" in Path("house.txt").read_text()
    assert HouseWords("house.txt").read() == left
    with Referee.resume("game.jsonl") as referee:
        restarted = Table(referee, english)
        book(referee, Overrule(), restarted.words, "ticket")
        assert restarted.after() == ({"paris": "allow"}, [1, 0, 0])
        assert restarted.after(Undo()) == ({}, [0, 1, 0])
