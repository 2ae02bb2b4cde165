import inspect
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiitos import InputError, KiitosError, Lexicon
from kiitos_lexicon.index.bitsets import CHUNK
from support.oracles import LETTERS, MODES, fits, letters, tables, word_sets, words
from support.shell import ROOT

modes = st.sampled_from(MODES)
lengths = st.integers(0, 8)


def check_queries(lexicon, expected, typed, mode, least):
    fitting = [word for word in expected if fits(typed, word, mode) and len(word) >= least]
    assert lexicon.find(typed, mode, min_length=least) == sorted(fitting, key=lambda w: (len(w), w))
    assert lexicon.count(typed, mode, min_length=least) == len(fitting)
    assert lexicon.exists(typed, mode, min_length=least) == bool(fitting)
    assert sorted(lexicon.matches(typed, mode, min_length=least)) == sorted(fitting)
    for between, using in [(False, None), (False, "ac"), (True, "bä")]:
        grown = tables(typed, using or LETTERS, mode, between)
        assert lexicon.extensions(typed, mode, using=using, min_length=least, between=between) == {
            table
            for table in grown
            if any(fits(table, w, mode) for w in expected if len(w) >= least)
        }
    assert (list(lexicon), len(lexicon)) == (sorted(expected), len(expected))
    assert (typed in lexicon) == (typed in expected)


@given(word_sets, letters, modes, lengths)
def test_queries_agree_with_brute_force(listed, typed, mode, least):
    check_queries(Lexicon.from_words(listed), listed, typed, mode, least)


@given(word_sets, st.data(), letters, modes, lengths)
def test_views_agree_with_brute_force(listed, data, typed, mode, least):
    lexicon, expected = Lexicon.from_words(listed), set(listed)
    some = st.sets(words | st.sampled_from(sorted(listed)), max_size=4)
    for _ in range(3):
        allow, ban = data.draw(some), data.draw(some)
        lexicon, expected = lexicon.with_words(allow=allow, ban=ban), (expected | allow) - ban
        if cards := data.draw(st.none() | st.text(LETTERS, min_size=5, max_size=12)):
            lexicon = lexicon.restricted(spellable_from=cards)
            expected = {w for w in expected if all(w.count(x) <= cards.count(x) for x in w)}
    check_queries(lexicon, expected, typed, mode, least)
    for word in listed | allow | ban:
        assert (lexicon.look_up(word).refusal is None) == (word in expected)


@given(word_sets, st.text(LETTERS + "??", max_size=5), modes, lengths)
def test_wildcards_and_greatest_length(listed, pattern, mode, most):
    found = Lexicon.from_words(listed).find(pattern, mode, max_length=most)
    assert set(found) == {
        word for word in listed if fits(pattern, word, mode) and len(word) <= most
    }


@pytest.mark.parametrize("mode", MODES)
def test_english_agrees_with_its_source(english, mode):
    folder = ROOT / "data/english"
    sizes = {
        w: int(size) for w, size in map(str.split, (folder / "words.tsv").read_text().splitlines())
    }
    offensive = set((folder / "offensive.txt").read_text().split())
    view = english.restricted(vocabulary="common", offensive=False)
    known = [word for word, size in sizes.items() if size <= 35 and word not in offensive]
    assert list(english) == sorted(sizes)
    for typed in ("she", "mne", "crop"):
        fitting = [word for word in known if fits(typed, word, mode)]
        assert view.find(typed, mode) == sorted(fitting, key=lambda w: (sizes[w], len(w), w))
        assert view.extensions(typed, mode, using="aekst") == {
            table
            for table in tables(typed, "aekst", mode)
            if any(fits(table, w, mode) for w in fitting)
        }


def test_many_different_counts_keep_their_order(tmp_path):
    rng = Random(1)
    counts = {"".join(rng.choices("abcdef", k=6)): rng.randrange(1, 300) for _ in range(3000)}
    (tmp_path / "counts.tsv").write_text("".join(f"{w}\t{n}\n" for w, n in counts.items()))
    lexicon = Lexicon.from_lists([tmp_path / "counts.tsv"])
    assert lexicon.find("") == sorted(counts, key=lambda word: (-counts[word], word))


@pytest.mark.parametrize("word", ["привет", "日本語", "हिन्दी", "straße", "𐐨𐐩𐐪"])
def test_any_script(word):
    lexicon = Lexicon.from_words([word, "sheep"])
    assert lexicon.find(word[1:], "substring") == [word]
    assert lexicon.extensions(word[:-1]) == {word}


def test_a_final_sigma_is_the_same_card():
    assert Lexicon.from_words(["οδός", "οσμή"]).count("ΟΣ") == 1


def test_an_empty_lexicon_answers():
    empty = Lexicon.from_words([])
    assert [(empty.find("", m), empty.extensions("", m, using="a")) for m in MODES] == [
        ([], set())
    ] * 3


@pytest.mark.parametrize("odd", ["a1", "\ud800", "a b", "\0", "x" * 500])
@pytest.mark.parametrize("mode", MODES)
def test_what_is_not_letters_fits_nothing(english, odd, mode):
    assert (english.count(odd, mode), english.extensions(odd, mode), odd in english) == (
        0,
        set(),
        False,
    )


@pytest.mark.parametrize(
    "misuse",
    [
        lambda lexicon: Lexicon.from_words("sheep"),
        lambda lexicon: Lexicon.from_words(["ice cream"]),
        lambda lexicon: Lexicon.from_words(["x" * 101]),
        lambda lexicon: lexicon.with_words(ban="sheep"),
        lambda lexicon: lexicon.find("she", "sideways"),
        lambda lexicon: lexicon.find("she", limit=-1),
        lambda lexicon: lexicon.restricted(vocabulary="huge"),
    ],
)
def test_misuse_is_a_clear_error(english, misuse):
    with pytest.raises(InputError):
        misuse(english)


PUBLIC_METHODS = [
    name for name, _ in inspect.getmembers(Lexicon, inspect.isroutine) if name[0] != "_"
]
NEEDED = {"letters": "a", "word": "a", "words": ["a"], "paths": ["list.txt"], "path": "file"}


@pytest.mark.parametrize("name", sorted(set(PUBLIC_METHODS) - {"default", "letters"}))
def test_a_wrong_type_is_a_clear_error(english, name):
    Path("list.txt").write_text("fern\n")
    method = getattr(english, name)
    parameters = inspect.signature(method).parameters
    needed = {key: NEEDED[key] for key in parameters if key in NEEDED}
    for key, wrong in product(parameters, [1.5, [2], object()]):
        with pytest.raises(InputError):
            method(**{**needed, key: wrong})


@pytest.mark.parametrize(("table", "mode"), [("", "prefix"), ("ae", "subsequence")])
def test_matches_reach_every_word_across_their_chunks(table, mode):
    listed = ["".join(each) for each in product("abcdefghijk", repeat=4)]
    assert len(listed) > 3 * CHUNK
    matches = Lexicon.from_words(listed).with_words(allow=["zanier"]).matches(table, mode)
    expected = sorted(word for word in [*listed, "zanier"] if fits(table, word, mode))
    assert sorted(matches[at] for at in range(len(matches))) == expected
    assert (matches[-1], matches[5::700]) == (list(matches)[-1], list(matches)[5::700])
    with pytest.raises(IndexError):
        matches[len(matches)]


def test_shortest_lists_more_words_of_one_length_than_a_chunk_holds():
    listed = ["".join(each) for each in product("abcdefghijkl", repeat=4)]
    assert len(listed) > 4 * CHUNK
    lexicon = Lexicon.from_words([*listed, "abc", "abcde"])
    assert list(lexicon.shortest("")) == ["abc", *listed, "abcde"]


def test_an_allowed_house_word_is_in_every_vocabulary(english):
    basic = english.with_words(allow=["sheeves", "sheevish"]).restricted(vocabulary="basic")
    assert sorted(basic.find("sheev")) == ["sheeves", "sheevish"]


def test_a_view_cannot_be_saved_by_mistake(english):
    with pytest.raises(KiitosError, match="view"):
        english.with_words(ban=["sheep"]).save("view.kiitos")


def test_a_view_survives_pickling(english):
    view = pickle.loads(pickle.dumps(english.with_words(allow=["zzyzx"], ban=["sheep"])))
    assert ("zzyzx" in view, "sheep" in view, len(view)) == (True, False, len(english))


def test_eight_threads_get_the_answers_of_one(english):
    english.save("english.kiitos")
    jobs = [(typed, mode) for typed in ("she", "mne", "ing", "qu", "zy") for mode in MODES] * 4

    def answers(lexicon, mapper):
        return list(
            mapper(lambda job: (lexicon.find(*job, limit=9), lexicon.extensions(*job)), jobs)
        )

    with ThreadPoolExecutor(8) as pool:
        assert answers(Lexicon.open("english.kiitos"), pool.map) == answers(english, map)
