"""Text files as people really save them."""

import codecs
import re
from typing import NamedTuple

from kiitos_lexicon.errors import LexiconError, quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive, an office document or a compiled lexicon",
    b"\xd0\xcf\x11\xe0": "an office document",
    rb"\{\\rtf": "a rich-text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"SQLite format 3": "an SQLite database",
    b"PAR1.{0,40}\0": "a Parquet file",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"Rar!\x1a": "a RAR archive",
    b"\\(\xb5/\xfd": "a Zstandard archive",
    b"\x1f\x8b": "a gzip archive",
    b"(?s).{257}ustar[ \0]": "a tar archive",
}
LEGACY = "Windows-1252 (Latin-1)"
# What other code pages look like when misread as Latin-1: symbols inside words, accented capitals
# after small letters, or long runs with no plain letter.
_MISREAD = r"[a-z][¡-©«-¬®-³µ-¹¼-¾‡‰Ÿ]|[¡-©®-³¹¼-¾][a-z]{2}|[a-z][À-ÞŠŒŽ]|[À-ÿ]{4}|\ufffd"
_SAMPLE = 4096


class Text(NamedTuple):
    text: str
    encoding: str
    is_legacy: bool = False  # It was not Unicode, so its encoding is a guess.

    @property
    def lines(self) -> list[str]:
        return self.text.splitlines()


def decode(
    data: bytes, name: str, encoding: str | None = None, *, legacy: str | None = None
) -> Text:
    """A file's text, in the `encoding` given, or else in Unicode, or in `legacy` or Latin-1."""
    for signature, kind in _NOT_TEXT.items():
        if re.match(signature, data):
            raise LexiconError(f"{name} is {kind}, not text: save the words as plain text or CSV")
    encoding = encoding or wide_encoding(data)
    try:
        found = Text(data.decode(encoding), encoding) if encoding else _narrow(data, name, legacy)
    except LookupError as error:
        raise LexiconError(f"{quoted(encoding)} is not an encoding: try utf-8 or cp1250") from error
    except ValueError as error:
        raise LexiconError(f"{name} is not valid {encoding}: save it as UTF-8") from error
    # Joined files carry byte-order marks inside, and old editors pad the end.
    text = found.text.replace("\ufeff", "").rstrip("\0\x1a")
    if "\0" in text:
        raise LexiconError(f"{name} is not a text file: save the words as plain text or CSV")
    return found._replace(text=text)


def is_encoding(name: str) -> bool:
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return False
    return True


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    if max(even.count(0), odd.count(0)) > 4 * min(even.count(0), odd.count(0)) + len(odd) // 20:
        return "utf-16-be" if even.count(0) > odd.count(0) else "utf-16-le"
    return None


def _narrow(data: bytes, name: str, code_page: str | None) -> Text:
    try:
        return Text(data.decode(), "utf-8")
    except UnicodeDecodeError:
        pass
    lines, legacy = [], []
    for line in data.splitlines():  # Lists get joined, so each line may have its own encoding.
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            legacy.append(line.decode(code_page or "cp1252", "replace"))
            lines.append(legacy[-1])
    misread = re.compile(_MISREAD if code_page in (None, "cp1252") else "\ufffd")
    if 20 * sum(bool(misread.search(line)) for line in legacy) > len(legacy):
        raise LexiconError(
            f"{name} is neither UTF-8 nor {code_page or 'Latin-1'} text: save it as UTF-8, "
            "or name its encoding to `kiitos lexicon build --encoding`"
        )
    return Text("\n".join(lines), code_page or LEGACY, is_legacy=True)
