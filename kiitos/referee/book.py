"""The referee: a pad with its log, and the file that keeps them."""

import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self, cast

from kiitos.plumbing.fields import Fields, Json, action_fields, field, read_action
from kiitos.referee.entries import Agree, EndRound, Entry, Join, Leave
from kiitos.referee.log import Edit, Log, Step
from kiitos.referee.mends import Action, Drop, Fix, Insert, Mend, Redo, Rename, Undo
from kiitos.referee.pad import Pad
from kiitos.rules import Rules, rules_for
from kiitos.storage.journal import Journal, Saved, as_json
from kiitos.storage.saved_lines import checked_names, read_rules, rules_fields
from kiitos_lexicon.errors import check_type, typed
from kiitos_lexicon.files import FilePath

__all__ = ["KIND", "Referee", "Undo"]

KIND = "kiitos-table"
_SINCE_VERSION_2 = Redo | Fix | Insert | Drop | Rename | Join | Leave | Agree


class Booked(NamedTuple):
    """A line of the saved game, and what it did in words."""

    action: Entry | Mend
    ticket: str | None
    story: str


class Referee:
    """Keeps the score of a game with real cards. It is safe to share between threads.

    With a `path`, every entry is on the disk before it counts, and `lexicon_name` is noted there.
    Mends are saved like entries, so the file is only ever added to.
    """

    def __init__(
        self,
        names: Sequence[str],
        rules: Rules | None = None,
        *,
        path: FilePath | None = None,
        lexicon_name: str | None = None,
    ) -> None:
        check_type("lexicon_name", lexicon_name, str | None)
        pad = Pad.blank(checked_names(names), rules_for(rules, None))
        self._log = Log(pad)
        self._lock = threading.RLock()
        self._booked: list[Booked] = []
        self._tickets: dict[str, Booked] = {}
        self._header = {
            "players": pad.names,
            "rules": rules_fields(pad.rules),
            "lexicon": lexicon_name,
        }
        self._journal = None if path is None else Journal.create(path, KIND, self._header)

    @classmethod
    def resume(cls, file: FilePath | Saved) -> Self:
        """Go on with a saved game, from its last whole line."""
        saved = file if isinstance(file, Saved) else Saved.read(file, KIND)
        referee = cls.replay(saved)
        referee._journal = Journal.resume(saved)
        return referee

    @classmethod
    @typed
    def replay(cls, saved: Saved) -> Self:
        """A saved game as it stands, without its file."""
        with saved.header() as header:
            names, lexicon = field(header, "players", list), field(header, "lexicon", str | None)
            referee = cls(names, read_rules(header), lexicon_name=lexicon)
        for number in saved.entries:
            with saved.entry(number) as fields:
                action, ticket = read_action(fields, Action), field(fields, "ticket", str | None)
                if ticket not in referee._tickets:
                    referee._keep(Booked(action, ticket, referee._log.replay(action).story))
        with saved.entry(max(saved.lines)):
            referee._log.catch_up()
        return referee

    @classmethod
    def from_json(cls, data: Fields) -> Self:
        """The game that `to_json` wrote, with no file. It is checked as a saved game is."""
        return cls.replay(Saved.from_json(data, KIND))

    def to_json(self) -> Json:
        """The whole game as plain data, with its tickets and all that can be undone or redone."""
        return as_json(KIND, self._header, [_line(b.action, b.ticket) for b in self.booked()])

    def __reduce__(self) -> tuple[Callable[[Fields], Self], tuple[Json]]:
        return self.from_json, (self.to_json(),)

    @property
    def pad(self) -> Pad:
        """The score pad as it now stands."""
        return self._log.pad

    @property
    def path(self) -> FilePath | None:
        """The file that the game is saved in, if it has one."""
        return self._journal.path if self._journal else None

    @property
    def steps(self) -> list[Step]:
        """The entries that stand, numbered from 1."""
        return list(self._log.steps)

    @property
    def log(self) -> list[str]:
        """The entries that stand, in words."""
        return [step.story for step in self.steps]

    @property
    def last_entry(self) -> Entry | None:
        """The last of the entries that stand, if there are any."""
        with self._lock:
            return self._log.steps[-1].entry if self._log.steps else None

    @property
    def revision(self) -> int:
        """How many entries and mends have been booked, counting those since undone."""
        return len(self._booked)

    @property
    def history(self) -> list[Entry | Mend]:
        """Every entry and mend in the order booked, those since undone included."""
        return [each.action for each in self.booked()]

    @property
    def tickets(self) -> list[str]:
        """Every ticket that has been booked, the earliest first."""
        return list(self._tickets)

    @property
    def to_undo(self) -> str | None:
        """The story of what an undo would take back."""
        with self._lock:
            return self._log.undos[-1].story if self._log.undos else None

    @property
    def to_redo(self) -> str | None:
        """The story of what a redo would bring back."""
        with self._lock:
            return self._log.redos[-1].story if self._log.redos else None

    def step(self, number: int) -> Step:
        """An entry of the log. A number that it lacks raises an `InputError`."""
        return self._log.step(number)

    def booked(self, since: int = 0) -> list[Booked]:
        """The entries and mends that came after a `revision`."""
        return self._booked[since:]

    def story_of(self, ticket: str | None) -> str | None:
        """What was booked with a ticket, if anything was."""
        return self._tickets[ticket].story if ticket in self._tickets else None

    def pad_for(self, action: Entry | Mend) -> Pad:
        """The pad that an action's entry is booked on, whose seats and rules it must go by."""
        if isinstance(action, Fix):
            return self.step(action.number).before
        return self._log.pad_after(action.after) if isinstance(action, Insert) else self.pad

    def plan(self, action: Entry | Mend) -> Edit:
        """What booking an action would do to the log, or the error that it would raise."""
        with self._lock:
            edit = self._log.plan(action := _checked(action))
            entry = action.entry if isinstance(action, Fix | Insert) else action
            if isinstance(entry, Entry):
                self.pad.check_counts(entry)
            return edit

    def book(self, entry: Entry | Mend, ticket: str | None = None) -> Pad:
        """Book an entry or a mend. One sent again with the same `ticket` is not booked twice.

        A mend that would make a later entry impossible raises a `RuleError` that names it.
        """
        check_type("ticket", ticket, str | None)
        with self._lock:
            if ticket not in self._tickets:
                edit = self.plan(entry)
                if self._journal:
                    if _is_newer_than_version_1(_checked(entry)):
                        self._journal.upgrade()
                    self._journal.write([_line(entry, ticket)])
                self._log.apply(entry, edit)
                self._keep(Booked(entry, ticket, edit.story))
            return self.pad

    def undo(self) -> Pad:
        """Take back the last entry or mend. With none, it raises a `RuleError`."""
        return self.book(Undo())

    def redo(self) -> Pad:
        """Bring back what was last undone, if nothing has been booked since."""
        return self.book(Redo())

    def close(self) -> None:
        """Let go of the file, so that another referee may resume it. `with` does this too."""
        if self._journal:
            self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _keep(self, booked: Booked) -> None:
        self._booked.append(booked)
        if booked.ticket:
            self._tickets[booked.ticket] = booked


def _is_newer_than_version_1(action: Action) -> bool:
    is_partly_counted = isinstance(action, EndRound) and None in action.positive + action.negative
    return is_partly_counted or isinstance(action, _SINCE_VERSION_2)


def _checked(action: Action) -> Action:
    """The action as its saved line would be read, so that nothing unreadable is ever saved."""
    check_type("entry", action, Action, "an entry or a mend of kiitos.referee")
    if isinstance(action, Fix | Insert):
        check_type("entry", action.entry, Entry, "an entry of kiitos.referee")
    return cast(Action, read_action(action_fields(action), Action))


def _line(action: Action, ticket: str | None) -> Fields:
    return action_fields(action) | ({"ticket": ticket} if ticket else {})
