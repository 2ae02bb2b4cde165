"""What every request must pass before the application sees it."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kiitos.plumbing.messages import listed
from kiitos.service.calls import CHANGES, QUESTIONS
from kiitos.service.files import TOO_LARGE
from kiitos_cli.web.replies import refusal

MOST_BYTES = 64 * 1024
_MOST_IMPORTED_BYTES = 14_000_000  # A file of 10 MB, in base64.
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_SHARED_PATHS = [
    f"/api/{name}" for name in ("judge", "judge/batch", "define", "find", "hint", "health")
]
_YEAR_IN_SECONDS = 365 * 24 * 3600
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}
# What a browser must be told before it sends another site's request with the key in a header.
_PREFLIGHT = {
    "access-control-allow-methods": "GET, POST",
    "access-control-allow-headers": "authorization, content-type",
    "access-control-allow-private-network": "true",
}


@dataclass(frozen=True)
class Guard:
    """With a `key`, only those who have it get in. Without one, only this computer does.

    Pages of the `origins`, once in, may read rulings, meanings, words and hints.
    """

    app: ASGIApp
    key: str | None = None
    origins: Collection[str] = ()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers(request).items():
                    headers.setdefault(name, value)
            await send(message)

        query = [item for item in request.query_params.multi_items() if item[0] != "key"]
        keyless = {**scope, "query_string": urlencode(query).encode()}
        if request.method == "HEAD":  # The server leaves out the body.
            keyless["method"] = "GET"
        responder = self._own_reply(request) or self.app
        await responder(keyless, receive, send_with_headers)

    def _own_reply(self, request: Request) -> Response | None:
        if request.method == "OPTIONS" and self._shares(request):
            return Response(status_code=204, headers=_PREFLIGHT)
        refused = self._stranger(request) or _wrong_method(request) or _oversized(request)
        return refused or (None if self._shares(request) else _forged(request))

    def _headers(self, request: Request) -> dict[str, str]:
        headers = dict(_HEADERS)
        if self._shares(request):
            headers["access-control-allow-origin"] = request.headers["origin"]
        elif self._is_key(request.query_params.get("key")):
            headers["set-cookie"] = (
                f"{_cookie_name(request)}={self.key}; "
                f"Max-Age={_YEAR_IN_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
            )
        return headers

    def _stranger(self, request: Request) -> Response | None:
        if self.key is None:
            # Another site could point its own name at this computer, and so read the answers.
            host = request.headers.get("host", "").lower()
            if host in _LOOPBACK or host.rpartition(":")[0] in _LOOPBACK:
                return None
            return refusal(request, 403, "this server answers only at localhost: see --lan")
        offered = (
            request.query_params.get("key"),
            request.cookies.get(_cookie_name(request)),
            request.headers.get("authorization", "").removeprefix("Bearer "),
        )
        if any(map(self._is_key, offered)):
            return None
        return refusal(request, 401, "to get in, scan the QR code on the computer that runs Kiitos")

    def _is_key(self, offered: str | None) -> bool:
        if not (self.key and offered):
            return False
        return secrets.compare_digest(offered.encode(), self.key.encode())

    def _shares(self, request: Request) -> bool:
        """Whether a page of an allowed origin is asking what it may ask."""
        origin = request.headers.get("origin")
        return origin in self.origins and request.scope["path"] in _SHARED_PATHS


def _cookie_name(request: Request) -> str:
    """Cookies are shared by all the ports of a host, so the name keeps servers apart."""
    return f"kiitos_key_{request.scope['server'][1]}"


def _wrong_method(request: Request) -> Response | None:
    path = request.scope["path"]
    name, is_call = path.removeprefix("/api/"), path.startswith("/api/")
    allowed = ["GET", "HEAD"] if name in QUESTIONS or not is_call else []
    allowed += ["POST"] if name in CHANGES else []
    if not allowed:
        return refusal(request, 404, "there is no such route: /docs lists them")
    if request.method in allowed:
        return None
    reply = refusal(request, 405, f"this address takes only {listed(allowed, 'or')}")
    reply.headers["allow"] = ", ".join(allowed)
    return reply


def _oversized(request: Request) -> Response | None:
    if "transfer-encoding" in request.headers:
        return refusal(request, 411, "a request needs a Content-Length")
    size = int(request.headers.get("content-length", 0)) + len(request.scope["query_string"])
    if request.scope["path"].endswith("/import"):
        if size > _MOST_IMPORTED_BYTES:
            return refusal(request, 413, TOO_LARGE)
    elif size > MOST_BYTES:
        return refusal(request, 413, "the request is too large: the limit is 64 KB")
    return None


def _forged(request: Request) -> Response | None:
    """A browser lets another site send JSON only by our leave, and says where a request is from."""
    if request.method in ("GET", "HEAD"):
        return None
    own = f"://{request.headers.get('host')}"
    if not request.headers.get("origin", own).endswith(own):
        return refusal(request, 403, "a page on another site cannot change the game")
    if not request.headers.get("content-type", "").startswith("application/json"):
        return refusal(request, 415, "send the request as application/json")
    return None
