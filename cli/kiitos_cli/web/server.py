"""Listening, and answering until Ctrl-C."""

import atexit
import gc
import signal
import socket
import sys
import threading

import uvicorn
from starlette.types import ASGIApp

from kiitos import InputError, UnavailableError
from kiitos.plumbing.messages import cause
from kiitos_cli.web.guard import MOST_BYTES
from kiitos_cli.web.invitation import LOOPBACK

# A ruling gives way to a running search at every read and write, and waits this long each time.
_TURN_SECONDS = 0.001


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        problem = cause(error).partition(" (")[0]
        raise InputError(f"cannot listen on port {port}: {problem}; try another --port") from error
    # Without it, each answer on a kept connection waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def http_server(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="error",
        lifespan="off",
        ws="none",
        http="h11",
        h11_max_incomplete_event_size=4 * MOST_BYTES,  # So that our own refusal is the one seen.
    )
    return uvicorn.Server(config)


def serve(app: ASGIApp, listener: socket.socket) -> None:
    """In the main thread uvicorn would catch Ctrl-C, and then wait for every hint in flight."""
    sys.setswitchinterval(_TURN_SECONDS)
    atexit.register(gc.freeze)  # Python would search all the caches for garbage as it exits.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the service is closed.
    serving = threading.Thread(target=http_server(app).run, args=([listener],), daemon=True)
    serving.start()
    while serving.is_alive():
        serving.join(0.2)  # On Windows, Ctrl-C cannot interrupt a wait that has no end.
    raise UnavailableError("the server has stopped by itself: start it again")
