"""The manual's examples are run, and `...` in their output stands for anything."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from kiitos_cli.main import kiitos as group
from support.shell import ROOT, kiitos

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(language):
    found = [page for page in PAGES if f"```{language}" in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


def shell(line):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path}
    return subprocess.run(
        line, shell=True, input="", capture_output=True, text=True, env=environment
    )


def commands(command=group, path=()):
    yield path, command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), (*path, name))


@pytest.mark.slow
@pages_with("console")
def test_shell_examples(page):
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.S):
        for line, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.M):
            done = shell(line)
            assert done.returncode < 2, done.stderr
            assert doctest.OutputChecker().check_output(expected, done.stdout, doctest.ELLIPSIS), (
                done.stdout
            )


@pages_with("pycon")
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize("path", [path for path, _ in commands()], ids=" ".join)
def test_every_command_is_documented_and_its_examples_run(path):
    assert re.search(
        ".*".join(["kiitos", *path]), (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    )
    examples = re.findall(
        r"^ +(kiitos .*)", kiitos(*path, "--help").stdout.partition("Example")[2], re.M
    )
    assert examples
    Path("club.txt").write_text("fern\n")
    Path("game.jsonl").write_bytes((ROOT / "tests/formats/game-1.jsonl").read_bytes()[:3000])
    # These never end, or need WordNet or npm, so each has tests of its own.
    for example in examples if path not in [("serve",), ("define",), ("app",)] else []:
        assert shell(example).returncode < 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        text = (page.parent / file if file else page).read_text(encoding="utf-8")
        headings = [
            re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", text, re.M)
        ]
        assert not anchor or anchor in headings


@pytest.mark.slow
def test_the_python_examples_pass_strict_mypy_as_a_users_code(tmp_path):
    for page in PAGES:
        blocks = re.findall(r"```(pycon|python)\n(.*?)```", page.read_text(encoding="utf-8"), re.S)
        code = [
            "".join(each.source for each in doctest.DocTestParser().get_examples(block))
            if language == "pycon"
            else block
            for language, block in blocks
        ]
        (tmp_path / f"{page.stem.replace('-', '_')}_page.py").write_text("\n".join(code), "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "."], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
