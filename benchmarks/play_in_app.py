"""The bots under Pyodide: how long a player waits for their answer. Needs npm and Chromium."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from kiitos import Lexicon, Rules
from kiitos.plumbing.fields import Json
from offline_app import hosted, opened

MOST_SECONDS = {"normal": 0.5, "expert": 3}
TABLES = [
    ("Kiitos", Rules(), 1),
    ("Super Kiitos", Rules(super_kiitos=True), 1),
    ("Open Squeeze", Rules(seasonings=["open-squeeze"]), 1),
    ("Kiitos", Rules(), 3),
]
CALL = """async ([kind, name, fields]) =>
  (await import("./transport.js"))[kind](name, fields, { isSearch: name.endsWith("review") })"""
# Keeps the longest time for which the page's thread could not run a timer.
WATCH_FOR_STALLS = """() => {
  let ticked = performance.now();
  self.stall = 0;
  setInterval(() => {
    self.stall = Math.max(self.stall, performance.now() - ticked - 50);
    ticked = performance.now();
  }, 50);
}"""


class Wait(NamedTuple):
    """In seconds: by the clock, and in processor time for the whole tab, workers included."""

    clock: float
    processor: float


class Player:
    """Plays by the page's own calls, and names the commonest word that fits."""

    def __init__(self, page: Page) -> None:
        assert page.context.browser
        self.page, self._browser = page, page.context.browser.new_browser_cdp_session()

    def call(self, kind: str, name: str, fields: Json) -> Any:
        return self.page.evaluate(CALL, [kind, name, fields])

    def play(self, players: list[str], rules: Rules, waits: list[Wait]) -> Json:
        """A wait runs from sending a move until the next screen has come."""
        match: Json = self.call("change", "matches", {"players": players, **rules.to_json()})
        mine = match | self.call("change", "matches/seats", match | {"seat": 0})
        screen, since = self.call("ask", "matches/screen", mine), 0
        while screen["turn"]:
            since = max([since, *(moment["number"] for moment in screen["story"])])
            revision, action = screen["revision"], _chosen(screen, rules)
            move = {"revision": revision, "ticket": str(revision), "action": action}
            with self.timed(waits):
                self.call("change", "matches/moves", mine | move)
                screen = self.call("ask", "matches/screen", mine | {"since": since})
        return match

    @contextmanager
    def timed(self, waits: list[Wait]) -> Iterator[None]:
        processor, clock = self._processor_time(), time.perf_counter()
        yield
        waits.append(Wait(time.perf_counter() - clock, self._processor_time() - processor))

    def _processor_time(self) -> float:
        processes = self._browser.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))


def _chosen(screen: Json, rules: Rules) -> Any:
    turn, old = screen["turn"], (screen["board"]["target"] or "").lower()
    for move in turn["moves"]:
        if not move["asks"]:
            return move["action"]
        table = "".join(move["table"])
        words = Lexicon.default().find(table, rules.mode, min_length=len(table) + 3, limit=1)
        if words and words != [old]:
            return move["action"] | {"target": words[0]}
    choices = (each for each in turn["choices"] if each["action"]["do"] != "challenge")
    return (next(choices, None) or turn["moves"][0]["instead"])["action"]


def _spread(seconds: tuple[float, ...]) -> str:
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def is_quick_enough(player: Player, level: str, games: int) -> bool:
    """It goes by processor time, which other programs on the machine disturb less."""
    worst = 0.0
    for name, rules, bots in TABLES:
        waits: list[Wait] = []
        for _ in range(games):
            match = player.play(["Ana", *[f"bot:{level}"] * bots], rules, waits)
        clock, processor = zip(*waits, strict=True)
        worst = max(worst, *processor)
        print(f"{bots} {level}, {name}, {len(waits)} moves: {_spread(processor)}", end="")
        print(f" (by the clock: {_spread(clock)})", flush=True)
    with player.timed(reviews := list[Wait]()):
        player.call("ask", "matches/review", match | {"seat": 0})
    print(f"The review of the last game: {reviews[0].processor:.1f} s")
    return worst <= MOST_SECONDS[level]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="For each level and table.")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, profile = Path(folder, "site"), Path(folder, "profile")
        build = [sys.executable, "-m", "kiitos_cli", "app", str(site), "--no-house"]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        with hosted(site) as address, opened(playwright, profile, address) as page:
            page.get_by_text("Ready to work offline").first.wait_for(timeout=300_000)
            page.evaluate(WATCH_FOR_STALLS)
            with (player := Player(page)).timed(waits := list[Wait]()):
                player.call("ask", "matches/warm-up", {})
            print(f"Warming up, as the page does once the cards show: {waits[0].processor:.1f} s")
            results = [is_quick_enough(player, level, games) for level in MOST_SECONDS]
            print(f"The page's longest stall: {page.evaluate('stall'):.0f} ms")
    sys.exit(0 if all(results) else f"Slower than the targets, in seconds: {MOST_SECONDS}")


if __name__ == "__main__":
    main()
