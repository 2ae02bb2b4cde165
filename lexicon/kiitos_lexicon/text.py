"""From bytes to text, for every file that a person may have saved."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from kiitos_lexicon.errors import LexiconError, UnavailableError, quoted

# A few words cannot tell Latin code pages apart, so by default there is one for each script.
_ONE_FOR_EACH_SCRIPT = ("cp1252", "cp1251", "cp1253")
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_PADDING = "\0\x1a"  # What an old editor or a power cut leaves at a file's end.


class Text(NamedTuple):
    text: str
    encoding: str

    @property
    def lines(self) -> list[str]:
        return self.text.splitlines()


def decode(
    data: bytes,
    name: str,
    encoding: str | None = None,
    code_pages: Sequence[str] = _ONE_FOR_EACH_SCRIPT,
) -> Text:
    """A file's text, in the `encoding` given, or else in Unicode or one of the `code_pages`."""
    try:
        found = encoding or encoding_of(data, code_pages)
        text = data.decode(found, "strict" if encoding else "replace") if found else None
    except UnicodeError as error:
        raise LexiconError(f"{name} is not valid {encoding}: save it as UTF-8") from error
    except (LookupError, ValueError) as error:
        named = quoted(encoding or code_pages[0])
        raise LexiconError(f"{named} is not a known encoding: try --encoding cp1250") from error
    if not found or text is None or "\0" in text.rstrip(_PADDING):
        raise LexiconError(f"{name} is not a text file: save the words as plain text or CSV")
    return Text(text.rstrip(_PADDING).replace("\ufeff", ""), found)


def encoding_of(data: bytes, code_pages: Sequence[str] = _ONE_FOR_EACH_SCRIPT) -> str | None:
    """None if the bytes are no text. Kiitos writes UTF-8, so its own files never load chardet."""
    with suppress(UnicodeError):
        if "\0" not in data.decode().rstrip(_PADDING):
            return "utf-8"
    try:
        import chardet
    except ImportError as error:  # The offline app fetches it after its first ruling.
        raise UnavailableError("only UTF-8 can be read until Kiitos is fully installed") from error

    spaced = data.replace(b"\n", b" ")  # Its models know words between spaces.
    candidates = [*_UNICODE, *code_pages]
    return chardet.detect(spaced, include_encodings=candidates, max_bytes=len(data))["encoding"]
