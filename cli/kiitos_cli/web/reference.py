"""The page at /docs: the OpenAPI schema for a person to read, with nothing to fetch."""

import json
import re
from collections.abc import Iterable
from html import escape

from starlette.responses import Response

from kiitos.plumbing.fields import Json
from kiitos_cli.web.replies import page

_OPENING = """<p>Try <a href="/api/judge?word=sheep&amp;define=true">a ruling</a>.
A GET takes query parameters, and a POST takes a JSON object. An error is a
<a href="#Refusal">Refusal</a>. Programs can read all this in
<a href="/openapi.json">/openapi.json</a>.</p>"""


def reference_page(schema: Json) -> Response:
    types = schema["components"]["schemas"]
    routes = {
        f"{method.upper()} {path}": route
        for path, methods in schema["paths"].items()
        for method, route in methods.items()
    }
    contents = "".join(f'<li><a href="#{_anchor(title)}">{title}</a>' for title in routes)
    parts = [_OPENING, f"<h2>Routes</h2><ul>{contents}</ul>"]
    parts += [_route(title, route, types) for title, route in routes.items()]
    parts += ["<h2>Types</h2>", *(_named_type(name, kind) for name, kind in types.items())]
    return page(f"Kiitos {schema['info']['version']} over HTTP", "\n".join(parts))


def _route(title: str, route: Json, types: Json) -> str:
    if "requestBody" in route:
        takes = _properties(types[_name(_of_json(route["requestBody"]))])
    else:
        takes = _table((p["name"], p["schema"], p["required"]) for p in route.get("parameters", ()))
    answer = _type(_of_json(route["responses"]["200"]))
    return f'<h3 id="{_anchor(title)}">{title}</h3>{_prose(route)}{takes}<p>Answers: {answer}</p>'


def _named_type(name: str, kind: Json) -> str:
    body = _properties(kind) if "properties" in kind else f"<p>{_type(kind)}</p>"
    return f'<h3 id="{name}">{name}</h3>{_prose(kind)}{body}'


def _properties(kind: Json) -> str:
    required = kind.get("required", ())
    return _table((key, each, key in required) for key, each in kind["properties"].items())


def _table(keys: Iterable[tuple[str, Json, bool]]) -> str:
    rows = "".join(
        f"<tr><td><code>{key}</code><td>{_type(kind)}<td>{'always' if required else 'optional'}"
        for key, kind, required in sorted(keys, key=lambda each: not each[2])
    )
    return rows and f"<table><tr><th>Key<th>Type<th>Given{rows}</table>"


def _type(kind: Json) -> str:
    if "$ref" in kind:
        return f'<a href="#{_name(kind)}">{_name(kind)}</a>'
    if "anyOf" in kind:
        return " or ".join(map(_type, kind["anyOf"]))
    if "enum" in kind:
        return " or ".join(f"<code>{escape(json.dumps(each))}</code>" for each in kind["enum"])
    return f"list of {_type(kind['items'])}" if "items" in kind else str(kind.get("type", "any"))


def _prose(described: Json) -> str:
    text = re.sub("`(.*?)`", r"<code>\1</code>", escape(described.get("description", "")))
    return "".join(f"<p>{paragraph}</p>" for paragraph in text.split("\n\n") if paragraph)


def _of_json(message: Json) -> Json:
    return dict(message["content"]["application/json"]["schema"])


def _name(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _anchor(title: str) -> str:
    return re.sub(r"\W+", "-", title)
