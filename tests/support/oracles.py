"""The rules again, by brute force, sharing no code with the product."""

import re

from hypothesis import strategies as st

from kiitos import Rules

MODES = ["prefix", "substring", "subsequence"]
LETTERS = "abcä"
letters = st.text(LETTERS, max_size=4)
words = st.text(LETTERS, min_size=1, max_size=7)
# Without an accented word the list would count as a-z, and fold the queries.
word_sets = st.sets(words, max_size=25).map(lambda found: found | {"ää"})
word_rules = st.builds(
    Rules,
    min_length=st.integers(2, 5),
    super_kiitos=st.booleans(),
    seasonings=st.sets(st.sampled_from(["completus", "squeezed-in", "open-squeeze"])),
)


def fits(letters, word, mode):
    parts = ["." if letter == "?" else letter for letter in letters]
    pattern = (".*" if mode == "subsequence" else "").join(parts)
    return bool((re.match if mode == "prefix" else re.search)(pattern, word))


def mode_of(rules):
    if "open-squeeze" in rules.seasonings:
        return "subsequence"
    return "substring" if rules.super_kiitos else "prefix"


def tables(table, hand, mode, between=False):
    """Each table that a card can make, with its card and highest position."""
    made = {}
    for position in range(len(table) + 1):
        at_end, inside = position == len(table), 0 < position < len(table)
        if at_end or mode == "subsequence" or (between if inside else mode == "substring"):
            made |= {table[:position] + card + table[position:]: (card, position) for card in hand}
    return made


def nameable(table, word, rules):
    unfinished = word != table or "completus" in rules.seasonings
    return len(word) >= rules.min_length and fits(table, word, mode_of(rules)) and unfinished
