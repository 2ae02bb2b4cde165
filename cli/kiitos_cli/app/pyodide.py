"""Pyodide, which is Python for browsers: its makers' npm package, pinned file by file."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from kiitos import InputError, UnavailableError
from kiitos.plumbing.messages import cause, printable, shown

# 314.0.8 lacks the guard that keeps WebKit from crashing on load in iOS 18.3.
VERSION = "314.0.7"
PACKAGE = f"pyodide@{VERSION}"
_SHA256 = {
    "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_BY_HAND = f"give --pyodide the folder of the npm package {PACKAGE}"
_PATIENCE_SECONDS = 300


def notice() -> str:
    """With the licences of Python and of the libraries in the runtime, which npm leaves out."""
    licences = Path(__file__).with_name("pyodide-licences.txt").read_text(encoding="utf-8")
    return (
        f"Pyodide {VERSION} is included unchanged. Its source is at\n"
        "https://github.com/pyodide/pyodide. These are its licence and those of what it contains.\n"
        f"\n{licences}"
    )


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
