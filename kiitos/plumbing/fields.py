"""Reading JSON from outside into typed values. Each fault is an `InputError` that names its key."""

import dataclasses
from collections.abc import Collection, Mapping
from enum import Enum
from types import UnionType
from typing import Any, NamedTuple, TypedDict, TypeVar, cast, get_args, get_origin

from kiitos_lexicon.errors import InputError, not_one_of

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
    value = fields.get(name)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(field(fields, name, str))
    if not _is(value, kind):
        raise InputError(f'"{name}" ' + ("is missing" if value is None else "has the wrong type"))
    return tuple(fields[name]) if get_origin(kind) is tuple else value


def shape(name: str, keys: Mapping[str, Any], about: str | None = None) -> Any:
    """A `TypedDict` whose keys are worked out, and so hidden from a type checker.

    Use it as `Annotated[Json, shape(...)]`, where the keys follow from a class's own fields.
    """
    made = cast(Any, TypedDict)(name, dict(keys))
    made.__doc__ = about
    return made


def gathering(keys: Mapping[str, Any]) -> Any:
    """A field that gathers those of `keys` that are given, each of its own type, into a dict."""
    return dataclasses.field(default_factory=dict, metadata={"gathers": keys})


class Key(NamedTuple):
    """A key of a JSON object, and the field of a dataclass that it fills."""

    field: str
    type: Any
    default: Any
    is_gathered: bool = False


def keys_of(kind: Any) -> dict[str, Key]:
    """The keys that fill a dataclass: its fields' names, and any `key` or `alias` of theirs."""
    gathered, own = dict[str, Key](), dict[str, Key]()
    for each in dataclasses.fields(kind):
        if keys := each.metadata.get("gathers"):
            gathered |= {key: Key(each.name, keys[key] | None, None, True) for key in keys}
        else:
            declared = each.metadata
            for key in declared.get("key", each.name), each.name, declared.get("alias", each.name):
                own[key] = Key(each.name, each.type, each.default)
    return gathered | own


def filled(kind: type[Value], fields: Fields) -> Value:
    """A dataclass, from the keys of its fields. Other keys are not looked at."""
    values: Json = {}
    for name, key in keys_of(kind).items():
        if key.is_gathered:
            if (value := field(fields, name, key.type)) is not None:
                values.setdefault(key.field, {})[name] = value
        elif name in fields or key.default is dataclasses.MISSING:
            values[key.field] = field(fields, name, key.type)
    return kind(**values)


def plain(value: Any) -> Any:
    """A value in JSON's own types: a named tuple as an object, and an enum as its string."""
    if hasattr(value, "to_json"):
        return value.to_json()
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value.value if isinstance(value, Enum) else value


def _is(value: object, kind: Any) -> bool:
    if isinstance(kind, UnionType):
        return any(_is(value, each) for each in get_args(kind))
    if get_origin(kind) in (list, tuple):
        item = get_args(kind)[0]
        return isinstance(value, list | tuple) and all(_is(each, item) for each in value)
    if isinstance(value, bool):  # To Python, True is also an int.
        return kind is bool
    return isinstance(value, get_origin(kind) or kind)
