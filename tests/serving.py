"""A real server on loopback."""

import re
from contextlib import contextmanager

from shell import read_until, running


@contextmanager
def server(*options, port=0):
    """Yields the address and the key, if any. The server is killed when the block ends."""
    with running("serve", "--port", port, *options) as process:
        port, key = re.search(r":(\d+)/(?:\?key=(\S+))?", read_until(process, "http://")).groups()
        yield f"http://127.0.0.1:{port}", key
