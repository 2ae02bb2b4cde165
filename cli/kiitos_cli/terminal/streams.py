"""Setting up stdout and stderr, so that a write either succeeds whole or raises."""

import io
import os
import sys


def prepare_streams() -> None:
    if sys.platform == "win32":  # Its classic console shows escape codes raw unless it is asked.
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    # Under PYTHONUNBUFFERED a write may stop half way in silence. A buffer goes on, or raises.
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stdout.buffer, io.RawIOBase):
        encoding = sys.stdout.encoding
        sys.stdout = open(sys.stdout.fileno(), "w", encoding=encoding, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def flush_output() -> None:
    if sys.stdout is not None:
        sys.stdout.flush()


def discard_output() -> None:
    """Python flushes as it exits, and a closed pipe or full disk would change the exit code."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
