"""A ticket names a change, so that sending it again does nothing more."""

from kiitos_lexicon.errors import InputError

_LONGEST = 64


def check_ticket(ticket: str | None) -> None:
    if ticket is not None and not 0 < len(ticket) <= _LONGEST:
        raise InputError(f"give a ticket of 1 to {_LONGEST} characters")
