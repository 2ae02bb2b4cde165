"""From a file, which may be compressed or zipped, to the bytes of the one list in it."""

import bz2
import gzip
import io
import lzma
import re
import sys
import zipfile
import zlib
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from kiitos_lexicon.errors import LexiconError, examples, printable
from kiitos_lexicon.files import MEGABYTE, read_bytes
from kiitos_lexicon.lists.listing import Listing

STDIN = "-"
_MOST_BYTES = 100 * MEGABYTE
_COMPRESSIONS = {rb"\x1f\x8b": gzip, rb"BZh\d1AY&SY": bz2, rb"\xfd7zXZ\0": lzma}
_ZIPPED_DOCUMENTS = {
    "xl/workbook.xml": "an Excel workbook: save the sheet as CSV",
    "word/document.xml": "a Word document: save the words as plain text",
    "mimetype": "an OpenDocument file or an e-book: save the words as plain text or CSV",
    "NOTICES": "a compiled lexicon already: `kiitos lexicon export` lists its words",
}
_NO_LIST = re.compile(
    r"(?i)(^|/)(\.|__macosx/|(read_?me|licen[cs]e|copying|notice|changelog|authors|hyph_)[^/]*$)"
    r"|/$|\.(aff|pdf)$"
)
_DAMAGE = (OSError, EOFError, ValueError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


class Unpacked(NamedTuple):
    data: bytes
    suffix: str  # In lower case, and under any packing: `.csv` for `WORDS.CSV.gz`.
    affixes: bytes  # The affix file that lies beside a Hunspell dictionary.


def unpack(path: str, listing: Listing) -> Unpacked:
    affixes, beside = b"", path.removesuffix(".dic") + ".aff"
    if path == STDIN:
        data = _read(sys.stdin.buffer if sys.stdin else io.BytesIO(), listing)
    else:
        data = read_bytes(path, limit=_MOST_BYTES, error=LexiconError)
    if path.endswith(".dic") and Path(beside).is_file():
        affixes = read_bytes(beside, limit=_MOST_BYTES, error=LexiconError)
    try:
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            path, data, affixes = _unzipped(zipfile.ZipFile(io.BytesIO(data)), listing)
            listing.facts.append(f"{printable(path)} from the zip archive")
        for signature, compression in _COMPRESSIONS.items():
            if re.match(signature, data):
                path, data = PurePath(path).stem, _read(compression.open(io.BytesIO(data)), listing)
    except _DAMAGE as error:
        raise listing.refused("is a damaged archive: fetch it again") from error
    return Unpacked(data, PurePath(path).suffix.lower(), affixes)


def _unzipped(archive: zipfile.ZipFile, listing: Listing) -> tuple[str, bytes, bytes]:
    """Its one list's name, bytes and affixes."""
    members = archive.namelist()
    for member in _ZIPPED_DOCUMENTS.keys() & members:
        raise listing.refused(f"is {_ZIPPED_DOCUMENTS[member]}")
    lists = [member for member in members if not _NO_LIST.search(member)]
    lists = [member for member in lists if member.endswith(".dic")] or lists
    if len(lists) != 1:
        found = f"{len(lists):,} files ({examples(lists or members)})"
        raise listing.refused(f"is a zip archive of {found}: unpack it, and name the lists")
    # zipfile bounds what it inflates at a time only for the two usual methods.
    if any(e.compress_type not in (0, 8) or e.flag_bits & 0x61 for e in archive.infolist()):
        raise listing.refused("is a zip archive with a password or of a rare kind: unpack it")
    beside = lists[0].removesuffix(".dic") + ".aff"
    affixes = _read(archive.open(beside), listing) if beside in members else b""
    return lists[0], _read(archive.open(lists[0]), listing), affixes


def _read(file: IO[bytes], listing: Listing) -> bytes:
    if len(data := file.read(_MOST_BYTES + 1)) > _MOST_BYTES:
        raise listing.refused(f"is past the limit of {_MOST_BYTES // MEGABYTE} MB")
    return data
