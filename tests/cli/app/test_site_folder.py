import os
from itertools import count
from pathlib import Path

import pytest

from kiitos import InputError
from kiitos_cli.app.folder import SiteFolder

OLD = {"index.html": b"old page", "app/words.zip": b"old words", "app/meanings.zip": b"meanings"}
NEW = {"index.html": b"new page", "app/words.zip": b"new words", "more/icon.png": b"icon"}
SITE = Path("club/site")


def contents(folder=SITE):
    """Every file's bytes, and None for every folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def visible(folder=SITE):
    return {name: data for name, data in contents(folder).items() if data and name[0] != "."}


def test_a_new_site_replaces_the_old_one_and_leaves_what_its_owner_added():
    SiteFolder(SITE).write(OLD)
    (SITE / "CNAME").write_bytes(b"club.example")
    SiteFolder(SITE).write(NEW)
    assert visible() == NEW | {"CNAME": b"club.example"}


def test_the_current_folder_will_do_if_it_is_empty():
    SiteFolder(Path()).write(OLD)
    SiteFolder(Path()).write(NEW)
    assert visible(Path()) == NEW


@pytest.mark.parametrize("name", ["index.html", ".kiitos-app", "notes/evening.txt"])
def test_a_folder_of_other_files_is_refused(name):
    (SITE / name).parent.mkdir(parents=True)
    (SITE / name).write_bytes(b"\xffmine")
    with pytest.raises(InputError, match="did not write: give a new or empty folder"):
        SiteFolder(SITE)


def test_a_file_is_no_folder():
    Path("notes.txt").write_text("mine")
    with pytest.raises(InputError, match="not a directory"):
        SiteFolder(Path("notes.txt"))


def test_an_added_file_is_not_overwritten_by_a_new_one_of_its_name():
    SiteFolder(SITE).write(OLD)
    (SITE / "more").mkdir()
    (SITE / "more/icon.png").write_bytes(b"mine")
    before = contents()
    with pytest.raises(InputError, match="in its way"):
        SiteFolder(SITE).write(NEW)
    assert contents() == before


def test_nothing_outside_the_folder_is_removed_whatever_the_receipt_lists():
    SiteFolder(SITE).write(OLD)
    Path("club/minutes.txt").write_text("mine")
    with (SITE / ".kiitos-app").open("a") as receipt:
        receipt.write("../minutes.txt\n")
    SiteFolder(SITE).write(NEW)
    assert Path("club/minutes.txt").read_text() == "mine"


def test_what_a_killed_run_left_is_cleared():
    (SITE / ".kiitos-app-draft/new").mkdir(parents=True)
    SiteFolder(SITE).write(NEW)
    assert (visible(), (SITE / ".kiitos-app-draft").exists()) == (NEW, False)


def failing(real, failure, turn):
    calls = count()

    def call(*args):
        if next(calls) == turn:
            raise failure
        return real(*args)

    return call


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize(
    ("owner", "step", "steps"), [(Path, "write_bytes", 4), (os, "replace", 8)], ids=str
)
def test_whichever_step_fails_the_old_site_stays_whole(monkeypatch, failure, owner, step, steps):
    SiteFolder(SITE).write(OLD)
    before = contents()
    for turn in range(steps):
        with monkeypatch.context() as patch:
            patch.setattr(owner, step, failing(getattr(owner, step), failure, turn))
            with pytest.raises((InputError, KeyboardInterrupt)):
                SiteFolder(SITE).write(NEW)
        assert contents() == before
