"""From a file, which may be compressed or zipped, to the bytes of the one list in it."""

import bz2
import gzip
import io
import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from kiitos_lexicon.errors import LexiconError, printable
from kiitos_lexicon.files import MEGABYTE, read_bytes, shown
from kiitos_lexicon.lists.listing import MOST_BYTES, examples

_COMPRESSIONS: dict[str, tuple[bytes, Callable[[io.BytesIO], io.BufferedIOBase]]] = {
    "gzip": (rb"\x1f\x8b", lambda file: gzip.GzipFile(fileobj=file)),
    "bzip2": (rb"BZh\d1AY&SY", bz2.BZ2File),
    "xz": (rb"\xfd7zXZ\0", lzma.LZMAFile),
}
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_ZIPPED_DOCUMENTS = {
    "xl/workbook.xml": "an Excel workbook: save the sheet as CSV",
    "word/document.xml": "a Word document: save the words as plain text",
    "mimetype": "an OpenDocument file or an e-book: save the words as plain text or CSV",
    "NOTICES": "a compiled lexicon already: `kiitos lexicon export` lists its words",
}
_NO_LIST = re.compile(
    r"(^|/)(\.|__macosx/|(read_?me|licen[cs]e|copying|notice|changelog|authors|hyph_)[^/]*$)"
    r"|/$|\.(aff|pdf)$",
    re.IGNORECASE,
)
_DAMAGE = (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


class Unpacked(NamedTuple):
    data: bytes
    suffix: str
    packing: list[str]  # What the report says of it.
    affixes: bytes | None = None


def unpack(path: str) -> Unpacked:
    data = read_bytes(path, limit=MOST_BYTES, error=LexiconError)
    if data.startswith(_ZIP):
        with _unpacking(shown(path), "zip"), zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _unzipped(archive, shown(path))
    stem, suffix = os.path.splitext(path)
    if suffix.lower() == ".dic" and os.path.isfile(affix_file := stem + ".aff"):
        affixes = read_bytes(affix_file, limit=MOST_BYTES, error=LexiconError)
        return Unpacked(data, ".dic", [], affixes)
    return _decompressed(data, path, shown(path))


def _decompressed(data: bytes, file_name: str, name: str) -> Unpacked:
    for kind, (signature, opened) in _COMPRESSIONS.items():
        if re.match(signature, data):
            with _unpacking(name, kind), opened(io.BytesIO(data)) as file:
                data = _within_limit(file.read(MOST_BYTES + 1), name)
            return Unpacked(data, _suffix(os.path.splitext(file_name)[0]), [kind])
    return Unpacked(data, _suffix(file_name), [])


def _unzipped(archive: zipfile.ZipFile, name: str) -> Unpacked:
    def read(member: str) -> bytes:
        # zipfile bounds what it inflates at a time for these two methods alone.
        entry = archive.getinfo(member)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise LexiconError(f"{name} is a zip archive of a rare kind: unpack it first")
        if entry.flag_bits & 1:
            raise LexiconError(f"{name} is a zip archive with a password: unpack it first")
        with archive.open(entry) as file:
            return _within_limit(file.read(MOST_BYTES + 1), name)

    member = _only_list(archive.namelist(), name)
    inner = _decompressed(read(member), member, name)
    affix_file = os.path.splitext(member)[0] + ".aff"
    return inner._replace(
        packing=[f"{printable(member)} from the zip archive", *inner.packing],
        affixes=read(affix_file) if affix_file in archive.namelist() else None,
    )


def _only_list(members: list[str], name: str) -> str:
    for member, kind in _ZIPPED_DOCUMENTS.items():
        if member in members:
            raise LexiconError(f"{name} is {kind}")
    lists = [member for member in members if not _NO_LIST.search(member)]
    lists = [member for member in lists if _suffix(member) == ".dic"] or lists
    if len(lists) == 1:
        return lists[0]
    if not lists:
        raise LexiconError(f"{name} is a zip archive with no word list in it")
    raise LexiconError(
        f"{name} is a zip archive of {len(lists):,} files ({examples(lists)}): "
        "unpack it, and name the lists"
    )


@contextmanager
def _unpacking(name: str, kind: str) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, NotImplementedError) as error:
        raise LexiconError(f"{name} is a damaged {kind} file: fetch it again") from error


def _within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MOST_BYTES:
        raise LexiconError(f"{name} unpacks past the limit of {MOST_BYTES // MEGABYTE} MB")
    return data


def _suffix(file_name: str) -> str:
    return os.path.splitext(file_name)[1].lower()
