"""Lines from stdin, each as soon as it ends, however the program before us encodes them."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import cast

from kiitos_lexicon.text import encoding_of

STDIN = "-"  # In place of a word.
LONGEST_LINE = 64 * 1024


def stdin_lines() -> Iterator[str]:
    return chain.from_iterable(stdin_batches())


def stdin_batches() -> Iterator[list[str]]:
    """The lines that have arrived together, stripped. The next batch may have to be waited for.

    A line that is too long is cut, and marked so that it reads as no word.
    """
    pending, after_return = "", False
    for text in _decoded():
        # CR LF may arrive in two pieces, and waiting for the LF would delay the answer.
        *ended, rest = re.split(r"\r\n|\r|\n", pending + text.removeprefix("\n" * after_return))
        pending, after_return = rest[: LONGEST_LINE + 1], text.endswith("\r")
        yield list(map(_tidy, ended))
    if pending:
        yield [_tidy(pending)]


def _decoded() -> Iterator[str]:
    """The first chunk that is more than ASCII tells the encoding of the rest."""
    if sys.stdin is None:
        return
    chunks = iter(partial(cast(io.BufferedReader, sys.stdin.buffer).read1, LONGEST_LINE), b"")
    for chunk in chunks:
        if chunk.isascii() and b"\0" not in chunk:
            yield chunk.decode()
        else:
            encoding = encoding_of(chunk) or "utf-8"
            yield from codecs.iterdecode(chain([chunk], chunks), encoding, "replace")


def _tidy(line: str) -> str:
    if len(line) > LONGEST_LINE:
        return f"{line[:LONGEST_LINE].lstrip():<{LONGEST_LINE}} cut at {LONGEST_LINE} characters"
    return line.lstrip("\ufeff").strip()
