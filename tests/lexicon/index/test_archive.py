import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import Lexicon, LexiconError
from support.oracles import MODES
from support.shell import FORMATS, refusal

GOOD = (FORMATS / "lexicon-1.kiitos").read_bytes()


def answers(lexicon):
    moves = [(lexicon.find("s", mode), lexicon.extensions("s", mode)) for mode in MODES]
    return (
        list(lexicon),
        moves,
        lexicon.look_up("paris"),
        len(lexicon.restricted(vocabulary="basic")),
    )


def opened(data):
    Path("test.kiitos").write_bytes(data)
    return Lexicon.open("test.kiitos")


@settings(max_examples=600)
@given(st.integers(0, len(GOOD) - 1), st.integers(1, 255), st.booleans())
def test_damage_gives_the_right_answer_or_names_the_file(at, change, cut):
    damaged = GOOD[:at] + (b"" if cut else bytes([GOOD[at] ^ change]) + GOOD[at + 1 :])
    try:
        outcome = answers(opened(damaged))
    except LexiconError as error:
        outcome = str(error).split()[0]
    assert outcome in ("test.kiitos", answers(opened(GOOD)))


@pytest.mark.parametrize("data", [b"", b"PK", GOOD[:900], b"%PDF-1.4", b"sheep\nshed\n"])
def test_the_command_names_a_bad_file(data):
    Path("bad.kiitos").write_bytes(data)
    assert "bad.kiitos" in refusal("judge", "sheep", "--lexicon", "bad.kiitos")


def test_a_newer_format_asks_for_an_upgrade():
    with zipfile.ZipFile("new.kiitos", "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": "kiitos-lexicon", "version": 3}))
    with pytest.raises(LexiconError, match="upgrade"):
        Lexicon.open("new.kiitos")


def test_a_file_that_unpacks_past_the_limit_is_refused():
    with zipfile.ZipFile("big.kiitos", "w") as archive:
        archive.writestr("words.txt", "")
        archive.filelist[0].file_size = 600_000_000
    with pytest.raises(LexiconError, match="too large"):
        Lexicon.open("big.kiitos")


def test_an_open_lexicon_outlives_its_file():
    lexicon = opened(GOOD)
    Lexicon.from_words(["other"]).save("test.kiitos")
    Path("test.kiitos").write_bytes(b"")
    assert answers(lexicon) == answers(opened(GOOD))


def test_the_same_words_give_the_same_file():
    Lexicon.from_words(["shed", "sheep"]).save("a")
    Lexicon.from_words(["SHEEP", "shed", "sheep"]).save("b")
    assert Path("a").read_bytes() == Path("b").read_bytes()
