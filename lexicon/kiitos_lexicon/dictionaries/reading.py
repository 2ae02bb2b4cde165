"""Reading a dictionary's files."""

import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from kiitos_lexicon.errors import UnavailableError
from kiitos_lexicon.files import MEGABYTE, cause, read_bytes, shown

_FAULTS = (
    *(OSError, ValueError, LookupError, EOFError, RuntimeError, TypeError),
    *(struct.error, zlib.error, zipfile.BadZipFile),
)


@lru_cache(maxsize=16)
def contents(path: str) -> bytes:
    return read_bytes(path, limit=50 * MEGABYTE, error=UnavailableError)


@contextmanager
def reading(path: str, dictionary: str) -> Iterator[None]:
    """Turns whatever a missing or damaged file can cause into one line with its remedy."""
    try:
        yield
    except _FAULTS as error:
        if isinstance(error, OSError) and error.errno:
            fault = f"cannot read {shown(error.filename or path)}: {cause(error)}"
        else:
            fault = f"{shown(path)} is damaged"
        raise UnavailableError(f"{fault}: reinstall {dictionary}") from error
