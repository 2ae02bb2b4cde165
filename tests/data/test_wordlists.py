"""The notation of the lists in data/lists/."""

import importlib

import pytest

from support.shell import ROOT


@pytest.fixture
def wordlists(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "data")  # It holds scripts, and is no package.
    return importlib.import_module("wordlists")


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "list.txt"
        path.write_text(text, encoding="utf-8")
        return path

    return save


@pytest.mark.parametrize(
    ("entry", "forms"),
    [
        ("butty/s", "butty butties"),
        ("glitch/s", "glitch glitches"),
        ("unmute/v", "unmute unmutes unmuted unmuting"),
        ("refry/v", "refry refries refried refrying"),
        ("vlog/V", "vlog vlogs vlogged vlogging"),
        ("glitchy/a", "glitchy glitchier glitchiest"),
    ],
)
def test_a_suffix_adds_inflections(entry, forms, wordlists):
    assert wordlists.expand(entry) == forms.split()


def test_a_number_sizes_the_entries_after_it(wordlists, saved):
    path = saved("40 app/s  # 35 is no size here\n60\nlede app")
    assert wordlists.read_sized_words(path) == {"app": 40, "apps": 40, "lede": 60}


def test_pairs_are_inflected_in_step(wordlists, saved):
    pairs = wordlists.read_pairs(saved("mistery/s:mystery/s"))
    assert pairs == {"mistery": "mystery", "misteries": "mysteries"}


@pytest.mark.parametrize("entry", ["sord", "sord/s:sword", "sord:sword:sward", "Sord:sword"])
def test_a_bad_pair_is_named(entry, wordlists, saved):
    with pytest.raises(wordlists.DataError, match=r"cannot read the entry '[Ss]ord"):
        wordlists.read_pairs(saved(entry))


def test_an_underscore_is_a_space(wordlists, saved):
    assert wordlists.read_forms(saved("ice_cream e-bike")) == ["ice cream", "e-bike"]
