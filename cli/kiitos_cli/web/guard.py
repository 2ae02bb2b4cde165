"""What every request must pass before the application sees it."""

import secrets
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 64 * 1024
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_HEADERS = {
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}

Refusal = tuple[int, str]


class Guard:
    """With a `key`, only those who have it get in. Without one, only this computer does."""

    def __init__(self, app: ASGIApp, key: str | None) -> None:
        self._app, self._key = app, key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        # Cookies are shared by all the ports of a host, so the name keeps servers apart.
        cookie = f"kiitos_key_{scope['server'][1]}"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if self._opens(request.query_params.get("key")):
                    headers["set-cookie"] = f"{cookie}={self._key}; Path=/; HttpOnly; SameSite=Lax"
            await send(message)

        refusal = self._stranger(request, cookie) or _oversized(request) or _forged(request)
        if refusal:
            status, error = refusal
            await JSONResponse({"error": error}, status)(scope, receive, send_with_headers)
            return
        query = [item for item in request.query_params.multi_items() if item[0] != "key"]
        keyless = {**scope, "query_string": urlencode(query).encode()}
        await self._app(keyless, receive, send_with_headers)

    def _stranger(self, request: Request, cookie: str) -> Refusal | None:
        if self._key is None:
            # Another site could point its own name at this computer, and so read the answers.
            host = request.headers.get("host", "").lower()
            local = host in _LOOPBACK or host.rpartition(":")[0] in _LOOPBACK
            return None if local else (403, "this server answers only at localhost: see --lan")
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        offered = (request.query_params.get("key"), request.cookies.get(cookie), bearer)
        return (
            None if any(map(self._opens, offered)) else (401, "scan the server's QR code to get in")
        )

    def _opens(self, offered: str | None) -> bool:
        return bool(
            self._key and offered and secrets.compare_digest(offered.encode(), self._key.encode())
        )


def _oversized(request: Request) -> Refusal | None:
    if "transfer-encoding" in request.headers:
        return 411, "a request needs a Content-Length"
    size = int(request.headers.get("content-length", 0)) + len(request.scope["query_string"])
    return (413, "the request is too large: the limit is 64 KB") if size > MOST_BYTES else None


def _forged(request: Request) -> Refusal | None:
    """A browser lets another site send JSON only by our leave, and says where a request is from."""
    if request.method in ("GET", "HEAD"):
        return None
    own = f"://{request.headers.get('host')}"
    if not request.headers.get("origin", own).endswith(own):
        return 403, "a page on another site cannot change the game"
    if not request.headers.get("content-type", "").startswith("application/json"):
        return 415, "send the request as application/json"
    return None
