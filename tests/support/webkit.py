"""Safari's engine, through WebKitGTK's WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx
import pytest

from support.phones import PAST_A_DOUBLE_TAP_MS, PATIENCE_SECONDS, eventually
from support.serving import client


class WebKit:
    def __init__(self, driver):
        self._driver, self._session = driver, "/session"
        self._session += "/" + self._post("", capabilities={})["sessionId"]

    def visit(self, address):
        self._post("/url", url=address)

    def back(self):
        self._post("/back")

    def run(self, script, *arguments):
        return self._post("/execute/sync", script=script, args=arguments)

    def tap(self, *names):
        for name in names:
            control = self._control(name)
            time.sleep(PAST_A_DOUBLE_TAP_MS / 1000)
            self._post(f"/element/{control}/click")

    def type(self, label, text):
        self._post(f"/element/{self._control(label)}/value", text=text)

    def sees(self, text, seconds=PATIENCE_SECONDS):
        eventually(lambda: text in self.run("return document.body.innerText"), seconds)

    def _control(self, name):
        [control] = eventually(lambda: self.run(_FIND_CONTROL, name)).values()
        return control

    def _post(self, path, **body):
        reply = self._driver.post(self._session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]


_FIND_CONTROL = """
const nameOf = (control) =>
    control.getAttribute("aria-label") ?? (control.labels[0] ?? control).textContent.trim();
const isReady = (control) => control.offsetWidth && !control.closest(":disabled, [inert]");
return [...document.querySelectorAll("button, input")]
    .find((control) => nameOf(control) === arguments[0] && isReady(control));
"""


@contextmanager
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("needs WebKit: apt install webkit2gtk-driver xvfb xauth")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    folders = dict.fromkeys(["XDG_CACHE_HOME", "XDG_DATA_HOME", "TMPDIR"], os.getcwd())
    with (
        subprocess.Popen(command, env=os.environ | folders, start_new_session=True) as process,
        client(f"http://127.0.0.1:{port}") as driver,
    ):
        try:
            eventually(lambda: _answers(driver))
            yield WebKit(driver)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _answers(driver):
    try:
        return driver.get("/status").is_success
    except httpx.TransportError:
        return False
