"""Where the commands save their games, and how they find them again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

import click

from kettii.race import KIND as KETTII
from kettii.race import Race
from kiitos import InputError, KiitosError
from kiitos.history.summaries import Summary
from kiitos.plumbing.fields import Fields
from kiitos.plumbing.messages import command_line, shown
from kiitos.storage.journal import Journal, Saved
from kiitos.storage.notes import notes_on
from kiitos.words.in_play import Words
from kiitos_cli.defaults import OF_RULES, home, unspoken
from kiitos_cli.options import PATH, Decorator, bundled, given_parameters
from kiitos_cli.terminal.output import say, warn
from kiitos_cli.words import ENGLISH, WordOptions

_LATEST = ""
_KEPT_ON_RESUME = {"resume", "lexicon", "no_house", "enchant"}
_SAVE = "Save to this new file.  [default: one in your user folder]"
_RESUME = "Go on with a saved game.  [default: the latest unfinished one]"


def save_options(kind: str) -> Decorator:
    save = click.option("--save", type=PATH, metavar="FILE", help=_SAVE)
    resume = click.option(
        "--resume", is_flag=False, flag_value=_LATEST, metavar="[FILE]", help=_RESUME
    )
    return bundled("sitting", partial(Sitting, kind), save=save, resume=resume)


class Sitting:
    """One spell at a game: a new one, or the `saved` one that --resume means."""

    def __init__(self, kind: str, save: str | None, resume: str | None) -> None:
        self.saved = None if resume is None else _to_resume(kind, resume)
        self._kind, self._save = kind, save
        self._command = click.get_current_context().command_path.split()
        self._lexicon_name: str | None = None

    def words(self, chosen: WordOptions) -> Words:
        """A game that began in English goes on so, whatever has become the default since."""
        if self.saved:
            with self.saved.header() as header:
                if header.get("lexicon") == ENGLISH and unspoken().pop("lexicon", None):
                    chosen = replace(chosen, lexicon=None)
        words = chosen.open()
        self._command += chosen.as_typed
        self._lexicon_name = words.name
        return words

    def new_path(self) -> str:
        return home().new_game(self._kind) if self._save is None else self._save

    def journal(self, header: Fields) -> Journal:
        if self.saved:
            return Journal.resume(self.saved)
        return Journal.create(self.new_path(), self._kind, header)

    @contextmanager
    def resumable(self, path: object, is_over: Callable[[], bool]) -> Iterator[None]:
        """However the block ends, says where the game is. The end of input is a plain stop."""
        for note in notes_on(self.saved, self._lexicon_name) if self.saved else []:
            warn(note)
        try:
            with suppress(EOFError):
                yield
        finally:
            if is_over():
                say(f"\nSaved in {shown(command_line([str(path)]))}")
            else:
                again = command_line([*self._command, "--resume", str(path)])
                say(f"\nSaved. To go on: {shown(again)}")


def summary_of(saved: Saved) -> Summary:
    return Race.replay(saved).summary() if saved.kind == KETTII else Summary.of(saved)


def saved_games(kind: str = "") -> Iterator[tuple[Saved, Summary]]:
    """The games of one kind or of all, the latest first. A damaged one is named and skipped."""
    for path in home().games(kind):
        try:
            saved = Saved.read(path, kind or None)
            yield saved, summary_of(saved)
        except KiitosError as error:
            warn(f"Passing over {error}")


def _to_resume(kind: str, chosen: str) -> Saved:
    """A saved game has its own rules, so none may be typed, and no saved default bears on it."""
    for parameter in given_parameters():
        if parameter.name not in _KEPT_ON_RESUME:
            option = parameter.opts[-1] if isinstance(parameter, click.Option) else "the players"
            raise InputError(f"a saved game keeps its players, rules and file: leave out {option}")
    for key in OF_RULES:
        unspoken().pop(key, None)
    if chosen != _LATEST:
        return Saved.read(chosen, kind)
    for saved, summary in saved_games(kind):
        if not summary.finished:
            return saved
    raise InputError("there is no unfinished game to resume: name its file, or start a new one")
