"""A server that is busy with hints. Here a search ends only when the test lets it."""

import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack
from queue import Queue

import pytest

from kiitos.service import Service
from kiitos_cli.web.app import create_api
from kiitos_cli.web.guard import Guard
from kiitos_cli.web.server import http_server, listen
from support.serving import client
from support.shell import read_until

ENDLESS_HINTS = """
from kiitos.service import Service
from kiitos_cli.main import main

def ask(*_):
    print("searching", flush=True)
    while True:
        pass

Service.ask = ask
main()
"""


class Slow(Service):
    def __init__(self, folder):
        super().__init__(folder)
        self.searches = Queue()
        self.may_finish = threading.Event()

    def ask(self, name, request=None):
        if request.get("best"):
            self.searches.put(request["table"])
            self.may_finish.wait()
            return {}
        return super().ask(name, request)


@pytest.fixture
def busy(home):
    with Slow(home) as service, listen(0, lan=False) as listener:
        port, server = listener.getsockname()[1], http_server(Guard(create_api(service)))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        with client(f"http://127.0.0.1:{port}") as api:
            yield service, api, port
        service.may_finish.set()
        server.should_exit = True
        thread.join()


def asking(port, table):
    """A connection that waits for a search."""
    connection = socket.create_connection(("127.0.0.1", port), timeout=30)
    request = f"GET /api/hint?best=1&hand=e&table={table} HTTP/1.1\r\nHost: localhost\r\n\r\n"
    connection.sendall(request.encode())
    return connection


def test_searches_run_one_at_a_time_and_hold_up_nothing_else(busy):
    service, api, port = busy
    with ExitStack() as stack:
        waiting = [stack.enter_context(asking(port, "sh")) for _ in range(64)]
        assert service.searches.get(timeout=30) == "sh"
        assert api.get("/api/judge?word=sheep").json()["valid"]
        assert api.get("/api/hint?table=sh").json()["moves"]
        assert api.post("/api/game", json={"players": ["Ana", "Ben"]}).is_success
        assert service.searches.empty()
        service.may_finish.set()
        assert {connection.recv(12) for connection in waiting} == {b"HTTP/1.1 200"}


def test_a_search_whose_client_has_left_is_never_started(busy):
    service, api, port = busy
    with asking(port, "first"):
        assert service.searches.get(timeout=30) == "first"
        with asking(port, "left"):
            api.get("/api/game")  # Once it answers, the server has seen what came before.
        api.get("/api/game")
        with asking(port, "stayed"):
            service.may_finish.set()
            assert service.searches.get(timeout=30) == "stayed"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_stopping_waits_for_no_search_and_prints_no_fault(stop):
    command = [sys.executable, "-c", ENDLESS_HINTS, "serve", "--port", "0"]
    with ExitStack() as stack:
        process = stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        )
        stack.callback(process.kill)
        port = int(read_until(process, "http://").split(":")[2].split("/")[0])
        for _ in range(16):
            stack.enter_context(asking(port, "sh"))
        read_until(process, "searching")
        process.send_signal(stop)
        assert (process.wait(timeout=30), process.stderr.read().strip()) == (130, "")
