"""A fault never reads as a ruling, and leaves nothing half written."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from kiitos.plumbing.messages import command_line
from support.shell import KIITOS, answer, kiitos, refusal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and ulimit")


def in_shell(line):
    """No bytecode is written, since `ulimit` would cut it short and break every later import."""
    script = f'kiitos() {{ PYTHONDONTWRITEBYTECODE=1 {shlex.join(KIITOS)} "$@"; }}; {line}'
    return subprocess.run(["bash", "-c", script], input="", capture_output=True, text=True)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "line",
    [
        "kiitos judge sheep --lexicon nope 2>/dev/full",
        "kiitos judge sheep >/dev/full 2>&1",
        "kiitos judge blarg --json >/dev/full",
        "echo sheep | kiitos judge - >/dev/full",
        "kiitos --help >/dev/full",
        "kiitos >/dev/full",
        "ulimit -f 100; kiitos lexicon export >words",
        "ulimit -f 1; kiitos find s >words",
    ],
)
def test_output_that_cannot_be_written_is_an_error(line, unbuffered):
    done = in_shell(f"export PYTHONUNBUFFERED={unbuffered}; {line}")
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)


@pytest.mark.parametrize("line", ["", "--help", "--version", "judge --help", "judge sheep"])
def test_a_closed_pipe_is_silence(line):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*KIITOS, *line.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("link", ["home", "home/house.txt"])
@pytest.mark.parametrize("leads_to", ["unmounted", "itself"])
def test_house_words_out_of_reach_are_an_error(link, leads_to):
    Path(link).parent.mkdir(exist_ok=True)
    Path(link).symlink_to(Path(link if leads_to == "itself" else leads_to).absolute())
    assert "cannot read" in refusal("judge", "sheep")
    assert answer("judge", "sheep", "--no-house")["valid"]


def test_an_unreadable_user_folder_is_an_error(home):
    kiitos("house", "ban", "sheep")
    home.chmod(0)
    # Root reads anything, unless it gives that power up.
    humbled = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    done = subprocess.run([*humbled, *KIITOS, "judge", "sheep"], capture_output=True, text=True)
    home.chmod(0o700)
    assert (done.returncode, "permission denied" in done.stderr) == (2, True)


@pytest.mark.parametrize("command", ["play", "table Ana Ben", "kettii play"])
def test_a_game_that_cannot_start_leaves_no_file(command, home):
    assert in_shell(f"ulimit -f 0; kiitos {command}").returncode == 2
    assert list(home.glob("games/*")) == []


def test_an_edited_game_on_a_full_disk_stays_whole():
    kiitos("table", "Ana", "Ben", "--save", "game", stdin="pickup ana 3\n" * 40)
    edited = Path("game").read_bytes().replace(b"\n", b"\r\n")
    Path("game").write_bytes(edited)
    assert in_shell("ulimit -f 1; kiitos table --resume game").returncode == 2
    assert (Path("game").read_bytes(), os.listdir()) == (edited, ["game"])


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    assert "kiitos[web]" in refusal("serve")


def test_a_command_is_quoted_for_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    typed = command_line(["kiitos", "--resume", r"C:\Ana B\game.jsonl", r"C:\a.txt"])
    assert typed == r'kiitos --resume "C:\Ana B\game.jsonl" C:\a.txt'
