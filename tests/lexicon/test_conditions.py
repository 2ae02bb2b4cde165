from collections import Counter
from fnmatch import fnmatchcase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import InputError, Lexicon
from support.lexicons import graded, graded_words
from support.oracles import LETTERS, MODES, fits, words

steps = st.sampled_from([*LETTERS, "?", "*", "*", "[ab]", "[^a]", "[^bä]", "[a-c]", "z"])
racks = st.text(LETTERS + "?", max_size=7)
conditions = st.fixed_dictionaries(
    {},
    optional={
        "pattern": st.lists(steps, min_size=1, max_size=6).map("".join),
        "anagram": racks,
        "from_letters": racks,
        "length": st.integers(0, 7),
        "with_letters": st.text(LETTERS, max_size=3),
        "without_letters": st.text(LETTERS, max_size=1),
    },
)


def spelt_from(word, rack):
    return (Counter(word) - Counter(rack)).total() <= rack.count("?")


MEETS = {
    "pattern": lambda word, pattern: fnmatchcase(word, pattern.replace("^", "!")),
    "anagram": lambda word, rack: len(word) == len(rack) and spelt_from(word, rack),
    "from_letters": spelt_from,
    "length": lambda word, length: len(word) == length,
    "with_letters": lambda word, letters: Counter(letters) <= Counter(word),
    "without_letters": lambda word, letters: set(word).isdisjoint(letters),
}


def meeting(listed, **given):
    return {word for word in listed if all(MEETS[name](word, given[name]) for name in given)}


@settings(max_examples=200)
@given(graded_words, words, conditions, st.text(LETTERS, max_size=2), st.sampled_from(MODES))
def test_conditions_agree_with_brute_force(listed, house_word, given, table, mode):
    lexicon, listed = graded(listed).with_words(allow=[house_word]), {*listed, house_word}
    chained = lexicon
    for name, value in given.items():
        assert set(lexicon.matching(**{name: value})) == meeting(listed, **{name: value})
        chained = chained.matching(**{name: value})
    view = lexicon.matching(**given)
    assert view == chained
    assert set(view.find(table, mode)) == {
        word for word in meeting(listed, **given) if fits(table, word, mode)
    }


@pytest.fixture(scope="module")
def words_with_z(english):
    return english.find("z", "substring")


@pytest.mark.parametrize(
    "given",
    [
        {"pattern": "*z*[aeiou]?g"},
        {"pattern": "[^a-m]*z??", "length": 7},
        {"anagram": "zeals?"},
        {"from_letters": "zzaeilsd??", "with_letters": "zz"},
        {"with_letters": "zii", "without_letters": "aeo"},
    ],
)
def test_english_agrees_with_brute_force(english, words_with_z, given):
    found = english.matching(**given).find("z", "substring")
    assert found
    assert set(found) == meeting(words_with_z, **given)


def test_letters_are_taken_as_people_type_them(english):
    assert list(english.matching("C A F É [S, T]")) == ["cafes"]
    assert list(english.matching(anagram="T,A,C")) == ["act", "cat"]
    assert list(english.matching("[!b-z]x[E]")) == ["axe"]


def test_a_pattern_that_makes_other_matchers_backtrack_is_answered():
    lexicon = Lexicon.from_words(["a" * 100, "a" * 99 + "b"])
    assert list(lexicon.matching("*a" * 50 + "*b")) == ["a" * 99 + "b"]
    assert len(lexicon.matching("*?" * 500)) == 0


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("c[ao", "'[' at character 2 of 'c[ao' is never closed"),
        ("[a[b]]", "'[' at character 1 of '[a[b]]' is never closed"),
        ("ca]t", "']' at character 3 of 'ca]t' closes nothing"),
        ("c[^]t", "']' at character 4 of 'c[^]t' closes an empty choice"),
        ("c.t", "'.' at character 2 of 'c.t' is not a letter"),
        ("c[a?]t", "'?' at character 4 of 'c[a?]t' is not a letter"),
        ("*[a-]", "'-' at character 4 of '*[a-]' is not a letter"),
        ("*[xz-a]", "'-' at character 5 of '*[xz-a]' runs backwards"),
        ("*ж", "'ж' at character 2 of '*ж' is not a letter"),
        ("a\x1b*", r"'\x1b' at character 2"),
        (" ", "the pattern is empty"),
        ("*" * 1001, "the limit is 1,000 characters"),
    ],
)
def test_a_malformed_pattern_is_pointed_at(english, pattern, fault):
    with pytest.raises(InputError) as refused:
        english.matching(pattern)
    assert fault in str(refused.value)
