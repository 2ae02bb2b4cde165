"""The one way between JSON and typed values: `field` and `filled` read, and `plain` writes.

A dataclass is an object. One of a union of dataclasses, such as an action, also has its verb:
`{"do": "pick-up"}`. Nothing is coerced, and each fault is an `InputError` that names its key.
"""

import dataclasses
import re
from collections.abc import Collection, Mapping
from dataclasses import is_dataclass
from enum import Enum, EnumType
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypedDict, TypeVar, cast, get_args, get_origin

from kiitos_lexicon.errors import InputError, check_type, not_one_of

Json = dict[str, Any]
Fields = Mapping[str, Any]
Value = TypeVar("Value")


def as_fields(data: object, what: str) -> Fields:
    if not isinstance(data, Mapping):
        raise InputError(f"{what} must be a JSON object, not {type(data).__name__}")
    return data


def check_keys(fields: Fields, known: Collection[str], what: str) -> None:
    for key in fields:
        if key not in known:
            raise not_one_of(what, key, ", ".join(known) or "none")


def field(fields: Fields, name: str, kind: Any) -> Any:
    """The value of a key, which must be of this type. An absent key counts as None."""
    if type(value := fields.get(name)) is kind:
        return value
    if value is None and NoneType not in get_args(kind):
        raise InputError(f'"{name}" is missing')
    return _read(f'"{name}"', value, kind)


def shape(name: str, keys: Mapping[str, Any], about: str | None = None) -> Any:
    """A `TypedDict` whose keys are worked out, and so hidden from a type checker.

    Use it as `Annotated[Json, shape(...)]`, where the keys follow from a class's own fields.
    """
    made = cast(Any, TypedDict)(name, dict(keys))
    made.__doc__ = about
    return made


class Key(NamedTuple):
    """A key of a JSON object, and the field of a dataclass that it fills."""

    field: str
    type: Any
    default: Any


def keys_of(kind: Any) -> dict[str, Key]:
    """The keys that fill a dataclass: its fields' names, and any `key` or `alias` of theirs."""
    keys = {}
    for each in dataclasses.fields(kind):
        declared, make = each.metadata, each.default_factory
        for key in declared.get("key", each.name), each.name, declared.get("alias", each.name):
            keys[key] = Key(each.name, each.type, make() if callable(make) else each.default)
    return keys


def filled(kind: type[Value], fields: Fields) -> Value:
    """A dataclass, from the keys of its fields. Other keys are not looked at."""
    values: Json = {}
    for name, key in keys_of(kind).items():
        if name in fields or key.default is dataclasses.MISSING:
            values[key.field] = field(fields, name, key.type)
    return kind(**values)


def read_action(fields: Fields, union: Any) -> Any:
    """The action that `action_fields` wrote, given the union of all its possible types."""
    kinds = _by_verb(union)
    if (done := field(fields, "do", str)) not in kinds:
        raise not_one_of("move", done, ", ".join(kinds))
    return filled(kinds[done], fields)


def action_fields(action: Any) -> Json:
    """An action as its verb and those of its values that are not None."""
    fields: Json = {"do": verb(action)}
    for name, value in vars(action).items():
        if value is not None:
            fields[name] = action_fields(value) if is_dataclass(value) else plain(value)
    return fields


def verb(happening: object) -> str:
    """An action's or event's name in JSON: `pick-up` for a `PickUp`."""
    return _hyphenated(type(happening).__name__)


def plain(value: Any) -> Any:
    """A value in JSON's own types, as its `to_json` writes it if it has one."""
    if type(value) in (str, int, bool, NoneType):
        return value
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "to_json"):
        return value.to_json()
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    if is_dataclass(value):
        return plain(vars(value))
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def _read(name: str, value: Any, kind: Any) -> Any:
    if isinstance(kind, EnumType):
        return kind(_read(name, value, str))
    if is_dataclass(kind):
        return filled(cast(type, kind), as_fields(value, name))
    if get_origin(kind) is tuple:
        items = _read(name, value, list)
        return tuple(_read(f"an item of {name}", item, get_args(kind)[0]) for item in items)
    if isinstance(kind, UnionType) and all(map(is_dataclass, get_args(kind))):
        return read_action(as_fields(value, name), kind)
    check_type(name, value, kind)
    return value


@cache
def _by_verb(union: Any) -> dict[str, type]:
    return {_hyphenated(kind.__name__): kind for kind in get_args(union)}


@cache
def _hyphenated(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", class_name).lower()
