"""The errors that Kiitos raises, and the check of a caller's arguments."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, wraps
from os import PathLike
from types import NoneType, UnionType
from typing import Any, ParamSpec, Protocol, TypeVar, get_args, get_origin

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

SHOWN_LENGTH = 60
_COLLECTIONS = (Iterable, Sequence, list, tuple)
_WILL_DO_FOR: dict[type, type] = {list: tuple, tuple: list, PathLike: bytes}
_IN_WORDS: dict[object, str] = {
    str: "a string",
    int: "a whole number",
    bool: "true or false",
    NoneType: "none",
    Callable: "a function",
    Iterable: "a collection",
    **dict.fromkeys((Sequence, list, tuple), "a list"),
    **dict.fromkeys((Mapping, dict), "a mapping"),
}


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


def missing_extra(extra: str) -> UnavailableError:
    return UnavailableError(
        f'this needs the extra kiitos[{extra}]: install Kiitos again with ".[{extra}]" '
        "in its folder, as the README shows"
    )


def not_one_of(kind: str, value: object, choices: object) -> InputError:
    """The error for a name that is none of the comma-separated `choices`."""
    return InputError(f"{quoted(value)} is not a {kind}: choose from {choices}")


def typed(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """`check_type` each argument by its annotation. A switch may be anything true or false.

    That takes a microsecond or two, so what runs for every move or ruling calls `check_type`.
    """
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    kinds = {name: kind for name, kind in function.__annotations__.items() if kind is not bool}

    @wraps(function)
    def checked(*by_place: Arguments.args, **by_name: Arguments.kwargs) -> Result:
        for name, value in (*zip(names, by_place, strict=False), *by_name.items()):
            if name in kinds:
                check_type(name, value, kinds[name])
        return function(*by_place, **by_name)

    return checked


def check_type(name: str, value: Any, annotation: Any, wanted: str = "") -> None:
    """Refuse a value that does not fit an annotation, which `wanted` may put in better words."""
    if type(value) is annotation:
        return
    kind, items = _fitting(value.__class__, annotation)
    if kind is None:
        wanted = wanted or " or ".join(_IN_WORDS.get(k, k.__name__) for k in _kinds(annotation))
        found = type(value).__name__
        raise InputError(f"{name} has the wrong type: it takes {wanted}, not {found}")
    if kind in _COLLECTIONS:
        if isinstance(value, (str, bytes)):  # It would be taken letter by letter.
            raise InputError(f"{name} takes a collection, not one string: use [{quoted(value)}]")
        if items and isinstance(value, Collection):  # An iterator would be used up.
            for item in value:
                check_type(f"an item of {name}", item, items[0])


@cache
def _fitting(given: type, annotation: Any) -> tuple[type | None, tuple[Any, ...]]:
    """The first of `_kinds` that a value of the `given` class is, if any."""
    for kind, items in _kinds(annotation).items():
        if Protocol in kind.__bases__:  # Only its user knows which of its members are needed.
            return kind, items
        if issubclass(given, (kind, _WILL_DO_FOR.get(kind, kind))) and (given, kind) != (bool, int):
            return kind, items
    return None, ()


def _kinds(annotation: Any) -> dict[type, tuple[Any, ...]]:
    """The classes that an annotation allows, each with what is in its brackets."""
    allowed = get_args(annotation) if isinstance(annotation, UnionType) else [annotation]
    return {get_origin(each) or each: get_args(each) for each in allowed}


def check_number(name: str, value: int, least: int, most: int) -> None:
    check_type(name, value, int)
    if not least <= value <= most:
        raise InputError(f"{name} is a whole number from {least} to {most:,}, not {quoted(value)}")
