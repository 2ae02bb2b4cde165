"""The application: its routes, its page, and every error as `{"error": message}`."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from kiitos import KiitosError, __version__
from kiitos.plumbing.messages import printable
from kiitos.service import Service
from kiitos_cli.web.reference import reference_page
from kiitos_cli.web.replies import JsonReply, refusal
from kiitos_cli.web.routes import routes
from kiitos_cli.web.statuses import refused

_UNKNOWN_KEY = "this route takes no such key: /docs lists those that it does"


def create_api(service: Service) -> FastAPI:
    """It lets anyone in, so serve it inside a `Guard`."""
    # FastAPI's own documentation pages load scripts from outside.
    app = FastAPI(
        title="Kiitos",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        default_response_class=JsonReply,
    )
    app.include_router(routes(service))
    app.add_route("/docs", lambda _: reference_page(app.openapi()), include_in_schema=False)
    for kind in (KiitosError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _refuse)
    mimetypes.add_type("text/javascript", ".js")  # Windows often has this wrong.
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    match error:
        case KiitosError():
            status, body = refused(error)
            return JsonReply(body, status)
        case RequestValidationError():
            fault = error.errors()[0]
            what = _UNKNOWN_KEY if fault["type"] == "extra_forbidden" else fault["msg"]
            return refusal(request, 400, printable(f"{fault['loc'][-1]}: {what}"))
        case HTTPException(status_code=404):
            return refusal(request, 404, "there is nothing at this address: the page is at /")
        case HTTPException():
            return refusal(request, error.status_code, error.detail)
    return refusal(request, 500, "a fault in Kiitos: report what the server's terminal shows")
