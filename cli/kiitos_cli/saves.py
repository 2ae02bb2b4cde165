"""Where the commands save their games, and how they find them again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

import click
from click.core import ParameterSource

from kiitos import InputError, KiitosError
from kiitos.history.summaries import Summary
from kiitos.plumbing.messages import command_line, shown
from kiitos.storage.errors import RecordError
from kiitos.storage.journal import Saved
from kiitos.storage.notes import notes_on
from kiitos_cli.defaults import unspoken
from kiitos_cli.home import home
from kiitos_cli.options import given_parameters, stacked
from kiitos_cli.terminal.output import say, warn
from kiitos_cli.words import ENGLISH, WordOptions

LATEST = ""
_KEPT_ON_RESUME = {"resume", "lexicon", "no_house", "enchant"}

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


def saved_games(kind: str = "") -> Iterator[tuple[Saved, Summary]]:
    """The games of one kind or of all, the latest first. A damaged one is named and skipped."""
    from kettii.race import KIND as KETTII
    from kettii.race import Race

    for path in home().games(kind):
        try:
            saved = Saved.read(path, kind or None)
            summary = Race.replay(saved).summary() if saved.kind == KETTII else Summary.of(saved)
        except KiitosError as error:
            warn(f"Passing over {error}")
        else:
            yield saved, summary


def to_resume(kind: str, chosen: str) -> Saved:
    """The game that `--resume` means."""
    _refuse_new_settings()
    if chosen != LATEST:
        return Saved.read(chosen, kind)
    for saved, summary in saved_games(kind):
        if not summary.finished:
            return saved
    raise RecordError("there is no unfinished game to resume: name its file, or start a new one")


def own_words(saved: Saved, chosen: WordOptions) -> WordOptions:
    """A game that began in English goes on so, whatever lexicon has become the default since."""
    with saved.header() as header:
        is_english = header.get("lexicon") == ENGLISH
    if not (is_english and "lexicon" in unspoken()):
        return chosen
    click.get_current_context().set_parameter_source("lexicon", ParameterSource.DEFAULT)
    return replace(chosen, lexicon=None)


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


def _refuse_new_settings() -> None:
    for parameter in given_parameters():
        if parameter.name not in _KEPT_ON_RESUME:
            option = parameter.opts[-1] if isinstance(parameter, click.Option) else "the players"
            raise InputError(f"a saved game keeps its players, rules and file: leave out {option}")
