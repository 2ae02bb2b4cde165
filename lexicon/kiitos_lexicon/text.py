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
    b"{\\rtf": "a rich-text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
LEGACY = "Windows-1252 (Latin-1)"
# What other code pages look like when misread as Latin-1: symbols inside words, accented capitals
# after small letters, or long runs with no plain letter.
_MISREAD = r"[a-z][¡-©«-¬®-³µ-¹¼-¾‡‰Ÿ]|[¡-©®-³¹¼-¾][a-z]{2}|[a-z][À-ÞŠŒŽ]|[À-ÿ]{4}|\ufffd"
_SAMPLE = 4096


class Text(NamedTuple):
    lines: list[str]
    encoding: str


def decode(data: bytes, name: str, encoding: str | None = None) -> Text:
    """The lines of a file in any Unicode encoding, Latin-1, or the encoding given."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise LexiconError(f"{name} is {kind}, not text: save the words as plain text or CSV")
    encoding = encoding or wide_encoding(data)
    try:
        text, encoding = (data.decode(encoding), encoding) if encoding else _narrow(data, name)
    except LookupError as error:
        raise LexiconError(f"{quoted(encoding)} is not an encoding: try utf-8 or cp1250") from error
    except ValueError as error:
        raise LexiconError(f"{name} is not valid {encoding}: save it as UTF-8") from error
    # Joined files carry byte-order marks inside, and old editors pad the end.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if "\0" in text:
        raise LexiconError(f"{name} is not a text file: save the words as plain text or CSV")
    return Text(text.splitlines(), encoding)


def wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    if max(even.count(0), odd.count(0)) > 4 * min(even.count(0), odd.count(0)) + len(odd) // 20:
        return "utf-16-be" if even.count(0) > odd.count(0) else "utf-16-le"
    return None


def _narrow(data: bytes, name: str) -> tuple[str, str]:
    try:
        return data.decode(), "utf-8"
    except UnicodeDecodeError:
        pass
    lines, legacy = [], []
    for line in data.splitlines():  # Lists get joined, so each line may have its own encoding.
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            legacy.append(line.decode("cp1252", "replace"))
            lines.append(legacy[-1])
    if 20 * sum(bool(re.search(_MISREAD, line)) for line in legacy) > len(legacy):
        raise LexiconError(
            f"{name} is neither UTF-8 nor Latin-1 text: save it as UTF-8, "
            "or name its encoding to `kiitos lexicon build --encoding`"
        )
    return "\n".join(lines), LEGACY
