"""How words, names and paths are written in a message, for any front end."""

import sys
from collections.abc import Sequence

from kiitos.explanations import counted, listed
from kiitos_lexicon.alphabet import Alphabet, capitals
from kiitos_lexicon.errors import not_one_of, printable, quoted
from kiitos_lexicon.files import cause, shown
from kiitos_lexicon.installing import missing_extra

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


def command_line(parts: Sequence[str]) -> str:
    """A command, quoted as this platform's shell needs it."""
    import shlex
    import subprocess

    return subprocess.list2cmdline(parts) if sys.platform == "win32" else shlex.join(parts)
