"""A route for each call of the service: GET for a question, and POST for a change."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from kiitos import InputError
from kiitos.plumbing.fields import Fields
from kiitos.service import Service
from kiitos.service.calls import CHANGES, QUESTIONS
from kiitos_cli.web.replies import JsonReply
from kiitos_cli.web.schema import Refusal, answer_model, request_model

_CLIENT_LEFT = 499
_SEARCHES = ("matches/hint", "matches/review")
_LISTS = ("hint", "find", "judge/batch", "stats", "stats/export")
_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused, and nothing has changed"},
    "5XX": {"model": Refusal, "description": "The server cannot read or save its files"},
}


def routes(service: Service) -> APIRouter:
    """Python runs one thread at a time, so each slow question in progress delays every ruling.

    Slow questions therefore queue: searches in one line, and lists of words or moves in another.
    """
    router, searching, listing = APIRouter(responses=_REFUSALS), asyncio.Lock(), asyncio.Lock()

    def endpoint(name: str, model: Any) -> Callable[..., Awaitable[Response]]:
        async def answer(given: model, request: Request) -> Response:
            _refuse_repeats(request, given.model_dump())
            # Older versions of FastAPI count a default as set, which would undo a key's other name.
            fields = given.model_dump(exclude_defaults=True)
            run = service.change if request.method == "POST" else service.ask
            is_search = name in _SEARCHES or fields.get("best")
            if not is_search and name not in _LISTS:
                return JsonReply(await run_in_threadpool(run, name, fields))
            async with searching if is_search else listing:
                if await request.is_disconnected():
                    return Response(status_code=_CLIENT_LEFT)
                return JsonReply(await run_in_threadpool(run, name, fields))

        return answer

    for method, calls, source in ("GET", QUESTIONS, Query), ("POST", CHANGES, Body):
        for name, call in calls.items():
            router.add_api_route(
                f"/api/{name}",
                endpoint(name, Annotated[request_model(call), source()]),
                methods=[method],
                name=call.__name__,
                description=inspect.getdoc(call),
                response_model=answer_model(call),
            )
    return router


def _refuse_repeats(request: Request, given: Fields) -> None:
    """Only the last value of a repeated parameter would be read."""
    for key, value in given.items():
        if len(request.query_params.getlist(key)) > 1 and not isinstance(value, list | tuple):
            several = ", or POST several to /api/judge/batch" if key == "word" else ""
            raise InputError(f"{key} is given more than once: give it once{several}")
