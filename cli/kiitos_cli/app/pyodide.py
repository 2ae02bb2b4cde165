"""Pyodide, which is Python for browsers: its makers' npm package, pinned file by file."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from kiitos import InputError, UnavailableError
from kiitos.plumbing.messages import cause, printable, shown

VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
NOTICE = f"""\
Pyodide {VERSION} is included unchanged, under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/). Its source is at https://github.com/pyodide/pyodide.
It contains Python, under the licences at https://docs.python.org/3/license.html.
"""
_SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_BY_HAND = f"give --pyodide the folder of the npm package {PACKAGE}"
_PATIENCE_SECONDS = 300


def from_npm() -> dict[str, bytes]:
    """The runtime's files by name. npm keeps the package, so only the first run downloads it."""
    npm = shutil.which("npm")
    if npm is None:
        raise UnavailableError(f"the app needs Pyodide: install Node.js with npm, or {_BY_HAND}")
    with tempfile.TemporaryDirectory() as folder:
        _pack(npm, folder)
        return from_path(Path(folder, f"pyodide-{VERSION}.tgz"))


def from_path(path: Path) -> dict[str, bytes]:
    """The same from the package's folder, or from the archive that `npm pack` writes."""
    try:
        files = _in_archive(path) if path.is_file() else _in_folder(path)
    except (OSError, EOFError, tarfile.TarError) as error:
        problem = cause(error) if isinstance(error, OSError) else "it is no whole npm package"
        raise InputError(f"no Pyodide in {shown(path)}: {problem}; {_BY_HAND}") from error
    for name, digest in _SHA256.items():
        if hashlib.sha256(files.get(name, b"")).hexdigest() != digest:
            raise InputError(f"{name} is damaged or is of another version: {_BY_HAND}")
    return files


def _pack(npm: str, folder: str) -> None:
    command = [npm, "pack", PACKAGE, "--prefer-offline", "--ignore-scripts", "--loglevel=error"]
    command.append("--fetch-retries=0")  # With no network, npm would try for over a minute.
    try:
        subprocess.run(
            command, cwd=folder, check=True, capture_output=True, timeout=_PATIENCE_SECONDS
        )
    except subprocess.TimeoutExpired as error:
        raise _not_fetched("it took too long") from error
    except subprocess.CalledProcessError as error:
        first_line = error.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise _not_fetched(printable(first_line) or "it gave no reason") from error


def _not_fetched(reason: str) -> UnavailableError:
    return UnavailableError(
        f"npm could not fetch Pyodide ({reason}): check the network, or {_BY_HAND}"
    )


def _in_folder(folder: Path) -> dict[str, bytes]:
    # Where `npm install` and unpacking the archive leave it.
    places = (folder / "node_modules/pyodide", folder / "pyodide", folder / "package")
    package = next((place for place in places if place.is_dir()), folder)
    return {name: (package / name).read_bytes() for name in _SHA256}


def _in_archive(path: Path) -> dict[str, bytes]:
    files = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in _SHA256 and (file := archive.extractfile(member)):
                files[name] = file.read()
    return files
