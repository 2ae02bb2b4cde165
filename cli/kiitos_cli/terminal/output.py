"""Writing to a terminal or a pipe. Colour is an extra: the text says everything without it."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import click

from kiitos import Rules

YES, NO, ERROR = 0, 1, 2
WIDTH = 80
_ASCII = str.maketrans("█╭╮╰╯─│·", "#++++-|-")


def on_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def paint(text: str, **style: Any) -> str:
    """`click.style`, where colour is wanted."""
    wanted = on_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return click.style(text, **style) if wanted else text


def writes_unicode() -> bool:
    return (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")


def say(text: str = "", *, end: str = "\n") -> None:
    if not writes_unicode():
        text = text.translate(_ASCII)
    click.echo(text + end, nl=False)


def say_wrapped(text: str, indent: str = "", hanging: str | None = None, **style: Any) -> None:
    text = wrapped(text, indent, hanging)
    say(paint(text, **style) if style else text)


def say_indented(lines: Iterable[str]) -> None:
    say("\n".join(wrapped(line, "  ", "    ") for line in lines))


def say_json(payload: object) -> None:
    click.echo(json.dumps(payload))


def warn(text: str) -> None:
    click.echo(text, err=True)


def progress_bar(label: str, **options: Any) -> Any:
    """`click.progressbar` on stderr, which only a terminal is shown."""
    hidden = not sys.stderr.isatty()
    return click.progressbar(label=label, file=sys.stderr, hidden=hidden, **options)


def wrapped(text: str, indent: str = "", hanging: str | None = None) -> str:
    """`text` folded to fit a terminal. A pipe gets whole lines."""
    if not on_terminal():
        return indent + text
    return click.wrap_text(text, WIDTH - 1, indent, indent if hanging is None else hanging)


def picked_out(word: str, table: str, rules: Rules) -> str:
    """A word with the letters on the table in capitals: SHEep."""
    capitals = rules.deck.capitals
    # Compared in capitals, since a word's last letter may have a small form of its own: λόγος.
    positions = rules.mode.locate(capitals(table), capitals(word))
    return "".join(
        paint(capitals(letter), bold=True, fg="cyan") if position in positions else letter
        for position, letter in enumerate(word)
    )


def cells(text: str) -> int:
    """How much of a line the text takes: a name may have accents, emoji or wide letters."""
    from wcwidth import wcswidth

    return max(0, wcswidth(click.unstyle(text)))


def columns(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]

    def padded(text: str, width: int) -> str:
        return text + " " * (width - cells(text))

    return "\n".join((indent + "  ".join(map(padded, row, widths))).rstrip() for row in rows)
