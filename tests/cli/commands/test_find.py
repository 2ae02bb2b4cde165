from pathlib import Path

from support.shell import answer, kiitos, refusal


def test_a_word_player_combines_conditions():
    found = kiitos("find", "*ING", "--length", 5, "--with", "y", "--without", "st", "--sort=alpha")
    assert found.stdout.split()[:3] == ["dying", "eying", "hying"]
    assert answer("find", "--anagram", "tac") == {"words": ["act", "cat"], "total": 2}


def test_words_hidden_by_the_default_minimum_are_pointed_to():
    found = kiitos("find", "--from", "cat")
    assert (found.returncode, found.stdout) == (1, "")
    assert "--min-length 1 finds" in found.stderr


def test_a_search_needs_something_to_go_by():
    assert "nothing to search by" in refusal("find")


def test_words_are_printed_as_their_language_writes_them():
    Path("greek.txt").write_text("λόγος\n", encoding="utf-8")
    assert answer("find", "*ς", "--lexicon", "greek.txt")["words"] == ["λόγος"]


def test_a_repeated_condition_adds_up_or_is_refused():
    repeated = answer("find", "--with", "q", "--with", "z", "--without", "a", "--without", "e")
    assert repeated == answer("find", "--with", "qz", "--without", "ae")
    assert "--length is given 2 times" in refusal("find", "--length", 4, "--length", 5)
