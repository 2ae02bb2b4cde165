"""Where `play`, `table`, `serve` and `kettii play` save their games, and which one resumes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import click
from click.core import ParameterSource

from kiitos import InputError, KiitosError
from kiitos.storage.errors import RecordError
from kiitos.storage.journal import Saved
from kiitos.storage.notes import notes_on
from kiitos.summaries import Summary
from kiitos.text import command_line, shown
from kiitos_cli.home import home
from kiitos_cli.options import stacked
from kiitos_cli.terminal.output import say, warn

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


def new_path(kind: str, chosen: str | None) -> str:
    return home().new_game(kind) if chosen is None else chosen


def to_resume(kind: str, chosen: str, summary: Callable[[Saved], Summary] = Summary.of) -> Saved:
    """The game that `--resume` means."""
    _refuse_new_settings()
    return _latest_unfinished(kind, summary) if chosen == LATEST else Saved.read(chosen, kind)


def show_notes(saved: Saved, lexicon_name: str | None = None) -> None:
    for note in notes_on(saved, lexicon_name):
        warn(note)


@contextmanager
def resumable(command: Sequence[str], path: object, is_over: Callable[[], bool]) -> Iterator[None]:
    """However the block ends, says where the game is. The end of input is a plain stop."""
    try:
        with suppress(EOFError):
            yield
    finally:
        if is_over():
            say(f"\nSaved in {shown(command_line([str(path)]))}")
        else:
            again = command_line(["kiitos", *command, "--resume", str(path)])
            say(f"\nSaved. To go on: {shown(again)}")


def _latest_unfinished(kind: str, summary: Callable[[Saved], Summary]) -> Saved:
    for path in home().games(kind):
        try:
            if not summary(saved := Saved.read(path, kind)).finished:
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
