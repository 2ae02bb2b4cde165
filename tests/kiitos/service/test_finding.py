import pytest

from kiitos import InputError, Lexicon
from kiitos.service import Service

COMMONEST_FIRST = ["tears", "rate", "stare", "tea", "aster", "at", "irate", "tear", "eat"]


@pytest.fixture
def find(tmp_path):
    counts = "".join(f"{word}\t{1000 - 7 * n}\n" for n, word in enumerate(COMMONEST_FIRST))
    (tmp_path / "counts.tsv").write_text(counts)
    with Service(tmp_path, lexicon=Lexicon.from_lists(["counts.tsv"])) as service:
        yield lambda request: service.ask("find", request)


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ({"from": "erast"}, "tears rate stare aster tear"),
        ({"from_letters": "erast", "sort": "alpha"}, "aster rate stare tear tears"),
        ({"from": "erast", "sort": "length"}, "rate tear aster stare tears"),
        ({"from": "erast", "sort": "length", "max_length": 4}, "rate tear"),
        ({"with": "e", "without": "s", "min_length": 0}, "rate tea irate tear eat"),
        ({"letters": "*ate"}, "rate irate"),
        ({"letters": "[ir]*", "pattern": "????"}, "rate"),
        ({"letters": "ea", "super": True, "anagram": "tare?"}, "tears"),
        ({"letters": "ae", "squeezed": True, "length": 5}, "stare aster irate"),
        # A condition that fixes the length overrides the default minimum, but not a given one.
        ({"length": 2}, "at"),
        ({"anagram": "ate"}, "tea eat"),
        ({"letters": "[te]??"}, "tea eat"),
        ({"letters": "te?"}, "tears tear"),
        ({"length": 3, "min_length": 4}, ""),
    ],
)
def test_conditions_combine_with_the_modes_and_orders(find, request_, expected):
    assert find(request_) == {"words": expected.split(), "total": len(expected.split())}


def test_a_limit_comes_after_the_order(find):
    assert find({"sort": "alpha", "limit": 2}) == {"words": ["aster", "irate"], "total": 6}


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({}, "nothing to search by"),
        ({"sort": "size"}, "choose from common, alpha, length"),
        ({"from": 7}, '"from" has the wrong type'),
        ({"with": "a1b"}, "not made of letters"),
        ({"length": -1}, "whole number from 0 to 100"),
        ({"letters": "a", "min_length": -1}, "give 0 or more"),
        ({"letters": "a[b"}, "character 2"),
    ],
)
def test_a_bad_request_names_its_cause(find, request_, cause):
    with pytest.raises(InputError, match=cause):
        find(request_)
