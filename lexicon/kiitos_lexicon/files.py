"""Reading and replacing files so that a failure names its cause and loses nothing."""

import os
import re
import time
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
    _sweep(os.path.dirname(real))

    def put_in_place() -> None:
        with _writing(path, error):
            os.replace(draft, real)
        sync_folder_of(real)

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


def sync_folder_of(path: FilePath) -> None:
    """A new name outlasts a power cut only once its folder is synced. Windows cannot do that."""
    with suppress(OSError):
        folder = os.open(os.path.dirname(os.path.abspath(path)), os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def make_folders(path: str) -> None:
    """Make a folder and any above it, so that they outlast a power cut."""
    if not os.path.isdir(path := os.path.abspath(path)):
        if (parent := os.path.dirname(path)) != path and not os.path.lexists(parent):
            make_folders(parent)
        os.makedirs(path, exist_ok=True)
        sync_folder_of(path)


def _sweep(folder: str) -> None:
    """Remove the drafts of processes that were killed. No draft in use is a minute old."""
    with suppress(OSError):
        for name in filter(re.compile(r"\.kiitos-[0-9a-f]{12}\.tmp").fullmatch, os.listdir(folder)):
            if os.path.getmtime(draft := os.path.join(folder, name)) < time.time() - 60:
                os.remove(draft)


@contextmanager
def _writing(path: FilePath, error: type[KiitosError]) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        raise error(f"cannot write {shown(path)}: {cause(failure)}") from failure
