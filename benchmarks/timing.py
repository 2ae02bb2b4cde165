"""Timing a call of ours beside a peer's, on the same questions."""

import gc
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any, TypeVar

Question = TypeVar("Question")
Answering = Callable[[Sequence[Question]], list[Any]]

ROUNDS = 15


def timed(answering: Answering[Question], batch: Sequence[Question]) -> tuple[float, list[Any]]:
    """Microseconds of processor time a question, and the answers."""
    gc.disable()  # As timeit does: it would charge either side for the other's objects.
    started = time.process_time()
    answers = answering(batch)
    took = time.process_time() - started
    gc.enable()
    return took / len(batch) * 1e6, answers


def race(
    ours: Answering[Question],
    peer: Answering[Question],
    questions: Sequence[Question],
    *,
    must_agree: bool = True,
) -> str:
    """Our time and how many times as fast as the peer that is, as medians of the rounds.

    Each question is asked once. In an extra round at the start, both sides load what they need.
    """
    rounds = []
    for start in range(1 + ROUNDS):
        batch = questions[start :: 1 + ROUNDS]
        (took, answers), (peer_took, peer_answers) = timed(ours, batch), timed(peer, batch)
        if must_agree and answers != peer_answers:
            raise SystemExit("the answers disagree")
        rounds.append((took, peer_took / took))
    took, ratio = map(median, zip(*rounds[1:], strict=True))
    return f"{took:7.2f} µs {ratio:7.2f}x"


def cpu_seconds(command: Sequence[str], stdin: str = "") -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    done = subprocess.run(command, input=stdin, text=True, stdout=subprocess.PIPE)
    if done.returncode > 1:
        sys.exit(done.returncode)
    return spent() - before
