"""Putting the log right. Entries are numbered from 1, as `Referee.steps` lists them."""

from dataclasses import dataclass

from kiitos.plumbing.fields import Fields, Json, field
from kiitos.referee.entries import Entry
from kiitos.storage.saved_lines import action_fields, read_action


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


def to_fields(action: Entry | Mend) -> Json:
    """An entry or a mend as a saved line holds it."""
    fields = dict(action_fields(action))
    if isinstance(action, Fix | Insert):
        fields["entry"] = action_fields(action.entry)
    return fields


def from_fields(fields: Fields) -> Entry | Mend:
    if fields.get("do") in ("fix", "insert"):
        fields = {**fields, "entry": read_action(field(fields, "entry", dict), Entry)}
    action: Entry | Mend = read_action(fields, Entry | Mend)
    return action
