"""A real server on loopback."""

import json
import re
import urllib.request
from contextlib import contextmanager

import httpx

from support.shell import read_until, running


@contextmanager
def server(*options, port=0):
    """Yields the address and the key, if any. The server is killed when the block ends."""
    with running("serve", "--port", port, *options) as process:
        port, key = re.search(r":(\d+)/(?:\?key=(\S+))?", read_until(process, "http://")).groups()
        yield f"http://127.0.0.1:{port}", key


def client(address, **options):
    return httpx.Client(base_url=address, trust_env=False, timeout=30, **options)


def call(address, path, body=None):
    """The JSON that a GET returns, or with a body a POST."""
    data = body and json.dumps(body).encode()
    request = urllib.request.Request(address + path, data, {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        return json.load(reply)
