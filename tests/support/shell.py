"""Running the real command: in this process, through pipes, or on a real terminal."""

import io
import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

from kiitos_cli.main import run

ROOT = Path(__file__).parents[2]
FORMATS = ROOT / "tests/formats"
KIITOS = [sys.executable, "-m", "kiitos_cli"]


def kiitos(*args, stdin="", env=None):
    """Runs a command in this process. Given an `env`, even an empty one, it gets its own."""
    args, stdin = list(map(str, args)), stdin if isinstance(stdin, bytes) else stdin.encode()
    done = _in_this_process(args, stdin) if env is None else _in_a_process(args, stdin, env)
    done.stdout, done.stderr = (x.decode(errors="replace") for x in (done.stdout, done.stderr))
    assert "Traceback" not in done.stderr
    assert "a fault in Kiitos" not in done.stderr
    return done


def _in_a_process(args, stdin, env):
    env = {**os.environ, "PYTHONIOENCODING": "utf-8", **env}
    return subprocess.run([*KIITOS, *args], input=stdin, capture_output=True, env=env, timeout=300)


def _in_this_process(args, stdin):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", "backslashreplace") for _ in range(2))
    with tempfile.TemporaryFile("w+", encoding="utf-8") as typed:
        typed.buffer.write(stdin)
        typed.seek(0)
        with mock.patch.multiple(sys, stdin=typed, stdout=out, stderr=err):
            code = run(args)
    return subprocess.CompletedProcess(args, code, *(x.detach().getvalue() for x in (out, err)))


def answer(*args, **options):
    return json.loads(kiitos(*args, "--json", **options).stdout)


def refusal(*args, **options):
    """The one line of a command that must fail."""
    done = kiitos(*args, **options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done
    return done.stderr


@contextmanager
def running(*args):
    """A command that is killed, without warning, when the block ends."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*KIITOS, *map(str, args)], text=True, bufsize=1, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(process, text):
    for line in process.stdout:
        if text in line:
            return line
    raise AssertionError(f"no {text!r} before the end: {process.stderr.read()}")


class Terminal:
    """An 80-column terminal, and what is on its screen."""

    def __init__(self, *args, env=None):
        if os.name != "posix":
            pytest.skip("needs a POSIX terminal")
        import pexpect
        import pyte

        self.screen = pyte.Screen(80, 40)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        self.end = pexpect.EOF
        environment = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": "utf-8", **(env or {})}
        self.child = pexpect.spawn(
            KIITOS[0],
            [*KIITOS[1:], *map(str, args)],
            env=environment,
            encoding="utf-8",
            dimensions=(40, 80),
            timeout=60,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    def wait(self, pattern=None):
        """The screen once the pattern has appeared, or the command has ended."""
        self.child.expect(pattern or self.end)
        text = self.child.before + (self.child.after if pattern else "")
        self.raw += text
        self.stream.feed(text)
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def type(self, line, then=None):
        self.child.sendline(line)
        return self.wait(then)
