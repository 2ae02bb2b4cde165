"""A route for each call of the service: GET for a question, and POST for a change."""

import dataclasses
import inspect
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query
from pydantic import BaseModel, ConfigDict, create_model

from kiitos.fields import Fields, Json
from kiitos.service import Service
from kiitos.service.calls import CHANGES, QUESTIONS


def routes(service: Service) -> APIRouter:
    router = APIRouter()
    for method, calls, run, source in (
        ("GET", QUESTIONS, service.ask, Query),
        ("POST", CHANGES, service.change, Body),
    ):
        for name, request in calls.items():
            endpoint = _endpoint(run, name, Annotated[_model(request), source()])
            router.add_api_route(
                f"/api/{name}",
                endpoint,
                methods=[method],
                name=request.__name__,
                description=inspect.getdoc(request),
            )
    return router


def _endpoint(run: Callable[[str, Fields], Json], name: str, model: Any) -> Callable[..., Json]:
    def endpoint(request: model) -> Json:
        return run(name, request.model_dump(exclude_unset=True))

    return endpoint


def _model(request: Any) -> type[BaseModel]:
    """A request's dataclass, as the model by which FastAPI parses and describes it."""
    keys: dict[str, Any] = {
        key.name: (key.type, ... if key.default is dataclasses.MISSING else key.default)
        for key in dataclasses.fields(request)
    }
    return create_model(request.__name__, __config__=ConfigDict(extra="forbid"), **keys)
