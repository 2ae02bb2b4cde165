"""The entry point: finds the command, and turns every failure into one line and an exit code."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

import click

from kiitos import KiitosError, __version__
from kiitos.plumbing.messages import cause, printable
from kiitos_cli.terminal.output import ERROR, YES, warn

INTERRUPTED = 130
PIPE_CLOSED = 141
COMMANDS = (
    *("judge", "hint", "find", "define", "house", "lexicon", "config"),
    *("table", "serve", "app", "play", "games", "stats", "replay", "simulate", "kettii", "help"),
)


class _LazyGroup(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        return import_module(f"kiitos_cli.commands.{cmd_name}").command


@click.group(
    cls=_LazyGroup,
    commands=dict.fromkeys(COMMANDS),  # For click to suggest one, after a slip.
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="kiitos %(version)s")
def kiitos() -> None:
    """Settle challenges, find words and play the card game Kiitos.

    \b
    Examples:
      kiitos judge sheep
      kiitos hint dim --hand epst --target dimple

    The exit code is 0 for yes or done, 1 for no, and 2 for an error.
    """


def collect_seldom() -> None:
    """Modules and the bots' caches live to the end, and searching them for garbage only costs."""
    gc.freeze()
    gc.set_threshold(100_000)


def main() -> NoReturn:
    collect_seldom()
    _prepare_streams()
    code = run()
    if code in (ERROR, PIPE_CLOSED):  # Python flushes as it exits, which could fail once more.
        for stream in 1, 2:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.exit(code)


def _prepare_streams() -> None:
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


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit code."""
    try:
        return _invoked(arguments) or YES
    except BrokenPipeError:
        return PIPE_CLOSED
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("KIITOS_DEBUG"):
            raise
        with suppress(OSError):  # Where even stderr fails, the exit code must still tell.
            warn(f"Error: {printable(_describe(error))}")
        return ERROR


def _invoked(arguments: Sequence[str] | None) -> Any:
    try:
        return kiitos.main(arguments, "kiitos", standalone_mode=False, windows_expand_args=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except SystemExit as stop:  # Click meets a closed pipe with 1, which would read as a ruling.
        return PIPE_CLOSED if stop.code == 1 else stop.code


def _describe(error: Exception) -> str:
    if isinstance(error, click.UsageError):
        command = error.ctx.command_path if error.ctx else "kiitos"
        return f"{' '.join(error.format_message().split())} See `{command} --help`."
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
        return f"cannot write the output: {cause(error)}; send it somewhere with room"
    if isinstance(error, KiitosError | OSError):
        return str(error)
    return f"a fault in Kiitos ({error!r}): run it again with KIITOS_DEBUG=1, and report it"
