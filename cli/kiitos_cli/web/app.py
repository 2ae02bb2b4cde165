"""The application: its routes, its page, and every error as `{"error": message}`."""

import json
import mimetypes
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from kiitos import InputError, KiitosError, RuleError
from kiitos.service import Service, StaleError
from kiitos.text import printable
from kiitos_cli.web.guard import Guard
from kiitos_cli.web.routes import routes

_STATUSES: dict[type, int] = {InputError: 400, RuleError: 400, StaleError: 409}


class _Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        """As the commands print it. ASCII can carry even a lone surrogate."""
        return json.dumps(content).encode()


def create_app(service: Service, key: str | None) -> ASGIApp:
    # FastAPI's own documentation pages load scripts from outside.
    app = FastAPI(
        title="Kiitos",
        version=version("kiitos"),
        docs_url=None,
        redoc_url=None,
        default_response_class=_Json,
    )
    app.include_router(routes(service))
    for kind in (KiitosError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _error)
    mimetypes.add_type("text/javascript", ".js")  # Windows often has this wrong.
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return Guard(app, key)


def _error(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        return _Json({"error": printable(f"{fault['loc'][-1]}: {fault['msg']}")}, 400)
    if isinstance(error, HTTPException):
        return _Json({"error": error.detail}, error.status_code)
    return _Json({"error": str(error)}, _STATUSES.get(type(error), 500))
