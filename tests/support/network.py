"""Computers on networks of a test's own making, each a Linux network namespace."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from uuid import uuid4

import pytest


class Computer:
    def __init__(self, name):
        self.name = name
        self.prefix = ["ip", "netns", "exec", name]

    def ip(self, line):
        subprocess.run(["ip", "-n", self.name, *line.split()], check=True)

    def connect(self, adapter, address, other, other_address):
        """Lay a cable from a new adapter to another computer."""
        self.ip(f"link add {adapter} type veth peer name to-{adapter} netns {other.name}")
        for end, name, host in (self, adapter, address), (other, f"to-{adapter}", other_address):
            end.ip(f"address add {host}/24 dev {name}")
            end.ip(f"link set {name} up")


@contextmanager
def computer():
    """One with no network but its loopback. It is gone when the block ends."""
    if not shutil.which("ip") or os.geteuid() != 0:
        pytest.skip("needs root and network namespaces: apt install iproute2")
    made = Computer(f"kiitos-test-{uuid4().hex[:8]}")
    subprocess.run(["ip", "netns", "add", made.name], check=True)
    try:
        made.ip("link set lo up")
        yield made
    finally:
        subprocess.run(["ip", "netns", "delete", made.name], check=True)
