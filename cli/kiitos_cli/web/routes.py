"""A route for each call of the service: GET for a question, and POST for a change."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from kiitos import InputError
from kiitos.plumbing.fields import Fields, Json
from kiitos.service import Service
from kiitos.service.calls import CHANGES, QUESTIONS
from kiitos_cli.web.replies import JsonReply
from kiitos_cli.web.schema import Refusal, answer_model, request_model

Run = Callable[[str, Fields, Request], Awaitable[Response]]

_CLIENT_LEFT = 499
_SEARCHES = ("matches/hint", "matches/review")
_LISTS = ("hint", "find", "judge/batch", "stats", "stats/export")
_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused, and nothing has changed"},
    "5XX": {"model": Refusal, "description": "The server cannot read or save its files"},
}


class _Dispatcher:
    """Python runs one thread at a time, so each slow question in progress delays every ruling.

    Slow questions therefore queue: searches in one line, and lists of words or moves in another.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._searching, self._listing = asyncio.Lock(), asyncio.Lock()

    async def ask(self, name: str, fields: Fields, request: Request) -> Response:
        is_search = name in _SEARCHES or (name == "hint" and fields.get("best"))
        if not is_search and name not in _LISTS:
            return await _in_thread(self._service.ask, name, fields)
        async with self._searching if is_search else self._listing:
            if await request.is_disconnected():
                return Response(status_code=_CLIENT_LEFT)
            return await _in_thread(self._service.ask, name, fields)

    async def change(self, name: str, fields: Fields, request: Request) -> Response:
        if name == "judge/batch":
            return await self.ask(name, fields, request)
        return await _in_thread(self._service.change, name, fields)


def routes(service: Service) -> APIRouter:
    router, dispatcher = APIRouter(responses=_REFUSALS), _Dispatcher(service)
    for method, calls, run, source in (
        ("GET", QUESTIONS, dispatcher.ask, Query),
        ("POST", CHANGES, dispatcher.change, Body),
    ):
        for name, call in calls.items():
            router.add_api_route(
                f"/api/{name}",
                _endpoint(run, name, Annotated[request_model(call), source()]),
                methods=[method],
                name=call.__name__,
                description=inspect.getdoc(call),
                response_model=answer_model(call),
            )
    return router


async def _in_thread(call: Callable[[str, Fields], Json], name: str, fields: Fields) -> Response:
    return JsonReply(await run_in_threadpool(call, name, fields))


def _endpoint(run: Run, name: str, model: Any) -> Callable[..., Awaitable[Response]]:
    async def endpoint(fields: model, request: Request) -> Response:
        _refuse_repeats(request, fields.model_dump())
        # Older versions of FastAPI count a default as set, and it would undo a key's other name.
        return await run(name, fields.model_dump(exclude_defaults=True), request)

    return endpoint


def _refuse_repeats(request: Request, given: Fields) -> None:
    """Only the last value of a repeated parameter would be read."""
    for key, value in given.items():
        if len(request.query_params.getlist(key)) > 1 and not isinstance(value, list | tuple):
            several = ", or POST several to /api/judge/batch" if key == "word" else ""
            raise InputError(f"{key} is given more than once: give it once{several}")
