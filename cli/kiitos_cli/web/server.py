"""Listening, and telling people where."""

import secrets
import socket

import ifaddr
import segno
import uvicorn

from kiitos import InputError
from kiitos.service import Service
from kiitos.text import cause
from kiitos_cli.terminal.output import paint, say, writes_unicode
from kiitos_cli.web.app import create_app
from kiitos_cli.web.guard import MOST_BYTES

LOOPBACK = "127.0.0.1"


def serve(service: Service, port: int, *, lan: bool) -> None:
    key = secrets.token_urlsafe(16) if lan else None
    with _listen("" if lan else LOOPBACK, port) as listener:
        config = uvicorn.Config(
            create_app(service, key),
            log_level="error",
            lifespan="off",
            ws="none",
            http="h11",
            h11_max_incomplete_event_size=4
            * MOST_BYTES,  # So that our own refusal is the one seen.
            timeout_graceful_shutdown=2,
        )
        _announce(listener.getsockname()[1], key)
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        problem = cause(error).partition(" (")[0]
        raise InputError(f"cannot listen on port {port}: {problem}; try another --port") from error
    # Without it, each answer on a kept connection waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(port: int, key: str | None) -> None:
    if key is None:
        say(f"Kiitos is at http://{LOOPBACK}:{port}/ on this computer. For phones, add --lan.")
    else:
        address, *others = (f"http://{host}:{port}/?key={key}" for host in _room_addresses())
        say(_qr_code(address))
        say(f"Scan the code on this network, or open {address}")
        for other in others:
            say(f"On another of this computer's networks: {other}")
    say("Ctrl-C stops it. The score pad is saved as you go.")


def _qr_code(address: str) -> str:
    """Light on dark, with two rows to a line so that the code is square."""
    rows = [[not dark for dark in row] for row in segno.make_qr(address).matrix_iter(border=2)]
    if not writes_unicode():
        return "\n".join("".join("##" if light else "  " for light in row) for row in rows)
    rows.append([False] * len(rows))
    lines = (
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    )
    return "\n".join(paint(line, fg="bright_white", bg="black") for line in lines)


def _room_addresses() -> list[str]:
    """This computer's addresses. A home network's is likelier than a container's or a tunnel's."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
    return usable or [LOOPBACK]
