"""Each step that touches the disk fails in turn. The files must then be as they were."""

import builtins
import errno
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from kettii import Race
from kiitos import HouseWords, KiitosError, Lexicon, Match
from kiitos.game import save_game
from kiitos.referee import Challenge, Drop, Overrule, PickUp, Referee, Undo
from kiitos.referee.booking import book
from kiitos.words.in_play import Words
from support.shell import FORMATS

GAME, HOUSE = Path("table.jsonl"), Path("house.txt")


class Disk:
    """Fails one chosen step, counted from the last `arm`."""

    def __init__(self, monkeypatch):
        self.steps, self.failing = count(), None
        for name in ("replace", "chmod", "makedirs"):
            monkeypatch.setattr(os, name, self._guarded(getattr(os, name)))
        # A folder is synced once its change is made, and only where that can be done.
        fsync = self._guarded(os.fsync)
        monkeypatch.setattr(os, "fsync", lambda each: os.path.isdir(each) or fsync(each))
        monkeypatch.setattr(builtins, "open", self._opening(open))

    def arm(self, failing):
        self.steps, self.failing = count(), failing

    def step(self):
        if next(self.steps) == self.failing:
            self.failing = None
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def _guarded(self, real):
        def guarded(*args, **options):
            self.step()
            return real(*args, **options)

        return guarded

    def _opening(self, real):
        def opening(path, mode="r", *args, **options):
            if mode.strip("rb"):
                return TearingFile(self._guarded(real)(path, mode, *args, **options), self)
            return real(path, mode, *args, **options)

        return opening


class TearingFile:
    """A write that fails does so half way."""

    def __init__(self, file, disk):
        self.file, self.disk = file, disk

    def write(self, data):
        written = self.file.write(data[: len(data) // 2])
        self.disk.step()
        return written + self.file.write(data[written:])

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()


def files():
    found = (path for path in Path().iterdir() if path.suffix != ".lock")
    return {path.name: path.read_bytes() for path in found}


def meaning():
    """The files as they are read. An editor's line ends, or a version, may differ."""
    with Referee.resume(shutil.copy(GAME, "copy.lock")) as referee:
        return referee.history, HouseWords(HOUSE).read(), files().keys()


def booking(*actions):
    with Referee.resume(GAME) as referee:
        for action in actions:
            book(referee, action, Words(Lexicon.default(), HouseWords(HOUSE)))


def challenged():
    with Referee(["Ana", "Ben"], path=GAME) as referee:
        referee.book(Challenge(0, 1, "blarg", valid=False))


def challenged_under_a_ban():
    challenged()
    HouseWords(HOUSE).ban("blarg", "sheep")


def overruled():
    challenged_under_a_ban()
    booking(Overrule())


def edited():
    challenged()
    GAME.write_bytes(GAME.read_bytes().replace(b"\n", b"\r\n"))


def of_version_1():
    GAME.write_text("".join((FORMATS / "table-1.jsonl").read_text().splitlines(True)[:2]))


def new_record():
    match = Match.new(["Ana", "Ben"], seed=1)
    save_game("new.jsonl", match.game, match.seats)


CHANGES = {
    "start a score pad": (challenged, lambda: Referee(["A", "B"], path="new.jsonl").close()),
    "save a game": (challenged, new_record),
    "save a race": (challenged, lambda: Race.new(["A", "B"], seed=1).save("new.jsonl")),
    "save a lexicon": (challenged, lambda: Lexicon.from_words(["fern"]).save("new.kiitos")),
    "book": (challenged, lambda: booking(PickUp(0, 3))),
    "book in an edited file": (edited, lambda: booking(PickUp(0, 3))),
    "mend an old file": (of_version_1, lambda: booking(Drop(1))),
    "first house word": (challenged, lambda: HouseWords(HOUSE).allow("yeet")),
    "another house word": (overruled, lambda: HouseWords(HOUSE).forget("sheep")),
    "overrule": (challenged, lambda: booking(Overrule())),
    "overrule a ban": (challenged_under_a_ban, lambda: booking(Overrule())),
    "undo an overruling": (overruled, lambda: booking(Undo())),
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_failure_changes_nothing_and_a_retry_is_safe(name, monkeypatch):
    prepare, change = CHANGES[name]

    def afresh():
        for file in files():
            os.remove(file)
        prepare()
        return meaning()

    before = afresh()
    change()
    after, disk = meaning(), Disk(monkeypatch)
    assert after != before
    for failing in count():
        afresh()
        disk.arm(failing)
        try:
            change()
        except KiitosError as error:
            said = str(error)
        else:
            break
        assert ("no space left" in said, meaning()) == (True, before)
        change()
        assert meaning() == after
    assert (failing > 2, disk.failing) == (True, failing), "every step has failed once"
