"""Reading the origin of a web page, as a person types it."""

from urllib.parse import urlsplit

from kiitos import InputError
from kiitos.plumbing.messages import quoted

_USUAL_PORTS = {"http": 80, "https": 443}


def origin_of(typed: str) -> str:
    """The origin as a browser sends it: in lower-case ASCII, with no slash and no usual port."""
    try:
        url = urlsplit(typed.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError as error:
        raise _not_an_origin(typed) from error
    if not (url.scheme and host) or set(host) & set("*, "):
        raise _not_an_origin(typed)
    origin = f"{url.scheme}://[{host}]" if ":" in host else f"{url.scheme}://{host}"
    if port not in (None, _USUAL_PORTS.get(url.scheme)):
        origin += f":{port}"
    if url.path.strip("/") or url.query:
        raise InputError(f"a browser cannot allow one page alone: give its whole origin, {origin}")
    return origin


def _not_an_origin(typed: str) -> InputError:
    return InputError(
        f"{quoted(typed)} is not an origin: name one site, "
        "such as https://club.example or http://localhost:5173"
    )
