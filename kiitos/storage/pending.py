"""The note that lets a killed process's change to the house words be taken back.

An overruling changes the house words, and then adds a line to a saved game. The note exists only
in between, under the house words' lock. So whoever gets the lock and finds one must clear up.
"""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from kiitos_lexicon.errors import LexiconError
from kiitos_lexicon.files import FilePath, replace_file


@contextmanager
def pending(note: str, game: FilePath, former: Mapping[str, str | None]) -> Iterator[None]:
    """Note the `former` rulings for as long as the block takes to add a line to `game`."""
    fields = {"version": 1, "game": os.path.abspath(game), "lines": _lines(game), "former": former}
    replace_file(note, json.dumps(fields).encode(), error=LexiconError)
    try:
        yield
    finally:
        with suppress(OSError):
            os.remove(note)


def to_restore(note: str) -> dict[str, Any]:
    """The former rulings if the game never got its line, or else none."""
    with suppress(OSError, ValueError, LookupError, TypeError), open(note, "rb") as file:
        fields = json.load(file)
        if _lines(fields["game"]) == fields["lines"]:
            return dict(fields["former"])
    return {}


def _lines(game: FilePath) -> int:
    with suppress(OSError), open(game, "rb") as file:
        return file.read().count(b"\n")
    return 0
