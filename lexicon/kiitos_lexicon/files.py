"""Reading and replacing files so that a failure names its cause and loses nothing."""

import os
from contextlib import suppress

from kiitos_lexicon.errors import KiitosError, printable

FilePath = str | os.PathLike[str]
MEGABYTE = 1_000_000


def shown(path: FilePath) -> str:
    return printable(os.fspath(path))


def cause(error: Exception) -> str:
    """Why a file operation failed, without the error's number."""
    if isinstance(error, IsADirectoryError):
        return "it is a folder, not a file"
    return (getattr(error, "strerror", None) or str(error)).lower()


def read_bytes(path: FilePath, *, limit: int, error: type[KiitosError]) -> bytes:
    """A whole file of at most `limit` bytes."""
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe has no size, so the read is bounded too.
            data = file.read((size or limit) + 1) if size <= limit else b""
    except (OSError, ValueError) as failure:
        raise error(f"cannot read {shown(path)}: {cause(failure)}") from failure
    if max(size, len(data)) > limit:
        raise error(f"{shown(path)} is too large: the limit is {limit // MEGABYTE} MB")
    return data


def replace_file(path: FilePath, data: bytes, *, error: type[KiitosError]) -> None:
    """Write `data` to `path`. Readers see the old file or the new one, never a part."""
    real = os.path.realpath(path)  # A shared file may be reached through a link.
    if os.path.exists(real) and not os.path.isfile(real):
        raise error(f"cannot write {shown(path)}: it is not a plain file")
    draft = os.path.join(os.path.dirname(real), f".kiitos-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            os.chmod(draft, os.stat(real).st_mode)
        os.replace(draft, real)
    except OSError as failure:
        raise error(f"cannot write {shown(path)}: {cause(failure)}") from failure
    finally:
        with suppress(OSError):
            os.remove(draft)
