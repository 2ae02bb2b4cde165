"""What people type when they guess, and what they are told."""

import json

import pytest

from support.shell import answer, kiitos, refusal


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dim aenrst", "dim --hand aenrst`"),
        ("d i m aenrst dimple", "dim --hand aenrst --target dimple`"),
    ],
)
def test_a_hand_without_its_flag_is_asked_about(typed, meant):
    assert meant in refusal("hint", *typed.split())
    assert answer("hint", "d", "i", "m") == answer("hint", "dim")


def test_hint_answers_each_line_of_stdin():
    done = kiitos("hint", "-", "--json", stdin="dim aenrst dimple\nnonsense\n, ab\n")
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert first == answer("hint", "dim", "--hand", "aenrst", "--target", "dimple")
    assert ("TABLE HAND" in second["error"], third["action"], done.returncode) == (True, "lead", 2)


def test_judge_with_no_word_points_to_stdin():
    assert "kiitos judge -" in refusal("judge", stdin="sheep\n")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("sheep", False),
        ("paris", False),
        ("cat", True),
        ("sheep --table x", True),
        ("sheep --super", True),
    ],
)
def test_the_rules_are_shown_only_if_they_are_unusual_or_the_reason(typed, shown):
    assert ("[Rules: " in kiitos("judge", *typed.split()).stdout) is shown


def test_a_known_mistake_points_to_the_suggestions():
    assert "kiitos judge sheeps --suggest" in kiitos("judge", "sheeps").stdout
    assert "--suggest" not in kiitos("judge", "sheeps", "--suggest").stdout


@pytest.mark.parametrize("other", ["--without a", "--only bcd"])
def test_a_contradiction_is_named(other):
    assert (
        f"--with needs A, which {other.split()[0]}"
        in kiitos("find", "--with", "a", *other.split()).stderr
    )


def found(*options):
    return answer("find", *options)["words"]


@pytest.mark.parametrize("phrase", ["it's lane", "It\u2019s - lane!", "St. Aline"])
def test_an_anagram_ignores_spaces_and_punctuation(phrase):
    assert found("--anagram", phrase) == found("--anagram", "itslane") != []


@pytest.mark.parametrize("option", [(), ("--pattern",), ("--anagram",), ("--from",)])
def test_a_full_stop_or_an_underscore_is_a_blank(option):
    assert found(*option, "c.t.h") == found(*option, "c_t_h") == found(*option, "c?t?h") != []
    assert found(*option, "cat..") == found(*option, "cat??")


def test_only_and_longest_agree_with_brute_force(english):
    words = english.restricted(offensive=False)
    expected = [word for word in words if len(word) >= 4 and set(word) <= set("aelpt")]
    listed = found("--only", "aelpt", "--sort", "longest")
    assert sorted(listed) == expected
    assert list(map(len, listed)) == sorted(map(len, expected), reverse=True)


def test_random_words_are_some_of_the_matches_and_vary():
    draws = [found("she", "--random", 5) for _ in range(3)]
    assert all(len(set(words) & set(found("she"))) == 5 for words in draws)
    assert draws[0] != draws[1] or draws[1] != draws[2]
    assert found("sheepdog", "--random", 99) == found("sheepdog")


def test_find_gives_meanings():
    lines = kiitos("find", "puppies", "--define").stdout.splitlines()
    assert lines == [
        f"puppies  plural of puppy: {answer('define', 'puppy')['meanings'][0]['definition']}"
    ]


def test_allowing_a_short_word_says_that_it_is_still_too_short():
    assert "--min-length 3" in kiitos("house", "allow", "cat").stderr
    assert kiitos("house", "allow", "yeet").stderr == ""
