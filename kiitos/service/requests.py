"""A call is a function, and its signature is the one declaration of its request and its answer.

It is given the room, and then a key of the request for each parameter. A parameter that is a
dataclass takes a key for each of its fields, and `**rules` takes any rule.
"""

from collections.abc import Callable
from dataclasses import MISSING, is_dataclass
from functools import cache
from inspect import Parameter, signature

from kiitos.plumbing.fields import Fields, Json, Key, check_keys, field, filled, keys_of
from kiitos.rules import CHOICE_KEYS
from kiitos_lexicon.errors import InputError

Call = Callable[..., Fields]

_LEAST = {"limit": 0, "played": 0, "revision": 0, "noticed": 0, "round": 1}
_LONGEST_TICKET = 64


@cache
def request_keys(call: Call) -> dict[str, Key]:
    keys: dict[str, Key] = {}
    for each in _parameters(call):
        if each.kind is each.VAR_KEYWORD:
            keys = {name: Key(name, kind | None, None) for name, kind in CHOICE_KEYS.items()} | keys
        elif is_dataclass(each.annotation):
            keys |= keys_of(each.annotation)
        else:
            default = MISSING if each.default is each.empty else each.default
            keys[each.name] = Key(each.name, each.annotation, default)
    return keys


def arguments(call: Call, request: Fields) -> Json:
    """What a request passes to its call. A fault is an `InputError` that names the key."""
    check_keys(request, request_keys(call), "key")
    found: Json = {}
    for each in _parameters(call):
        if each.kind is each.VAR_KEYWORD:
            given = (name for name in CHOICE_KEYS if request.get(name) is not None)
            found |= {name: field(request, name, CHOICE_KEYS[name]) for name in given}
        elif isinstance(each.annotation, type) and is_dataclass(each.annotation):
            found[each.name] = filled(each.annotation, request)
        elif each.name in request or each.default is each.empty:
            found[each.name] = field(request, each.name, each.annotation)
    _check_limits(request)
    return found


@cache
def _parameters(call: Call) -> list[Parameter]:
    return list(signature(call).parameters.values())[1:]


def _check_limits(request: Fields) -> None:
    """These keys mean the same in every call that takes them."""
    for key, least in _LEAST.items():
        if request.get(key) is not None and request[key] < least:
            raise InputError(f"{key} cannot be {request[key]}: give {least} or more")
    if request.get("ticket") is not None and not 0 < len(request["ticket"]) <= _LONGEST_TICKET:
        raise InputError(f"give a ticket of 1 to {_LONGEST_TICKET} characters")
