"""Keeping two processes from writing one file. A lock ends with its process, however it dies."""

import sys
from contextlib import AbstractContextManager, nullcontext
from typing import IO

_PATIENCE_SECONDS = 30
_IN_BROWSER = sys.platform == "emscripten"  # It has one process, and no file locks.


def waiting_turn(lock_path: str) -> AbstractContextManager[object]:
    """Hold a lock file for a block. Raises `OSError` if another process keeps it too long."""
    if _IN_BROWSER:
        return nullcontext()
    from filelock import FileLock

    return FileLock(lock_path, timeout=_PATIENCE_SECONDS)


def claim(file: IO[bytes]) -> bool:
    """Lock a file until it is closed. False if another process holds it."""
    if _IN_BROWSER or sys.platform == "win32":  # A lock on Windows would shut out readers too.
        return True
    from filelock import lock_descriptor

    try:
        return lock_descriptor(file.fileno(), blocking=False)
    except OSError:
        return True  # Some file systems have no locks.
