"""`kiitos serve` under load: rulings among heavy hints, memory, and Ctrl-C. Needs Linux."""

import argparse
import os
import random
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx

from kiitos import Lexicon, Seasoning

HINTS_IN_FLIGHT = 16
HEAVY_HINT = (
    "/api/hint?table=n&target=antidisestablishmentarianism&hand=aeiorstl&best=true"
    "&seasoning=open-squeeze&seasoning=seconds"
)
LETTERS = "aaabcddeeeefghiiijkllmnnooopqrrssttuuvwxyz"


@contextmanager
def server() -> Iterator[tuple["subprocess.Popen[str]", httpx.Client]]:
    command = [sys.executable, "-m", "kiitos_cli", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"KIITOS_HOME": home}
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        assert process.stdout
        address = re.findall(r"http://\S+", process.stdout.readline())[0]
        try:
            with httpx.Client(base_url=address, trust_env=False, timeout=None) as api:
                yield process, api
        finally:
            process.kill()
            process.wait()


def ruling_times(api: httpx.Client, words: list[str]) -> str:
    times = []
    for word in words:
        started = time.perf_counter()
        api.get("/api/judge", params={"word": word}).raise_for_status()
        times.append(1000 * (time.perf_counter() - started))
        time.sleep(0.02)
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def keep_asking(api: httpx.Client) -> None:
    with suppress(httpx.TransportError):  # The server has stopped.
        while True:
            api.get(HEAVY_HINT).raise_for_status()


def under_heavy_hints(words: list[str]) -> None:
    with server() as (process, api):
        api.get("/api/judge?word=sheep")
        print(f"A ruling on an idle server: {ruling_times(api, words)}")
        askers = [threading.Thread(target=keep_asking, args=[api]) for _ in range(HINTS_IN_FLIGHT)]
        for asker in askers:
            asker.start()
        print(f"With {HINTS_IN_FLIGHT} heavy hints in flight: {ruling_times(api, words)}")
        started = time.perf_counter()
        process.send_signal(signal.SIGINT)
        process.wait()
        print(f"Ctrl-C stops it in {time.perf_counter() - started:.2f} s")
        for asker in askers:
            asker.join()


def varied_request(chance: random.Random, word: str) -> tuple[str, dict[str, Any]]:
    table, hand = word[: chance.randint(1, 4)], "".join(chance.sample(LETTERS, 8))
    rules = {
        "min_length": chance.randint(3, 9),
        "super": chance.random() < 0.3,
        "seasoning": chance.sample([each.value for each in Seasoning], chance.randint(0, 2)),
        "vocabulary": chance.choice(["basic", "common", "large", "all"]),
    }
    deck = " ".join(f"{letter}{chance.randint(4, 9)}" for letter in sorted(set(LETTERS)))
    calls: list[tuple[str, dict[str, Any]]] = [
        ("judge", {"word": word, "table": table, "define": True, "deck": deck}),
        ("find", {"letters": table, "limit": 50, "spellable": True, "deck": deck}),
        ("hint", {"table": table, "hand": hand, "suggestions": True}),
        ("hint", {"table": table, "hand": hand, "best": True}),
        ("hint", {"table": table, "hand": hand, "best": True, "deck": deck}),
    ]
    name, fields = chance.choices(calls, weights=(6, 6, 6, 1, 1))[0]
    return f"/api/{name}", fields | rules


def memory_over(requests: int, words: list[str]) -> None:
    chance = random.Random(1)
    with server() as (process, api):
        answered = 0
        for count in range(1, requests + 1):
            path, fields = varied_request(chance, chance.choice(words))
            answered += api.get(path, params=fields).is_success
            if count % (requests // 10) == 0:
                status = Path(f"/proc/{process.pid}/status").read_text()
                megabytes = int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) // 1000
                print(f"{count:,} different requests, {answered:,} answered: {megabytes} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=10_000)
    requests = parser.parse_args().requests
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job would ignore it.
    words = list(Lexicon.default().restricted(vocabulary="large"))
    under_heavy_hints(random.Random(1).sample(words, 200))
    memory_over(requests, words)


if __name__ == "__main__":
    main()
