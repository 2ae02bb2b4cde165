"""The referee: a pad with its history, and the file that keeps it."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from kiitos.encoding import action_fields, checked_names, read_action, read_rules, rules_fields
from kiitos.fields import Fields, field
from kiitos.referee.entries import Entry
from kiitos.referee.pad import Pad
from kiitos.rules import RuleError, Rules
from kiitos.storage.journal import Journal, Saved
from kiitos_lexicon.files import FilePath

KIND = "kiitos-table"


@dataclass(frozen=True)
class Undo:
    """Saved like an entry, so that the file is only ever added to."""


class Referee:
    """Keeps the score of a game with real cards. It is safe to share between threads.

    With a `path`, every entry is on the disk before it counts, and `lexicon_name` is noted there.
    """

    def __init__(
        self,
        names: Sequence[str],
        rules: Rules | None = None,
        *,
        path: FilePath | None = None,
        lexicon_name: str | None = None,
    ) -> None:
        pad = Pad.blank(checked_names(names), rules or Rules())
        self._steps: list[tuple[Entry | None, Pad]] = [(None, pad)]
        self._lock = threading.Lock()
        self.tickets: list[str] = []
        self.history: list[Entry | Undo] = []
        header = {"players": pad.names, "rules": rules_fields(pad.rules), "lexicon": lexicon_name}
        self._journal = None if path is None else Journal.create(path, KIND, header)

    @classmethod
    def resume(cls, file: FilePath | Saved) -> Self:
        """Go on with a saved game, from its last whole line."""
        saved = file if isinstance(file, Saved) else Saved.read(file, KIND)
        referee = cls.replay(saved)
        referee._journal = Journal.resume(saved)
        return referee

    @classmethod
    def replay(cls, saved: Saved) -> Self:
        """A saved game as it stands, without its file."""
        with saved.header() as header:
            referee = cls(field(header, "players", list), read_rules(header))
        for number in saved.entries:
            with saved.entry(number) as fields:
                referee.book(read_action(fields, Entry | Undo), field(fields, "ticket", str | None))
        return referee

    @property
    def pad(self) -> Pad:
        return self._steps[-1][1]

    @property
    def pad_before(self) -> Pad:
        """The pad as an undo would leave it."""
        return self._steps[-2:][0][1]

    @property
    def path(self) -> FilePath | None:
        return self._journal.path if self._journal else None

    @property
    def last_entry(self) -> Entry | None:
        return self._steps[-1][0]

    @property
    def log(self) -> list[str]:
        """The entries that stand, in words."""
        return [pad.story for _, pad in self._steps[1:]]

    def book(self, entry: Entry | Undo, ticket: str | None = None) -> Pad:
        """Book an entry. One sent again with the same `ticket` is not booked twice."""
        with self._lock:
            if ticket not in self.tickets:
                steps = self._after(entry)
                if self._journal:
                    self._journal.write([_line(entry, ticket)])
                self._steps = steps
                self.history.append(entry)
                self.tickets += [ticket] if ticket else []
            return self.pad

    def undo(self) -> Pad:
        return self.book(Undo())

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _after(self, entry: Entry | Undo) -> list[tuple[Entry | None, Pad]]:
        if not isinstance(entry, Undo):
            return [*self._steps, (entry, self.pad.book(entry))]
        if self.last_entry is None:
            raise RuleError("there is nothing to undo")
        return self._steps[:-1]


def _line(entry: Entry | Undo, ticket: str | None) -> Fields:
    return {**action_fields(entry), **({"ticket": ticket} if ticket else {})}
