"""Files, as requests send them and answers hold them."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypedDict

from kiitos_lexicon.errors import InputError, KiitosError
from kiitos_lexicon.files import MEGABYTE

MOST_BYTES = 10 * MEGABYTE
TOO_LARGE = "the file is too large: the limit is 10 MB"


class TooLargeError(InputError):
    pass


class TextFile(TypedDict):
    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Upload:
    """The file is given as `text`, or in any encoding as `base64`. `name` is for messages."""

    name: str = "the file"
    text: str | None = None
    base64: str | None = None

    @contextmanager
    def reading(self) -> Iterator[bytes]:
        """The file's bytes. A fault found in them is the sender's, and so an `InputError`."""
        if (self.text is None) == (self.base64 is None):
            raise InputError('give the file as either "text" or "base64"')
        try:
            data = self.text.encode() if self.text else b64decode(self.base64 or "", validate=True)
        except ValueError as error:
            raise InputError(f"the file is damaged: {error}") from error
        if len(data) > MOST_BYTES:
            raise TooLargeError(TOO_LARGE)
        try:
            yield data
        except KiitosError as error:
            raise InputError(str(error)) from error
