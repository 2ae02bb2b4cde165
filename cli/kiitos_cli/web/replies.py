"""How an answer is written: as JSON for a program, and a refusal as a page for a person."""

import html
import json
from typing import Any

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>
body {{ font: 1.1rem/1.5 system-ui; max-width: 50rem; margin: auto; padding: 1.5rem }}
td, th {{ padding: 0.1rem 1rem 0.1rem 0; text-align: left; overflow-wrap: anywhere }}
</style>
<main>
<h1>{title}</h1>
{body}
</main>
"""
_PAGE_POLICY = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'"}


class JsonReply(JSONResponse):
    def render(self, content: Any) -> bytes:
        """As the commands print it. ASCII can carry even a lone surrogate."""
        return json.dumps(content).encode()


def page(title: str, body: str, status: int = 200) -> Response:
    """A page with no script, from HTML that is already escaped."""
    return HTMLResponse(_PAGE.format(title=title, body=body), status, _PAGE_POLICY)


def refusal(request: Request, status: int, message: str) -> Response:
    wants_a_page = "text/html" in request.headers.get("accept", "")
    if wants_a_page and not request.scope["path"].startswith("/api/"):
        sentence = html.escape(f"{message[:1].upper()}{message[1:]}.")
        return page("Kiitos", f"<p>{sentence}</p>", status)
    return JsonReply({"error": message}, status)
