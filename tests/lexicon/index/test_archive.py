import io
import json
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import Lexicon, LexiconError, hint
from support.oracles import MODES
from support.shell import FORMATS, refusal

OLD, GOOD = ((FORMATS / f"lexicon-{version}.kiitos").read_bytes() for version in (1, 2))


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


@pytest.mark.parametrize("good", [OLD, GOOD], ids=["version 1", "version 2"])
@settings(max_examples=300)
@given(st.data(), st.integers(1, 255), st.booleans())
@pytest.mark.slow
def test_damage_gives_the_right_answer_or_names_the_file(good, data, change, cut):
    at = data.draw(st.integers(0, len(good) - 1))
    damaged = good[:at] + (b"" if cut else bytes([good[at] ^ change]) + good[at + 1 :])
    try:
        outcome = answers(opened(damaged))
    except LexiconError as error:
        outcome = str(error).split()[0]
    assert outcome in ("test.kiitos", answers(opened(good)))


@pytest.mark.parametrize("good", [OLD, GOOD], ids=["version 1", "version 2"])
def test_a_compact_file_gives_the_same_answers(good):
    opened(good).save("compact.kiitos", compact=True)
    compact = Path("compact.kiitos").read_bytes()
    assert len(compact) < len(good)
    assert answers(opened(compact)) == answers(opened(good))


def test_a_file_from_the_other_byte_order_is_answered_without_its_tries():
    with zipfile.ZipFile(io.BytesIO(GOOD)) as old, zipfile.ZipFile("other.kiitos", "w") as new:
        manifest = json.loads(old.read("manifest.json"))
        manifest["byte_order"] = "big" if sys.byteorder == "little" else "little"
        new.writestr("manifest.json", json.dumps(manifest))
        for name in old.namelist()[1:]:
            new.writestr(name, b"unreadable" if name.endswith(".trie") else old.read(name))
    assert answers(Lexicon.open("other.kiitos")) == answers(opened(GOOD))


@pytest.mark.parametrize("data", [b"", b"PK", GOOD[:900], b"%PDF-1.4", b"sheep\nshed\n"])
def test_the_command_names_a_bad_file(data):
    Path("bad.kiitos").write_bytes(data)
    assert "bad.kiitos" in refusal("judge", "sheep", "--lexicon", "bad.kiitos")


def test_a_newer_format_asks_for_an_upgrade():
    with zipfile.ZipFile("new.kiitos", "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": "kiitos-lexicon", "version": 99}))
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


def test_an_english_list_of_version_1_gets_the_bundled_marks():
    lexicon = Lexicon.open(FORMATS / "lexicon-1-english.kiitos")
    assert lexicon.find("shi") == ["ship", "shit", "ships", "shits"]
    assert lexicon.look_up("shit").offensive
    assert [move.target for move in hint("shi", hand="pt", lexicon=lexicon).moves] == ["ships"]
