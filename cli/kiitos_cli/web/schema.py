"""The service's types, in the forms by which FastAPI parses requests and writes its schema."""

import dataclasses
from functools import cache
from types import UnionType
from typing import Annotated, Any, NotRequired, Union, cast, get_args, get_origin, is_typeddict

from pydantic import BaseModel, ConfigDict, create_model
from typing_extensions import TypedDict  # Before Python 3.12, pydantic takes no other.

from kiitos.service.requests import Call, request_keys


class Refusal(TypedDict):
    """`error` is one line that names the cause, and then the remedy.

    If a mend would end the game early, `extra_entries` counts those that `drop_extra` would drop.
    """

    error: str
    extra_entries: NotRequired[int]


def request_model(call: Call) -> type[BaseModel]:
    keys: dict[str, Any] = {
        name: (key.type, ... if key.default is dataclasses.MISSING else key.default)
        for name, key in request_keys(call).items()
    }
    title = call.__name__.title().replace("_", "")
    return create_model(title, __config__=ConfigDict(extra="forbid"), **keys)


def answer_model(call: Call) -> Any:
    return _for_pydantic(call.__annotations__["return"])


@cache
def _for_pydantic(kind: Any) -> Any:
    """`Annotated[Json, Shape]` stands for its shape."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _for_pydantic(inner[1])
    if origin in (list, NotRequired):
        return origin[_for_pydantic(inner[0])]
    if origin in (Union, UnionType):
        return Union[tuple(map(_for_pydantic, inner))]  # noqa: UP007
    if not is_typeddict(kind):
        return kind
    keys = {name: _for_pydantic(each) for name, each in kind.__annotations__.items()}
    model = cast(Any, TypedDict)(kind.__name__, keys)
    model.__doc__ = kind.__doc__
    return model
