"""The entry point: finds the command, and turns every failure into one line and an exit code."""

import errno
import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, NoReturn

import click

from kiitos import KiitosError, __version__
from kiitos.plumbing.messages import cause, printable
from kiitos_cli.terminal.output import ERROR, YES, warn
from kiitos_cli.terminal.streams import discard_output, flush_output, prepare_streams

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

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"kiitos_cli.commands.{cmd_name}").command
        return command

    def make_context(self, *args: Any, **options: Any) -> click.Context:
        with _pipe_may_close():
            return super().make_context(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with _pipe_may_close():
            return super().invoke(ctx)


class _PipeClosedError(Exception):
    """Click would catch the usual error and exit 1, which reads as a ruling."""


@contextmanager
def _pipe_may_close() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError as error:
        raise _PipeClosedError from error


@click.group(
    cls=_LazyGroup,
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
    prepare_streams()
    code = run()
    if code in (ERROR, PIPE_CLOSED):
        discard_output()
    sys.exit(code)


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit code."""
    try:
        code = _invoked(arguments)
        flush_output()
    except (BrokenPipeError, _PipeClosedError):
        return PIPE_CLOSED
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("KIITOS_DEBUG"):
            raise
        with suppress(OSError):  # Where even stderr fails, the exit code must still tell.
            warn(f"Error: {printable(_describe(error))}")
        return ERROR
    return code or YES


def _invoked(arguments: Sequence[str] | None) -> Any:
    try:
        return kiitos.main(arguments, "kiitos", standalone_mode=False, windows_expand_args=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return YES


def _describe(error: Exception) -> str:
    if isinstance(error, click.UsageError):
        command = error.ctx.command_path if error.ctx else "kiitos"
        return f"{' '.join(error.format_message().split())} See `{command} --help`."
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
        return f"cannot write the output: {cause(error)}; send it somewhere with room"
    if isinstance(error, KiitosError | OSError):
        return str(error)
    return f"a fault in Kiitos ({error!r}): run it again with KIITOS_DEBUG=1, and report it"
