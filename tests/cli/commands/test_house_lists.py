"""`house allow --from` and `house ban --from`."""

import gzip

import pytest

from support.lists import saved
from support.shell import answer, kiitos, refusal


def rulings():
    listed = answer("house", "list")
    return listed["allow"], listed["ban"]


@pytest.mark.parametrize(
    "content",
    [
        b"Our words\n1. yeet\n2. Paris\n",
        "Word;Note\r\nyeet;to throw\r\nParis;a city\r\n".encode("utf-16"),
        gzip.compress(b'["yeet", "Paris"]', mtime=0),
        b"yeet paris",
    ],
)
def test_any_list_serves_from_a_file_or_a_pipe(content):
    assert kiitos("house", "allow", "--from", saved(content)).returncode == 0
    assert rulings() == (["paris", "yeet"], [])
    assert kiitos("house", "ban", "--from", "-", stdin=content).returncode == 0
    assert rulings() == ([], ["paris", "yeet"])


def test_the_summary_tells_new_rulings_from_reversed_and_old_ones():
    kiitos("house", "allow", "yeet")
    kiitos("house", "ban", "rizz")
    said = kiitos("house", "allow", "sus", "--from", "-", stdin="yeet\nrizz\nblorp\n").stdout
    assert said.splitlines()[1:] == [
        "Now allowed: 2 words (SUS, BLORP)",
        "Now allowed, and banned before: 1 word (RIZZ)",
        "Already allowed: 1 word (YEET)",
    ]


@pytest.mark.parametrize("entry", ["x-ray", "b4d", "not a word"])
def test_one_bad_entry_changes_nothing_unless_it_is_skipped(entry):
    allow = "house", "allow", "--from", saved(f"yeet\n{entry}\nrizz\nsus\n")
    assert all(part in refusal(*allow) for part in (entry, "--skip-invalid"))
    assert rulings() == ([], [])
    assert entry in kiitos(*allow, "--skip-invalid").stdout
    assert rulings() == (["rizz", "sus", "yeet"], [])


def test_slips_are_one_line_errors():
    assert "--from" in refusal("house", "ban")
    assert "--from" in refusal("house", "ban", "yeet", "--column", "2")
    assert "stdin is empty" in refusal("house", "ban", "--from", "-")
    assert "cannot read" in refusal("house", "ban", "--from", "missing.txt")
