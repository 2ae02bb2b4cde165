"""A program written against a release keeps working. Never edit a file in released/."""

import importlib
import re
from pathlib import Path

import pytest

from kiitos import UnavailableError, WordNet
from support import surface

RELEASES = sorted(Path(__file__).with_name("released").glob("*.txt"))
PINNED = {line for release in RELEASES for line in release.read_text().splitlines()}


def pinned(pattern):
    lines = {line for line in PINNED if re.match(pattern, line)}
    assert lines
    return lines


def test_python_names_keep_their_parameters():
    released, today = pinned(r"[\w.]+:"), set()
    for name in {re.match(r"[\w.]+:\w+", line)[0] for line in released}:
        module, attribute = name.split(":")
        today.update(surface.described(name, getattr(importlib.import_module(module), attribute)))
    # A parameter may become optional, and a new one must be.
    assert released - today - {line.replace(" takes ", " needs ") for line in today} == set()
    newly_needed = {line for line in today - released if " needs " in line}
    assert {line for line in newly_needed if line.split()[0] in released} == set()


def test_commands_keep_their_flags():
    assert pinned(r"kiitos( |$)") - set(surface.flags()) == set()


@pytest.mark.parametrize(
    ("kind", "found"), [("json", surface.json_fields), ("http", surface.routes)]
)
@pytest.mark.slow
def test_answers_keep_their_fields(kind, found):
    try:
        WordNet()
    except UnavailableError:
        pytest.skip("needs WordNet: apt install wordnet-base")
    assert pinned(f"{kind} ") - set(found()) == set()
