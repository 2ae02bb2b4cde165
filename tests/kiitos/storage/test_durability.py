import os
import stat
from pathlib import Path

import pytest

from kiitos import HouseWords
from kiitos.game import Record, RecordError
from kiitos.referee import Referee
from kiitos.storage.folder import Folder
from support.shell import refusal


def test_a_write_sweeps_away_only_the_drafts_of_killed_processes():
    names = [".kiitos-0123456789ab.tmp", ".kiitos-ba9876543210.tmp", ".kiitos-notes.tmp"]
    killed, in_use, not_ours = map(Path, names)
    for path in killed, in_use, not_ours:
        path.touch()
    for path in killed, not_ours:
        os.utime(path, (0, 0))
    HouseWords("house.txt").allow("fern")
    assert [path.exists() for path in (killed, in_use, not_ours)] == [False, True, True]


@pytest.mark.skipif(os.name != "posix", reason="only POSIX syncs a folder")
def test_the_folder_of_every_new_name_is_synced(monkeypatch):
    synced, fsync = set(), os.fsync

    def noting(descriptor):
        if stat.S_ISDIR((status := os.fstat(descriptor)).st_mode):
            synced.add(status.st_ino)
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", noting)
    HouseWords("words/house.txt").allow("fern")
    Referee(["Ana", "Ben"], path=Folder("user").new_game("kiitos-table")).close()
    assert synced == {os.stat(path).st_ino for path in (".", "words", "user", "user/games")}


def test_a_picture_is_no_saved_game():
    Path("picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "is not a saved game" in refusal("replay", "picture.png")
    with pytest.raises(RecordError):
        Record.read("picture.png")
