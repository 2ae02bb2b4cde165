"""A word has the same entry in the word table, on the shelves and by brute force."""

from contextlib import nullcontext
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import Lexicon
from kiitos_lexicon.index.lookups import BEFORE_THE_TABLE
from support.lexicons import VOCABULARIES, graded, graded_words, without_marisa
from support.oracles import words


def well_used(lexicon):
    for _ in range(BEFORE_THE_TABLE + 1):
        assert "" not in lexicon
    return lexicon


@pytest.mark.parametrize("machine", [nullcontext, without_marisa])
@settings(max_examples=40)
@given(graded_words, st.data(), st.integers(0, 3), st.booleans())
def test_every_view_agrees_with_brute_force(machine, listed, data, rarest, offensive):
    some = st.sets(words | st.sampled_from(sorted(listed)), max_size=2)
    allow, ban, others = data.draw(some), data.draw(some), data.draw(some)
    known = {word for word, (rank, _) in listed.items() if rank <= rarest}
    hidden = {word for word, (_, marked) in listed.items() if marked and not offensive}
    expected = (known | allow) - ban - hidden
    with machine():
        view = graded(listed).with_words(allow=allow, ban=ban)
        view = view.restricted(vocabulary=VOCABULARIES[rarest], offensive=offensive)
        asked = [*listed, *allow, *ban, *others]
        entries = list(map(view.look_up, asked))
        assert well_used(view)._lookups._tabled == (machine is nullcontext)
    for word, entry in zip(asked, entries, strict=True):
        assert view.look_up(word) == entry
        assert (word.upper() in view) == (entry.refusal is None) == (word in expected)


def test_english_entries_are_the_same_from_the_table(english, monkeypatch):
    house = {"allow": ["paris", "sheep"], "ban": ["thing"]}
    tabled = well_used(english.with_words(**house))
    monkeypatch.setattr("kiitos_lexicon.index.lookups.BEFORE_THE_TABLE", -1)
    shelved = english.with_words(**house)
    asked = Random(1).sample(english.matches(""), 3000)
    asked += ["paris", "sheep", "thing", "monday", "tesla", "radar", "catched", "shit"]
    for word in asked + [word[:-1] for word in asked]:
        assert tabled.look_up(word) == shelved.look_up(word)
    assert (tabled._lookups._tabled, shelved._lookups._tabled) == (True, False)


@pytest.mark.parametrize("odd", ["", "sheep\0", "sheep\n", "sh\ud800", "shee?"], ids=ascii)
def test_what_is_no_word_is_not_found(odd):
    lexicon = well_used(Lexicon.from_words(["sheep"]))
    assert (odd in lexicon, lexicon.look_up(odd).refusal) == (False, "unknown")
