"""Putting the log right. Entries are numbered from 1, as `Referee.steps` lists them."""

from dataclasses import dataclass

from kiitos.referee.entries import Entry


@dataclass(frozen=True)
class Undo:
    """Take back the last entry or mend."""


@dataclass(frozen=True)
class Redo:
    """Bring back what was last undone, if nothing has been booked since."""


@dataclass(frozen=True)
class Fix:
    """Put another entry in the place of one."""

    number: int
    entry: Entry


@dataclass(frozen=True)
class Insert:
    """Book an entry after an earlier one. After 0, it comes first."""

    after: int
    entry: Entry


@dataclass(frozen=True)
class Drop:
    """Take an entry out of the log, and keep those after it."""

    number: int


@dataclass(frozen=True)
class Rename:
    """The new name stands throughout the log."""

    player: int
    name: str


Mend = Undo | Redo | Fix | Insert | Drop | Rename
"""Any correction to the entries that are already booked."""

Action = Entry | Mend
