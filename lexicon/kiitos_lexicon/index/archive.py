"""The lexicon file: a zip archive, held in memory, whose members are verified as they are read.

marisa-trie trusts its input and crashes on damage, so no byte reaches it unchecked.
"""

import io
import json
import mmap
import sys
import zipfile
import zlib
from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Any, Literal, NamedTuple, TypeVar, cast

from kiitos_lexicon.errors import LexiconError
from kiitos_lexicon.files import MEGABYTE, cause, shown

FORMAT = "kiitos-lexicon"
VERSION = 4
MOST_BYTES = 500 * MEGABYTE
SIGNATURE = b"PK\x03\x04"
ROWS = "letters/"
MOVE_TABLES = "moves/"
WORD_TABLE = "table/"
_MANIFEST = "manifest.json"
_TRIES_OF_VERSION_1 = ("prefixes.", "following.", "suffixes.")
# Every ruling reads the text members, and inflating them would be a tenth of its time.
_UNCOMPRESSED = (".txt", ".tsv", ".trie")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, OSError, OverflowError)
_NONSENSE = (ValueError, TypeError, RuntimeError)

Member = tuple[str, bytes]
Loaded = TypeVar("Loaded")


class ShelfPlan(NamedTuple):
    folder: str
    lengths: list[int]  # How many words have 0, 1, 2... letters.
    bands: list[int]


class Manifest(NamedTuple):
    name: str
    credit: str
    alphabet: str | dict[str, object]  # As `Alphabet.from_json` reads it.
    letters: str
    language: str
    cards: str  # The deck.
    shelves: list[ShelfPlan]
    longest_stems: dict[str, int]  # For each mode that has a move table.
    byte_order: str
    digest: str


class Mapped(mmap.mmap):
    """A file that is paged in as it is used. Only for our own: truncating it kills the process."""

    @classmethod
    def of(cls, path: str) -> "Mapped":
        try:
            with open(path, "rb") as file:
                return cls(file.fileno(), 0, access=mmap.ACCESS_READ)
        except (OSError, ValueError) as error:
            message = f"cannot read {shown(path)}: {cause(error)}; install Kiitos again"
            raise LexiconError(message) from error

    def seekable(self) -> Literal[True]:  # zipfile asks, and mmap answers only from Python 3.13.
        return True


class Archive:
    def __init__(self, data: bytes | Mapped, origin: str) -> None:
        self._data = data
        self._loaded: dict[Hashable, Any] = {}
        self.origin = origin
        if data[: len(SIGNATURE)] != SIGNATURE:
            problem = "is not a compiled lexicon" if data else "is empty"
            raise LexiconError(f"{origin} {problem}: compile a list with `kiitos lexicon build`")
        with self.guarded():
            file = io.BytesIO(data) if isinstance(data, bytes) else cast(IO[bytes], data)
            self._zip = zipfile.ZipFile(file)
            self._names = dict.fromkeys(self._zip.namelist())
            self._check_members()
            self.version, self.manifest = self._read_manifest()

    @property
    def data(self) -> bytes:
        return bytes(self._data)

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def read(self, name: str) -> bytes:
        with self.guarded():
            return self._zip.read(name)

    def once(self, load: Callable[..., Loaded], *args: Hashable) -> Loaded:
        """What `load` makes of this archive and `args`. All its views share that one result."""
        if (load, args) not in self._loaded:
            with self.guarded():
                self._loaded[load, args] = load(self, *args)
        return cast(Loaded, self._loaded[load, args])

    def numbers(self, name: str) -> "array[int]":
        with self.guarded():
            numbers = array("I", self.read(name))
        if self.manifest.byte_order != sys.byteorder:
            numbers.byteswap()
        return numbers

    def verify(self) -> None:
        for name in self._names:
            self.read(name)

    def compacted(self) -> bytes:
        """The same lexicon without its rows and tables, which only add speed."""
        spare = (_MANIFEST, WORD_TABLE, MOVE_TABLES, *_TRIES_OF_VERSION_1)
        kept = [name for name in self._names if not name.startswith(spare) and ROWS not in name]
        members = ((name, self.read(name)) for name in kept)
        return pack(self.manifest._replace(longest_stems={}), members, deflate=True)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Turns whatever a damaged file makes the readers raise into one clear error."""
        try:
            yield
        except _DAMAGE + _NONSENSE as error:
            message = f"{self.origin} is damaged or is not a lexicon: build or copy it again"
            raise LexiconError(message) from error

    def _check_members(self) -> None:
        members = self._zip.infolist()
        _check_size(sum(member.file_size for member in members), self.origin)
        if {m.compress_type for m in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise ValueError("unknown compression")

    def _read_manifest(self) -> tuple[int, Manifest]:
        fields = json.loads(self.read(_MANIFEST))
        if fields["format"] != FORMAT:
            raise ValueError("another format")
        if fields["version"] > VERSION:
            raise LexiconError(f"{self.origin} was built by a newer Kiitos: upgrade to open it")
        if fields["version"] == 1:
            fields |= _added_since_version_1(fields)
        fields["shelves"] = [ShelfPlan(**plan) for plan in fields["shelves"]]
        return fields["version"], Manifest(*(fields[name] for name in Manifest._fields))


def _added_since_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Version 1 is a single shelf, in no folder. Its tries are not used."""
    shelf = {"folder": "", "lengths": fields["lengths"], "bands": list(range(fields["bands"]))}
    return {"shelves": [shelf], "longest_stems": {}, "language": "", "cards": ""}


def table_folder(mode: str) -> str:
    return f"{MOVE_TABLES}{mode}/"


def pack(manifest: Manifest, members: Iterable[Member], *, deflate: bool) -> bytes:
    """The archive of these members. The same members always give the same bytes."""
    fields = manifest._asdict() | {"shelves": [plan._asdict() for plan in manifest.shelves]}
    header = json.dumps({"format": FORMAT, "version": VERSION, **fields})
    packed, size = io.BytesIO(), 0
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_MANIFEST), header)
        for name, data in members:
            size += len(data)
            _check_size(size, manifest.name)
            deflated = deflate and not name.endswith(_UNCOMPRESSED)
            method = zipfile.ZIP_DEFLATED if deflated else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name), data, method, compresslevel=4)
    return packed.getvalue()


def _check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise LexiconError(
            f"{name} is too large: a lexicon unpacks to {MOST_BYTES:,} bytes at most"
        )
