"""Saved games of every kind: a header line, then a JSON object a line, written as play goes."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from typing import Self

from kiitos.plumbing.fields import Fields, Json, as_fields, field, plain
from kiitos.storage.errors import RecordError
from kiitos.storage.locks import claim
from kiitos_lexicon.errors import InputError, KiitosError, quoted
from kiitos_lexicon.files import (
    MEGABYTE,
    FilePath,
    cause,
    checked_path,
    read_bytes,
    replace_file,
    shown,
    sync_folder_of,
)
from kiitos_lexicon.text import decode

# Past any legal game: 110 rounds of 1,000 cards, each spent on a challenge to the longest word.
MOST_BYTES = 400 * MEGABYTE
VERSIONS = {"kiitos-game": 3, "kiitos-table": 3, "kettii-game": 1}


@dataclass(frozen=True)
class Saved:
    """A file's entries by line number. `torn` is the number of a half-written last line."""

    path: FilePath
    lines: Mapping[int, str]
    torn: int | None
    data: bytes

    @classmethod
    def read(cls, path: FilePath, kind: str | None = None) -> "Saved":
        """The file, which must be of this `kind`; with none, of any kind."""
        return cls.parse(read_bytes(path, limit=MOST_BYTES, error=RecordError), path, kind)

    @classmethod
    def parse(cls, data: bytes, path: FilePath, kind: str | None = None) -> "Saved":
        """The same for a file's bytes. `path` names them in errors."""
        try:
            text = decode(data, shown(path)).lines
        except KiitosError as error:
            raise RecordError(f"{shown(path)} is not a saved game: it is not even text") from error
        lines = {number: line.strip() for number, line in enumerate(text, 1) if line.strip()}
        if not lines:
            raise RecordError(f"{shown(path)} is empty: it holds no saved game")
        last = max(lines)
        torn = len(lines) > 1 and _is_torn(lines[last])
        if torn:
            del lines[last]
        saved = cls(path, lines, last if torn else None, data)
        with saved.header() as header:
            _check_kind(header, kind)
        return saved

    @classmethod
    def from_json(cls, data: object, kind: str) -> "Saved":
        """What `as_json` gave, to be checked just as a file is."""
        header = dict(as_fields(data, "a saved game"))
        entries = field(header, "entries", list)
        del header["entries"]
        try:
            return cls.parse(_encoded([header, *entries]), "the JSON", kind)
        except (TypeError, ValueError, RecursionError) as error:
            raise InputError(f"a saved game must hold only JSON: {error}") from error

    @property
    def kind(self) -> str:
        with self.header() as header:
            return str(header["format"])

    def header(self) -> AbstractContextManager[Fields]:
        return self.entry(next(iter(self.lines)))

    @property
    def entries(self) -> list[int]:
        """The numbers of the lines after the header."""
        return list(self.lines)[1:]

    @contextmanager
    def entry(self, number: int) -> Iterator[Fields]:
        """A line's fields. An error in using them is blamed on the line."""
        try:
            yield _fields(self.lines[number])
        except KiitosError as error:
            raise RecordError(f"{shown(self.path)}, line {number}: {error}") from error


def as_json(kind: str, header: Fields, entries: Iterable[Fields]) -> Json:
    """A saved game as one JSON object: its header, with its lines as `entries`."""
    return {**plain(_labelled(kind, header)), "entries": list(entries)}


class Journal:
    """A saved game that is open for writing, in this process alone.

    Whatever fails, the file is left as it was before the call.
    """

    def __init__(self, path: FilePath, mode: str) -> None:
        self.path = path
        self._open(mode)

    @classmethod
    def create(
        cls, path: FilePath, kind: str, header: Fields, entries: Iterable[Fields] = ()
    ) -> "Journal":
        """A new file. One that exists is never overwritten."""
        journal = cls(path, "x+b")
        try:
            journal.write([_labelled(kind, header), *entries])
        except BaseException:
            journal.close()
            with suppress(OSError):
                os.remove(path)
            raise
        sync_folder_of(path)
        return journal

    @classmethod
    def resume(cls, saved: Saved) -> "Journal":
        """Go on from the last whole line. The file's time stays that of its last entry."""
        journal = cls(saved.path, "r+b")
        whole = "".join(f"{line}\n" for line in saved.lines.values()).encode()
        try:
            if journal._contents() != saved.data:
                raise RecordError(f"{shown(saved.path)} has changed since it was read: try again")
            if whole != saved.data:  # Its last line is torn, or an editor has saved it.
                journal._replace(whole)
        except BaseException:
            journal.close()
            raise
        return journal

    def upgrade(self) -> None:
        """Mark the file with today's version, before writing what its own version cannot hold."""
        first, _, rest = self._contents().partition(b"\n")
        header = json.loads(first)
        if header["version"] < (version := VERSIONS[header["format"]]):
            self._replace(_encoded([header | {"version": version}]) + rest)

    def write(self, entries: Iterable[Fields]) -> None:
        """The entries are on the disk when this returns, or none of them is."""
        data = _encoded(entries)
        with self._writing():
            end = self._file.seek(0, os.SEEK_END)
            if end + len(data) > MOST_BYTES:
                raise OSError(f"a saved game holds at most {MOST_BYTES // MEGABYTE} MB")
            try:
                while data:
                    data = data[self._file.write(data) :]
                os.fsync(self._file.fileno())
            except BaseException:
                self._file.truncate(end)
                raise

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self, mode: str) -> None:
        with self._writing():
            file = open(checked_path(self.path), mode, buffering=0)  # noqa: SIM115
            # Whoever held the lock may have put a new file in this one's place.
            if not (claim(file) and os.path.samestat(os.fstat(file.fileno()), os.stat(self.path))):
                file.close()
                raise RecordError(
                    f"{shown(self.path)} is open in another Kiitos: quit that one first"
                )
        self._file = file

    def _contents(self) -> bytes:
        with self._writing():
            self._file.seek(0)
            return bytes(self._file.read())

    def _replace(self, data: bytes) -> None:
        old = self._file
        with self._writing():
            times = os.fstat(old.fileno())
        if sys.platform == "win32":  # It replaces no file that is open.
            old.close()
        replace_file(self.path, data, error=RecordError)
        with old:
            self._open("r+b")
        with suppress(OSError):
            os.utime(self.path, ns=(times.st_atime_ns, times.st_mtime_ns))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except FileExistsError as error:
            message = f"{shown(self.path)} already exists: resume it, or choose another name"
            raise RecordError(message) from error
        except (OSError, ValueError) as error:
            raise RecordError(f"cannot write {shown(self.path)}: {cause(error)}") from error


def _labelled(kind: str, header: Fields) -> Fields:
    return {"format": kind, "version": VERSIONS.get(kind, 1), **header}


def _encoded(lines: Iterable[object]) -> bytes:
    return "".join(f"{json.dumps(line)}\n" for line in lines).encode()


def _is_torn(line: str) -> bool:
    """Cut short, perhaps just after the closing brace of an object within it."""
    bare = re.sub(r'"(\\.|[^"\\])*"?', "", line)
    return line.startswith("{") and bare.count("{") > bare.count("}")


def _fields(line: str) -> Fields:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError(f"{quoted(line)} is not a line of a saved game")
    return fields


def _check_kind(header: Fields, wanted: str | None) -> None:
    kind = header.get("format")
    if wanted is None and kind not in list(VERSIONS):
        raise InputError(f"its format is {quoted(kind)}, which is no saved game")
    if wanted not in (None, kind):
        raise InputError(
            f"its format is {quoted(kind)}, not '{wanted}': open it with what saved it"
        )
    if field(header, "version", int) > VERSIONS.get(str(kind), 1):
        raise InputError("it was saved by a newer Kiitos: upgrade to open it")
