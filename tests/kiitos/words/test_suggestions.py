from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import Lexicon, Rules, judge
from kiitos.words.suggestions import nearest_spellings


def suggested(word, lexicon, **options):
    return nearest_spellings(judge(word, lexicon=lexicon, **options), lexicon)


def one_slip_from(word):
    """Every string that one added, dropped, changed or swapped letter makes, by brute force."""
    for place, letter in product(range(len(word) + 1), ["", *"abc"]):
        head, tail = word[:place], word[place:]
        yield from (head + letter + tail, head + letter + tail[1:], head + tail[1::-1] + tail[2:])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("RECIEVE", "receive"), ("definately", "definitely"), ("tommorow", "tomorrow")),
        *(("wierd", "weird"), ("catched", "caught"), ("sheep-dog", "sheepdog"), ("sh3ep", "sheep")),
    ],
)
def test_the_word_that_was_meant_comes_first(english, typed, meant):
    assert suggested(typed, english)[0] == meant


@pytest.mark.parametrize("typed", ["sheep", "", "????", "x" * 500, "1234"])
def test_nothing_to_suggest(english, typed):
    assert suggested(typed, english) == []


def test_only_words_that_the_table_would_allow(english):
    assert "receive" not in suggested("recieve", english.with_words(ban=["receive"]))
    assert suggested("jnanna", english)[0] == "jnana"
    rules = Rules(vocabulary="common", min_length=6)
    for typed in ("jnanna", "sheeves", "shep"):
        assert all(judge(word, rules=rules) for word in suggested(typed, english, rules=rules))


def test_never_an_offensive_word(english):
    clean = english.restricted(offensive=False)
    rude = [word for word in english.find("b", min_length=4) if word not in clean][:15]
    found = [each for word in rude for each in suggested(word + word[-1] * 2, english)]
    assert found
    assert [word for word in found if word not in clean] == []


@settings(max_examples=40)
@given(
    st.sets(st.text("abc", min_size=4, max_size=7), max_size=8),
    st.text("abc", min_size=5, max_size=7),
)
def test_a_word_within_two_slips_is_found_and_no_other(words, typed):
    near = words & {twice for once in one_slip_from(typed) for twice in one_slip_from(once)}
    found = set(suggested(typed, Lexicon.from_words(words - {typed})))
    assert (found <= near, bool(found)) == (True, bool(near - {typed}))
