"""Reading and replacing files so that a failure names its cause and loses nothing."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from kiitos_lexicon.errors import KiitosError, check_type, printable

FilePath = str | os.PathLike[str]
MEGABYTE = 1_000_000


def checked_path(path: FilePath) -> str:
    """`open` would take a number for a file descriptor."""
    check_type("a file's path", path, str | bytes | os.PathLike, "a string or a Path")
    return os.fsdecode(path)


def shown(path: FilePath) -> str:
    return printable(checked_path(path))


def cause(error: Exception) -> str:
    """Why a file operation failed, without the error's number."""
    if isinstance(error, IsADirectoryError):
        return "it is a folder, not a file"
    return (getattr(error, "strerror", None) or str(error)).lower()


def read_bytes(path: FilePath, *, limit: int, error: type[KiitosError]) -> bytes:
    """A whole file of at most `limit` bytes."""
    path = checked_path(path)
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
    with drafted(path, data, error=error) as put_in_place:
        put_in_place()


@contextmanager
def drafted(
    path: FilePath, data: bytes, *, error: type[KiitosError]
) -> Iterator[Callable[[], None]]:
    """Write `data` beside `path`. Yields the step that puts it in place, which needs no room."""
    real = os.path.realpath(checked_path(path))  # A shared file may be reached through a link.
    if os.path.exists(real) and not os.path.isfile(real):
        raise error(f"cannot write {shown(path)}: it is not a plain file")
    draft = os.path.join(os.path.dirname(real), f".kiitos-{os.urandom(6).hex()}.tmp")

    def put_in_place() -> None:
        with _writing(path, error):
            os.replace(draft, real)

    try:
        with _writing(path, error), open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                os.chmod(draft, os.stat(real).st_mode)
        yield put_in_place
    finally:
        with suppress(OSError):
            os.remove(draft)


@contextmanager
def _writing(path: FilePath, error: type[KiitosError]) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        raise error(f"cannot write {shown(path)}: {cause(failure)}") from failure
