"""Lines from stdin, each as soon as it ends, however the program before us encodes them."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import cast

from kiitos_lexicon.text import wide_encoding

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
    if sys.stdin is None:
        return iter(())
    chunks = iter(partial(cast(io.BufferedReader, sys.stdin.buffer).read1, LONGEST_LINE), b"")
    first = next(chunks, b"")
    wide = wide_encoding(first) if first.startswith((b"\xff\xfe", b"\xfe\xff")) else None
    errors = "replace" if wide else "surrogateescape"
    return codecs.iterdecode(chain([first], chunks), wide or "utf-8", errors)


def _tidy(line: str) -> str:
    if len(line) > LONGEST_LINE:
        return f"{line[:LONGEST_LINE].lstrip():<{LONGEST_LINE}} cut at {LONGEST_LINE} characters"
    line = line.lstrip("\ufeff").strip()
    if not line.isascii() and re.search("[\udc80-\udcff]", line):  # It was not UTF-8.
        return line.encode(errors="surrogateescape").decode("cp1252", "replace")
    return line
