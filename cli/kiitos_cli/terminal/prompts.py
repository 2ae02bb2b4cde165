"""Asking people things, on a terminal or through a pipe. The end of input raises `EOFError`."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from kiitos.plumbing.messages import printable
from kiitos_cli.terminal.output import on_terminal, say, say_wrapped
from kiitos_cli.terminal.stdin import stdin_lines


@lru_cache(maxsize=1)
def _piped_lines(_stdin: object) -> Iterator[str]:
    """Lines arrive several at once, so each prompt goes on with the reader of the last."""
    return stdin_lines()


def interactive() -> bool:
    return on_terminal() and sys.stdin is not None and sys.stdin.isatty()


def ask(prompt: str, completions: Callable[[str], Iterable[str]] = lambda before: ()) -> str:
    """One line. `completions` gives the words that can follow what has been typed before."""
    if interactive():
        _offer(completions)
        return input(prompt).strip()
    say(prompt, end="")
    if (line := next(_piped_lines(sys.stdin), None)) is None:
        raise EOFError
    say(printable(line))
    return line


def forget_typing() -> None:
    """The next player must not be able to recall what the last one tried."""
    if readline := _readline():
        readline.clear_history()


def explain(error: Exception) -> None:
    message = str(error)
    stop = "" if message.endswith((".", "?")) else "."
    say_wrapped(message[:1].upper() + message[1:] + stop, "  ", fg="yellow")


def _offer(completions: Callable[[str], Iterable[str]]) -> None:
    if not (readline := _readline()):
        return

    def complete(text: str, state: int) -> str | None:
        before = readline.get_line_buffer()[: readline.get_begidx()]
        found = [
            f"{word} " for word in completions(before) if word.lower().startswith(text.lower())
        ]
        return found[state] if state < len(found) else None

    readline.set_completer(complete)


@cache
def _readline() -> Any:
    """Line editing, history and completion, where Python has them."""
    try:
        import readline
    except ImportError:
        return None
    libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")
    readline.set_completer_delims(" ")
    return readline
