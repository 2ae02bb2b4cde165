"""Saved games of every kind: a header line, then a JSON object a line, written as play goes."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from types import UnionType
from typing import IO, Any, Self

from kiitos_lexicon.errors import InputError, KiitosError, quoted
from kiitos_lexicon.files import MEGABYTE, FilePath, cause, read_bytes, shown
from kiitos_lexicon.text import decode

Fields = Mapping[str, Any]

MOST_BYTES = 10 * MEGABYTE
VERSION = 1


class RecordError(KiitosError):
    """A saved game cannot be read or written."""


@dataclass(frozen=True)
class Saved:
    """A file's entries by line number. `torn` is the number of a half-written last line."""

    path: FilePath
    lines: Mapping[int, str]
    torn: int | None
    data: bytes

    @classmethod
    def read(cls, path: FilePath, kind: str) -> "Saved":
        data = read_bytes(path, limit=MOST_BYTES, error=RecordError)
        text = decode(data, shown(path)).lines
        lines = {number: line.strip() for number, line in enumerate(text, 1) if line.strip()}
        if not lines:
            raise RecordError(f"{shown(path)} is empty: it holds no saved game")
        last = max(lines)
        torn = len(lines) > 1 and lines[last].startswith("{") and not lines[last].endswith("}")
        if torn:
            del lines[last]
        saved = cls(path, lines, last if torn else None, data)
        with saved.header() as header:
            _check_kind(header, kind)
        return saved

    @contextmanager
    def header(self) -> Iterator[Fields]:
        with self.entry(next(iter(self.lines))) as fields:
            yield fields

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


class Journal:
    """A saved game that is open for writing, in this process alone."""

    def __init__(self, path: FilePath, mode: str) -> None:
        self.path = path
        with self._writing():
            self._file = open(path, mode, buffering=0)  # noqa: SIM115
        if not _claim(self._file):
            self.close()
            raise RecordError(f"{shown(path)} is open in another Kiitos: quit that one first")

    @classmethod
    def create(cls, path: FilePath, kind: str, header: Fields) -> "Journal":
        """A new file. One that exists is never overwritten."""
        journal = cls(path, "xb")
        journal.write([{"format": kind, "version": VERSION, **header}])
        return journal

    @classmethod
    def resume(cls, saved: Saved) -> "Journal":
        """Go on from the last whole line."""
        journal = cls(saved.path, "r+b")
        whole = "".join(f"{line}\n" for line in saved.lines.values()).encode()
        with journal._writing():
            if journal._file.read() != saved.data:
                journal.close()
                raise RecordError(f"{shown(saved.path)} has changed since it was read: try again")
            if not saved.data.startswith(whole):  # An editor has saved it its own way.
                journal._file.seek(0)
                journal._file.write(whole)
            journal._file.seek(journal._file.truncate(len(whole)))
        return journal

    def write(self, entries: Iterable[Fields]) -> None:
        """The entries are on the disk when this returns, or none of them is."""
        data = "".join(f"{json.dumps(entry)}\n" for entry in entries).encode()
        with self._writing():
            end = self._file.tell()
            try:
                while data:
                    data = data[self._file.write(data) :]
                os.fsync(self._file.fileno())
            except OSError:
                self._file.seek(self._file.truncate(end))
                raise

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except FileExistsError as error:
            message = f"{shown(self.path)} already exists: resume it, or choose another name"
            raise RecordError(message) from error
        except OSError as error:
            raise RecordError(f"cannot write {shown(self.path)}: {cause(error)}") from error


def field(fields: Fields, name: str, kind: type | UnionType) -> Any:
    """A field of a saved line, which must be of this type."""
    value = fields.get(name)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise InputError(f'"{name}" ' + ("is missing" if value is None else "has the wrong type"))
    return value


def _fields(line: str) -> Fields:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError(f"{quoted(line)} is not a line of a saved game")
    return fields


def _check_kind(header: Fields, kind: str) -> None:
    if header.get("format") != kind:
        raise InputError(
            f"this file's format is {quoted(header.get('format'))}, not '{kind}': "
            "resume it with the command that saved it"
        )
    if field(header, "version", int) > VERSION:
        raise InputError("it was saved by a newer Kiitos: upgrade to open it")


def _claim(file: IO[Any]) -> bool:
    """Two games writing one file would ruin it. The lock ends with the process, however it dies."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)  # Some file systems have no locks.
    return True
