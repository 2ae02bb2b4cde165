"""How words, names and paths are written in a message, for any front end."""

import sys
from collections.abc import Sequence

from kiitos_lexicon.alphabet import Alphabet, capitals
from kiitos_lexicon.errors import missing_extra, not_one_of, printable, quoted
from kiitos_lexicon.files import cause, shown

__all__ = [
    "Alphabet",
    "capitals",
    "cause",
    "command_line",
    "counted",
    "listed",
    "missing_extra",
    "not_one_of",
    "printable",
    "quoted",
    "shown",
]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def command_line(parts: Sequence[str]) -> str:
    """A command, quoted as this platform's shell needs it."""
    import shlex
    import subprocess

    return subprocess.list2cmdline(parts) if sys.platform == "win32" else shlex.join(parts)
