"""Where `play`, `table`, `serve` and `kettii play` save their games, and which one resumes."""

import os
import shlex
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import click
from click.core import ParameterSource

from kiitos import InputError, KiitosError
from kiitos.journal import RecordError, Saved, field
from kiitos_cli.home import home_path
from kiitos_cli.options import stacked
from kiitos_cli.terminal.output import say, warn
from kiitos_lexicon.errors import quoted
from kiitos_lexicon.files import cause, shown

LATEST = ""
_KEPT_ON_RESUME = {"resume", "lexicon", "no_house", "enchant", "port", "lan"}

save_options = stacked(
    click.option(
        "--save",
        type=click.Path(readable=False),
        metavar="FILE",
        help="Save to this new file.  [default: one in your user folder]",
    ),
    click.option(
        "--resume",
        is_flag=False,
        flag_value=LATEST,
        metavar="[FILE]",
        help="Go on with a saved game.  [default: the latest unfinished one]",
    ),
)


def new_path(kind: str, chosen: str | None = None) -> str:
    if chosen is not None:
        return chosen
    folder = make_folder(home_path("games"))
    stem = f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"
    paths = (os.path.join(folder, f"{stem}{'+' * n}.jsonl") for n in count())
    return next(path for path in paths if not os.path.exists(path))


def make_folder(folder: str) -> str:
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise RecordError(
            f"cannot save in {shown(folder)}: {cause(error)}; choose another place"
        ) from error
    return folder


def newest_first(kind: str) -> list[Path]:
    paths = Path(home_path("games")).glob(f"{kind}-*.jsonl")
    return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def to_resume(kind: str, chosen: str, is_over: Callable[[Saved], bool]) -> Saved:
    """The game that `--resume` means."""
    _refuse_new_settings()
    saved = _latest_unfinished(kind, is_over) if chosen == LATEST else Saved.read(chosen, kind)
    note_torn(saved)
    return saved


def note_torn(saved: Saved) -> None:
    if saved.torn:
        warn(
            f"{shown(saved.path)}: line {saved.torn} is half written, "
            "so the game stands at the last whole move."
        )


def note_lexicon(saved: Saved, name: str) -> None:
    with saved.header() as header:
        first = field(header, "lexicon", str | None)
    if first not in (None, name):
        warn(
            f"This game began with the lexicon {quoted(first)}, and goes on with {quoted(name)}. "
            "To keep its words, quit and give the same --lexicon."
        )


@contextmanager
def resumable(command: Sequence[str], path: object, is_over: Callable[[], bool]) -> Iterator[None]:
    """However the block ends, says where the game is. The end of input is a plain stop."""
    try:
        with suppress(EOFError):
            yield
    finally:
        if is_over():
            say(f"\nSaved in {shown(shlex.quote(str(path)))}")
        else:
            again = shlex.join(["kiitos", *command, "--resume", str(path)])
            say(f"\nSaved. To go on: {shown(again)}")


def _latest_unfinished(kind: str, is_over: Callable[[Saved], bool]) -> Saved:
    for path in newest_first(kind):
        try:
            if not is_over(saved := Saved.read(path, kind)):
                return saved
        except KiitosError as error:
            warn(f"Passing over {error}")
    raise RecordError("there is no unfinished game to resume: name its file, or start a new one")


def _refuse_new_settings() -> None:
    context = click.get_current_context()
    for parameter in context.command.params:
        given = context.get_parameter_source(parameter.name or "") is ParameterSource.COMMANDLINE
        if given and parameter.name not in _KEPT_ON_RESUME:
            option = parameter.opts[-1] if parameter.opts[-1][0] == "-" else "the players"
            raise InputError(f"a saved game keeps its players, rules and file: leave out {option}")
