"""The files of the app, by their paths in the site. The same inputs give the same bytes."""

import hashlib
import io
import json
import tempfile
import zipfile
from collections.abc import Mapping
from importlib.metadata import distribution
from importlib.resources import files as package_folder
from pathlib import Path

from kiitos import Lexicon, Rules
from kiitos_cli.app import pyodide
from kiitos_cli.app.page import app_page
from kiitos_lexicon.dictionaries import glossary

Files = Mapping[str, bytes]

_CLI = Path(__file__).parents[1]
_CLI_MODULES = (
    *("__init__.py", "app/__init__.py", "app/engine.py"),
    *("web/__init__.py", "web/statuses.py"),
)
_NOT_FOR_A_BROWSER = (".pyc", ".so", ".pyd", ".kiitos", ".glossary", ".ts", ".typed")
_GIT_ATTRIBUTES = b"# The app checks every file, so git must change no line endings.\n* -text\n"


def site_files(
    runtime: Files, lexicon: Lexicon, house: Mapping[str, str], rules: Rules, wordnet: Files
) -> dict[str, bytes]:
    """`wordnet` is the files of an abridged WordNet, or none."""
    # The app's own transport.js takes the place of the page's.
    files = _tree(_CLI / "web/static") | _tree(_CLI / "app/static")
    # Some hosts do not know that a .mjs file is JavaScript.
    files |= {f"pyodide/{name.replace('.mjs', '.js')}": data for name, data in runtime.items()}
    files["app/library.zip"] = _zipped(_library())
    files["app/chardet.zip"] = _zipped(_tree(Path(str(package_folder("chardet"))), "chardet/"))
    settings = {"rules": rules.to_json()}
    choices = {
        "settings.json": json.dumps(settings).encode(),
        "house.txt": "".join(f"{house[word]} {word}\n" for word in house).encode(),
    }
    if lexicon != Lexicon.default():
        choices["words.kiitos"] = _compact(lexicon)
    files["app/choices.zip"] = _zipped(choices)
    if lexicon.language == "en":
        files["app/glossary.zip"] = Path(glossary.BUNDLED).read_bytes()
    if wordnet:
        files["app/wordnet.zip"] = _zipped(wordnet)
    files["NOTICES.txt"] = _notices(lexicon, wordnet)
    return _versioned(files) | {".gitattributes": _GIT_ATTRIBUTES}


def _versioned(files: Files) -> dict[str, bytes]:
    """Adds the list by which a browser knows that every file that it keeps is of one version."""
    listed = {
        path: {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
        for path, data in sorted(files.items())
    }
    version = hashlib.sha256(json.dumps(listed).encode() + app_page(files, "")).hexdigest()[:16]
    # These two hold the version, so they are known by it and have no checksum.
    listed["index.html"] = listed["app/release.js"] = {"size": 0}
    release = (
        f'export const VERSION = "{version}";\n'
        f"export const FILES = {json.dumps(listed, indent=2)};\n"
    )
    return {**files, "index.html": app_page(files, version), "app/release.js": release.encode()}


def _tree(folder: Path, prefix: str = "") -> dict[str, bytes]:
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in _NOT_FOR_A_BROWSER and path.name[0] != "."
    }


def _library() -> dict[str, bytes]:
    """The bundled English goes in whatever the lexicon, since meanings are ordered by it."""
    files = {f"kiitos_cli/{name}": (_CLI / name).read_bytes() for name in _CLI_MODULES}
    for package in ("kiitos", "kiitos_lexicon"):
        files |= _tree(Path(str(package_folder(package))), f"{package}/")
    return files | {"kiitos_lexicon/english.kiitos": _compact(Lexicon.default())}


def _compact(lexicon: Lexicon) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.kiitos")
        lexicon.save(path, compact=True)
        return path.read_bytes()


def _notices(lexicon: Lexicon, wordnet: Files) -> bytes:
    notices = {
        "Kiitos": distribution("kiitos").read_text("licenses/LICENSE"),
        "The English words": Lexicon.default().notices,
        f"The words of {lexicon.name}": lexicon != Lexicon.default() and lexicon.notices,
        "WordNet's meanings": wordnet.get("NOTICE", b"").decode(),
        "chardet": distribution("chardet").read_text("licenses/LICENSE"),
        "Pyodide": pyodide.notice(),
    }
    parts = (f"{title}\n{'=' * len(title)}\n\n{text}\n" for title, text in notices.items() if text)
    return "\n".join(parts).encode("utf-8-sig")  # A host seldom names the encoding of a text file.


def _zipped(files: Files) -> bytes:
    """Deflated here, since a host may not compress what it serves."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
