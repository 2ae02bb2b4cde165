"""The expert of an earlier release, played from the Python that has that release installed.

`Released` starts this file under that Python, and sends it the words and then each view.
"""

import pickle
import subprocess
import sys
from random import Random
from typing import IO

from kiitos import Lexicon
from kiitos.bots import make_bot
from kiitos.game import Action, View


class Released:
    """It is given today's words, so that a match compares only the searches."""

    def __init__(self, python: str, lexicon: Lexicon) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen([python, "-I", __file__], stdin=pipe, stdout=pipe)
        _send(list(lexicon.restricted(offensive=False)), self._process.stdin)

    def act(self, view: View, rng: Random) -> Action:
        _send((view, rng.random()), self._process.stdin)
        assert self._process.stdout
        action: Action = pickle.load(self._process.stdout)
        return action

    def close(self) -> None:
        self._process.communicate()


def _send(message: object, pipe: IO[bytes] | None) -> None:
    assert pipe
    pickle.dump(message, pipe)
    pipe.flush()


def _serve() -> None:
    bot = make_bot("expert", Lexicon.from_words(pickle.load(sys.stdin.buffer)))
    while True:
        try:
            view, seed = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        _send(bot.act(view, Random(seed)), sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
