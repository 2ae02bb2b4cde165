"""Moves are the same from the move tables, from the bitsets and by brute force."""

import re
import subprocess
import sys
from contextlib import nullcontext
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import KiitosError, Lexicon, Mode
from kiitos_lexicon.index.gaps import fillers_in
from kiitos_lexicon.index.moves import Search
from support.lexicons import VOCABULARIES, graded, graded_words, without_marisa
from support.oracles import LETTERS, MODES, fits, tables, words

HOUSE_WORDS = {"allow": ["paris", "covfefe", "sheeves"], "ban": ["thing", "sheep"]}


@pytest.fixture(autouse=True, scope="module")
def _tables_from_the_first_question():
    with patch.multiple("kiitos_lexicon.queries", BEFORE_THE_TABLES=0, BEFORE_THE_TESTS=2):
        yield


def moves(listed, table, hand, mode, least, between=False):
    fitting = [word for word in listed if len(word) >= least]
    made = tables(table, hand, mode, between)
    return {each for each in made if any(fits(each, word, mode) for word in fitting)}


def some_table(word, mode, rng, most=20):
    size = rng.randint(0, min(most, len(word)))
    if mode == "subsequence":
        return "".join(word[at] for at in sorted(rng.sample(range(len(word)), size)))
    start = rng.randint(0, len(word) - size) if mode == "substring" else 0
    return word[start : start + size]


@pytest.mark.parametrize("machine", [nullcontext, without_marisa])
@settings(max_examples=60)
@given(graded_words, st.data(), st.integers(0, 3), st.booleans(), st.integers())
def test_every_view_agrees_with_brute_force(machine, listed, data, rarest, offensive, seed):
    rng, some = Random(seed), st.sets(words | st.sampled_from(sorted(listed)), max_size=2)
    allow, ban = data.draw(some), data.draw(some)
    known = {word for word, (rank, _) in listed.items() if rank <= rarest}
    hidden = {word for word, (_, marked) in listed.items() if marked and not offensive}
    expected = (known | allow) - ban - hidden
    with machine():
        view = graded(listed).with_words(allow=allow, ban=ban)
        view = view.restricted(vocabulary=VOCABULARIES[rarest], offensive=offensive)
        assert set(view) == expected
        for mode in MODES * 6:
            table = some_table(rng.choice(sorted({*listed, *allow})), mode, rng)
            least, between = len(table) + rng.randint(0, 4), rng.random() < 0.2
            hand = "".join(rng.sample(LETTERS, 3))
            found = view.extensions(table, mode, using=hand, min_length=least, between=between)
            assert found == moves(expected, table, hand, mode, least, between)
            assert set(view.find(table, mode)) == {w for w in expected if fits(table, w, mode)}
            for letters in (table, table + hand[0], hand[0] + table):
                fitting = [word for word in expected if fits(letters, word, mode)]
                assert view.exists(letters, mode) == bool(fitting)
                long_enough = any(len(word) >= least for word in fitting)
                assert view.exists(letters, mode, min_length=least) == long_enough


@pytest.fixture(scope="module")
def compact_english(english, tmp_path_factory):
    path = tmp_path_factory.mktemp("compact") / "english.kiitos"
    english.save(path, compact=True)
    return Lexicon.open(path)


@pytest.mark.parametrize("vocabulary", VOCABULARIES)
@pytest.mark.parametrize("mode", MODES)
def test_english_moves_are_the_same_with_no_tables(english, compact_english, mode, vocabulary):
    tabled, searched = (
        lexicon.with_words(**HOUSE_WORDS).restricted(vocabulary=vocabulary, offensive=False)
        for lexicon in (english, compact_english)
    )
    rng = Random(1)
    for word in [*rng.sample(english.matches(""), 100), "covfefe", "sheeves", "things", "fucked"]:
        table = some_table(word, mode, rng, most=5 if mode == "subsequence" else 20)
        least = max(4, len(table) + rng.choice([1, 2, 2]))
        found = tabled.extensions(table, mode, min_length=least)
        assert found == searched.extensions(table, mode, min_length=least)
        for letters in (table, table + "s", word):
            assert tabled.exists(letters, mode) == bool(searched.count(letters, mode))


@pytest.mark.parametrize("alphabet", ["abc", "aäö"])
@given(st.data())
def test_gaps_agree_with_brute_force(alphabet, data):
    listed = data.draw(st.lists(st.text(alphabet, min_size=1, max_size=40), min_size=1, max_size=5))
    table = data.draw(st.text(alphabet, max_size=12))
    found = dict(fillers_in(listed, table, range(len(table) + 1), set(alphabet)))
    for place in range(len(table) + 1):
        for card in alphabet:
            made = table[:place] + card + table[place:]
            assert (card in found.get(place, ())) == any(
                fits(made, w, "subsequence") for w in listed
            )


@pytest.mark.parametrize("vocabulary", ["common", "all"])
def test_english_subsequences_agree_with_brute_force(english, vocabulary):
    """Few words are read one by one and many are taken as sets, so there are tables of each."""
    view = english.restricted(vocabulary=vocabulary, offensive=False)
    listed = list(view)
    for table in ("zz", "azi", "zing", "ozne", "rzled", "ptzing", "zzzzz", "eeses", "ating"):
        in_order = re.compile(".*".join(table)).search
        found = view.extensions(table, "subsequence", using="aejsz", min_length=len(table) + 2)
        fitting = list(filter(in_order, listed))
        assert found == moves(fitting, table, "aejsz", "subsequence", len(table) + 2)


@pytest.mark.parametrize("vocabulary", VOCABULARIES)
@pytest.mark.parametrize("mode", MODES)
def test_the_views_of_a_game_are_answered_from_a_table(english, mode, vocabulary):
    view = english.with_words(**HOUSE_WORDS).restricted(vocabulary=vocabulary, offensive=False)
    assert type(view._index.search(view._parts, Mode(mode))) is not Search
    far = view.matching(length=5)
    assert type(far._index.search(far._parts, Mode(mode))) is Search


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("odd", ["?", "0", "4", " ", "\0", "\ud800"], ids=ascii)
def test_what_is_no_letter_makes_no_move(english, mode, odd):
    for table in ("sh", "unreasonabl"):
        plain = english.extensions(table, mode, using="e", min_length=4)
        assert english.extensions(table, mode, using="e" + odd, min_length=4) == plain != set()
        assert english.extensions(table + odd, mode, using="es") == set()
        assert english.exists(table + odd, mode) == (odd == "?")


@pytest.mark.parametrize("mode", MODES)
def test_exists_reads_and_refuses_the_same_after_many_questions(mode):
    lexicon = Lexicon.from_words(["sheep", "sheepish", "äiti"])
    for _ in range(5):
        typed = ["", "SHE", "s?e", "ÄI", "sheepis", "sheepisx", "sx", "öi", "\ud800"]
        assert [lexicon.exists(each, mode) for each in typed] == [True] * 5 + [False] * 4
        for letters, way in (b"she", mode), ("she", [mode]), ("she", "suffix"):
            with pytest.raises(KiitosError):
                lexicon.exists(letters, way)


def test_a_hand_in_capitals_is_folded_as_its_language_would(english, tmp_path):
    assert english.extensions("sh", using="EI", min_length=4) == {"she", "shi"}
    assert english.extensions("SH", using="ei", min_length=4) == {"she", "shi"}
    (tmp_path / "tr.txt").write_text("sıcak\nsinek\n", encoding="utf-8")
    turkish = Lexicon.from_lists([tmp_path / "tr.txt"], language="tr")
    for _ in range(2):
        assert turkish.extensions("s", using="I", min_length=3) == {"sı"}


def test_a_list_in_thousands_of_characters_answers():
    rng = Random(1)
    characters = [chr(code) for code in range(0x4E00, 0x4E00 + 3000)]
    listed = sorted({"".join(rng.choices(characters, k=rng.randint(2, 4))) for _ in range(4000)})
    lexicon = Lexicon.from_words(listed)
    for word in listed[::1000]:
        assert lexicon.find(word[1:], "substring", min_length=len(word)).count(word) == 1
        for mode in MODES:
            fitting = [each for each in listed if fits(word[0], each, mode)]
            hand = set("".join(fitting))
            assert lexicon.extensions(word[0], mode) == moves(fitting, word[0], hand, mode, 0)


def test_a_process_with_no_marisa_trie_gives_hints():
    script = """
import sys
sys.modules["marisa_trie"] = None
import kiitos, kiitos_lexicon.queries
kiitos_lexicon.queries.BEFORE_THE_TABLES = 0
ours = kiitos.Lexicon.default().with_words(allow=["dimzle"])
print(*sorted(move.target for move in kiitos.hint("dim", hand="pqz", lexicon=ours).moves))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"dimple", b"dimzle"]


def test_one_hint_loads_no_table():
    script = (
        "import kiitos, sys; kiitos.hint('dim', hand='pqz'); print('marisa_trie' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"False"]
