"""The package as a developer first meets it."""

import pydoc
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

import kiitos
from support import shell


def test_the_version_is_the_packages():
    assert kiitos.__version__ == version("kiitos")
    printed = subprocess.check_output([sys.executable, "-m", "kiitos", "--version"], text=True)
    assert printed == f"kiitos {kiitos.__version__}\n"


@pytest.mark.parametrize("names", [[], ["judge"], ["house", "allow"]])
def test_the_help_command_is_the_help_option(names):
    assert shell.kiitos("help", *names).stdout == shell.kiitos(*names, "--help").stdout


def test_help_and_dir_show_every_export():
    code = "import kiitos; print(sorted(set(kiitos.__all__) - set(dir(kiitos))))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
    shown = pydoc.plain(pydoc.render_doc(kiitos))
    assert all(f"{name}(" in shown for name in kiitos.__all__)


@pytest.mark.parametrize(
    ("word", "options"), [("recieve", {}), ("sheeves", {"vocabulary": "basic"})]
)
def test_suggest_gives_the_commands_list(word, options):
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    expected = shell.answer("judge", word, "--suggest", *flags)["suggestions"]
    assert expected
    assert (kiitos.suggest(word, **options), kiitos.suggest("sheep")) == (expected, [])


@pytest.mark.slow
def test_a_frozen_program_has_the_words_and_the_meanings():
    Path("frozen.py").write_text(
        "import kiitos\n"
        "print(kiitos.judge('sheep'), kiitos.define('selfie')['meanings'][0]['source'])\n"
        "print(kiitos.hint('dim', hand='p').moves[0].table)\n"
    )
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", "frozen.py"]
    subprocess.run(command, check=True, capture_output=True)
    printed = subprocess.check_output(["dist/frozen/frozen"], text=True)
    assert printed == "SHEEP is allowed Kiitos glossary\ndimp\n"
