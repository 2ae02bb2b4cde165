import json
import os
import shutil
from pathlib import Path

import pytest

from kiitos import HouseWords, KiitosError, LexiconError
from kiitos.referee import Fix, PickUp, Referee, Rename
from kiitos.storage import house, journal
from kiitos.storage.folder import Folder
from support.shell import FORMATS

GAME = Path("table.jsonl")


def test_a_last_line_cut_anywhere_leaves_the_game_before_it():
    with Referee(["Ana", "B}n"], path=GAME) as referee:
        referee.book(PickUp(0, 3))
        referee.book(Fix(1, PickUp(1, 4)), ticket='a"}')
    whole = GAME.read_bytes()
    for end in range(whole.rindex(b"\n{") + 1, len(whole) - 1):
        GAME.write_bytes(whole[:end])
        with Referee.resume(GAME) as referee:
            assert referee.history == [PickUp(0, 3)]


def test_looking_at_an_old_game_does_not_make_it_the_latest(home):
    folder = Folder(home)
    old, live = folder.new_game("kiitos-table"), str(home / "games/kiitos-table-live.jsonl")
    Path(old).write_bytes((FORMATS / "table-1.jsonl").read_bytes().replace(b"\n", b"\r\n"))
    os.utime(old, (1, 1))
    Referee(["Ana", "Ben"], path=live).close()
    (home / "games/kiitos-table-empty.jsonl").touch()
    Referee.resume(old).close()
    assert folder.games() == [live, old]


def test_an_old_file_takes_the_new_version_only_when_it_needs_it():
    def version():
        return json.loads(GAME.read_text().partition("\n")[0])["version"]

    with Referee.resume(shutil.copy(FORMATS / "table-1.jsonl", GAME)) as referee:
        referee.undo()
        assert version() == 1
        referee.book(Rename(0, "Anna"))
        assert version() == journal.VERSIONS["kiitos-table"]
        with pytest.raises(KiitosError, match="another Kiitos"):
            Referee.resume(GAME)


def test_nothing_is_written_that_could_not_be_read(monkeypatch):
    with Referee(["Ana", "Ben"], path=GAME) as referee:
        monkeypatch.setattr(journal, "MOST_BYTES", GAME.stat().st_size + 50)
        referee.book(PickUp(0, 3))
        with pytest.raises(KiitosError, match="at most"):
            referee.book(PickUp(1, 3))
    with Referee.resume(GAME) as referee:
        assert referee.history == [PickUp(0, 3)]

    words = HouseWords("house.txt")
    words.ban("sheep")
    monkeypatch.setattr(house, "MOST_BYTES", os.path.getsize(words.path) + 5)
    with pytest.raises(LexiconError, match="limit"):
        words.allow("blarg")
    assert words.read() == {"sheep": "ban"}


@pytest.mark.parametrize(
    "name", ["Ana🩷", "👩‍👧", "🏴\U000e0067\U000e0062\U000e007f", "\U0001faf9"]
)
def test_a_name_is_taken_on_every_python(name):
    assert Referee([name, "Ben"]).pad.names[0] == name
