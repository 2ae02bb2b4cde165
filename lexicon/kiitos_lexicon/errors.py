"""The errors that words and their files can cause."""

from collections.abc import Iterable, Sequence
from types import UnionType

SHOWN_LENGTH = 60


class KiitosError(Exception):
    """The base of every error that Kiitos raises. Its message is one line, fit for a user."""


class InputError(KiitosError, ValueError):
    """An argument is malformed, whatever the position."""


class LexiconError(KiitosError):
    """A lexicon or a word list cannot be read or written."""


class UnavailableError(KiitosError):
    """An optional part, such as Enchant or WordNet, is not installed."""


def printable(text: str) -> str:
    """`text` with control characters spelt out, so that it cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    """A user's input as a message shows it: printable, in quotes and not too long."""
    text = str(value)
    return f"'{printable(text[:SHOWN_LENGTH])}{'...' if len(text) > SHOWN_LENGTH else ''}'"


def examples(entries: Sequence[str]) -> str:
    """The first few of a user's entries."""
    return ", ".join(map(quoted, entries[:3])) + (", ..." if len(entries) > 3 else "")


def not_one_of(kind: str, value: object, choices: object) -> InputError:
    """The error for a name that is none of the comma-separated `choices`."""
    return InputError(f"{quoted(value)} is not a {kind}: choose from {choices}")


def reject_bare_string(values: object, name: str) -> None:
    """A string is iterable, so one given for a collection would be taken letter by letter."""
    if isinstance(values, str | bytes):
        raise InputError(f"{name} takes a collection, not one string: use [{quoted(values)}]")
    check_type(name, values, Iterable, "a collection")


def check_type(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """`wanted` is the type in a user's words: "a string"."""
    if not isinstance(value, kind):
        raise InputError(f"{name} takes {wanted}, not {type(value).__name__}")


def check_callable(name: str, value: object) -> None:
    if not callable(value):
        raise InputError(f"{name} takes a function, not {type(value).__name__}")


def check_whole(name: str, value: object) -> None:
    if type(value) is not int:  # To `isinstance`, True is a number too.
        raise InputError(f"{name} takes a whole number, not {type(value).__name__}")


def check_number(name: str, value: int, least: int, most: int) -> None:
    check_whole(name, value)
    if not least <= value <= most:
        raise InputError(f"{name} is a whole number from {least} to {most:,}, not {quoted(value)}")
