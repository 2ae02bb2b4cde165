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
<title>Kiitos</title>
<style>body {{ font: 1.2rem/1.5 system-ui; max-width: 30rem; margin: auto; padding: 2rem }}</style>
<h1>Kiitos</h1>
<p>{sentence}</p>
"""
_PAGE_POLICY = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'"}


class JsonReply(JSONResponse):
    def render(self, content: Any) -> bytes:
        """As the commands print it. ASCII can carry even a lone surrogate."""
        return json.dumps(content).encode()


def refusal(request: Request, status: int, message: str) -> Response:
    wants_a_page = "text/html" in request.headers.get("accept", "")
    if wants_a_page and not request.scope["path"].startswith("/api/"):
        sentence = html.escape(f"{message[:1].upper()}{message[1:]}.")
        return HTMLResponse(_PAGE.format(sentence=sentence), status, _PAGE_POLICY)
    return JsonReply({"error": message}, status)
