"""What `kiitos app` writes and refuses, as far as that can be seen with no Pyodide."""

import hashlib
import io
import json
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from kiitos import Lexicon, Rules
from kiitos_cli.app.site import site_files
from support.shell import refusal

# With no site-packages, so that it has only what the site holds and the standard library.
RUN_ENGINE = """
import json, sys
sys.path.insert(0, "library")
sys.platform = "emscripten"
from kiitos_cli.app.engine import Engine
engine = Engine("choices", "phone")
for kind, name, fields in json.load(sys.stdin):
    print(engine.answer(kind, name, json.dumps(fields)))
"""


@pytest.fixture(scope="module")
def files():
    club = Lexicon.from_words(["fern", "moss", "ivy", "reed"])
    return site_files({}, club, {"moss": "ban", "blarg": "allow"}, Rules(min_length=3), {})


def test_the_engine_needs_only_what_is_shipped_and_plays_by_the_clubs_choices(files):
    for part in ("library", "choices"):
        zipfile.ZipFile(io.BytesIO(files[f"app/{part}.zip"])).extractall(part)
    Path("library/kiitos_lexicon/english.glossary").write_bytes(files["app/glossary.zip"])
    words = ["ivy", "sheep", "moss", "blarg"]
    rulings = [("ask", "judge", {"word": word, "define": True}) for word in words]
    calls = [
        *rulings,
        ("change", "house", {"word": "moss", "ruling": "allow"}),
        ("change", "house", {"word": "blarg", "ruling": "ban"}),
        *rulings,
        ("ask", "hint", {"table": "fe", "hand": "rn", "best": True}),
        ("ask", "judge", {}),
        ("change", "game", {"players": ["Ana", "Ben"], "replacing": "another"}),
    ]
    command = [sys.executable, "-I", "-S", "-c", RUN_ENGINE]
    output = subprocess.check_output(command, input=json.dumps(calls), text=True)
    replies = list(map(json.loads, output.splitlines()))
    valid = [reply["body"]["valid"] for reply in replies if "valid" in reply["body"]]
    assert (valid[:4], valid[4:]) == ([True, False, False, True], [True, False, True, False])
    assert [reply["status"] for reply in replies[-3:]] == [200, 400, 409]
    assert "meanings_error" not in output


def test_the_release_lists_every_file_with_its_checksum(files):
    version, listed = re.findall(r"= (.*?);", files["app/release.js"].decode(), re.S)
    listed = json.loads(listed)
    assert listed.keys() == files.keys() - {".gitattributes"}  # A host may hide that one.
    for path, entry in listed.items():
        if "sha256" in entry:
            assert entry["sha256"] == hashlib.sha256(files[path]).hexdigest()
        else:
            assert version.encode() in files[path]


def test_the_version_changes_only_with_the_contents(files):
    club = Lexicon.from_words(["fern", "moss", "ivy", "reed"])
    same = site_files({}, club, {"moss": "ban", "blarg": "allow"}, Rules(min_length=3), {})
    other = site_files({}, club, {"moss": "ban"}, Rules(min_length=3), {})
    assert same == files
    changed = {path for path in files if files[path] != other[path]}
    assert changed == {"app/choices.zip", "app/release.js", "index.html"}


def test_the_notices_go_with_the_words(files):
    notices = files["NOTICES.txt"].decode()
    for line in (
        "MIT License",
        "SCOWL",
        "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors",
        "musl as a whole is licensed",
        "Julian R Seward",
    ):
        assert line in notices


def test_with_no_npm_it_says_what_to_do_and_writes_nothing():
    error = refusal("app", "site", env={"PATH": ""})
    assert ("npm" in error, "--pyodide" in error, Path("site").exists()) == (True, True, False)


def test_when_npm_fails_it_gives_npms_reason(tmp_path):
    Path("npm").write_text("#!/bin/sh\necho 'npm error code ENOTFOUND' >&2\nexit 1\n")
    Path("npm").chmod(0o755)
    assert "(npm error code ENOTFOUND)" in refusal("app", "site", env={"PATH": str(tmp_path)})


def test_anything_but_the_pinned_pyodide_is_refused():
    Path("package").mkdir()
    assert "no Pyodide in package" in refusal("app", "site", "--pyodide", "package")
    for name in ("mjs", "asm.mjs", "asm.wasm"):
        Path(f"package/pyodide.{name}").write_text("other")
    for name in ("python_stdlib.zip", "pyodide-lock.json"):
        Path(f"package/{name}").write_text("other")
    with tarfile.open("other.tgz", "w:gz") as archive:
        archive.add("package")
    Path("cut.tgz").write_bytes(Path("other.tgz").read_bytes()[:100])
    for given in ("package", "other.tgz"):
        assert "another version" in refusal("app", "site", "--pyodide", given)
    assert "no whole npm package" in refusal("app", "site", "--pyodide", "cut.tgz")


def test_a_folder_of_other_files_is_refused_before_anything_is_fetched():
    Path("minutes.txt").write_text("mine")
    assert "new or empty folder" in refusal("app", ".", env={"PATH": ""})
