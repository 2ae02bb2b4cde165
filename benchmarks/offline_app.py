"""The offline app: its size, how soon it answers, and how fast. Needs npm and Chromium."""

import argparse
import gzip
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright, sync_playwright

from kiitos import Lexicon

EXTRAS = ("glossary.zip", "chardet.zip", "wordnet.zip")
# Milliseconds from the start of navigation to the page taking a word, and to a first ruling.
OPENING = """async () => {
  const typing = performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd;
  await (await import("./transport.js")).ask("judge", { word: "sheep", define: true });
  return [typing, performance.now()];
}"""
TIMED = """async ([kind, name, requests]) => {
  const call = (await import("./transport.js"))[kind];
  const times = [];
  for (const fields of requests) {
    const started = performance.now();
    await call(name, fields);
    times.push(performance.now() - started);
  }
  return times;
}"""
NEW_GAME = """async () => {
  const { change } = await import("./transport.js");
  return (await change("game", { players: ["Ana", "Ben"] })).game.id;
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def hosted(site: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(site))) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


@contextmanager
def opened(playwright: Playwright, profile: Path, address: str) -> Iterator[Page]:
    """The app in a browser that has just been started."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    browser = playwright.chromium.launch_persistent_context(profile, executable_path=chromium)
    page = browser.pages[0]
    page.goto(address)
    yield page
    browser.close()


def report_size(site: Path) -> None:
    files = (path for path in site.rglob("*") if path.is_file())
    sizes = {path.name: len(gzip.compress(path.read_bytes(), 6)) / 1e6 for path in files}
    first = sum(sizes.values()) - sum(sizes.get(name, 0) for name in EXTRAS)
    print(f"Gzipped: {sum(sizes.values()):.1f} MB, of which a ruling waits for {first:.1f} MB")


def report_calls(page: Page) -> None:
    common = Lexicon.default().restricted(vocabulary="common")
    words = random.Random(1).sample([word for word in common if len(word) > 3], 500)
    positions = [{"table": word[:2], "hand": "aeinrst"} for word in words]
    game, entry = page.evaluate(NEW_GAME), {"do": "pick-up", "player": 0, "cards": 1}
    entries = [{"game": game, "revision": n, "ticket": str(n), "entry": entry} for n in range(40)]
    calls: dict[str, tuple[str, str, list[Any]]] = {
        "A ruling with its meanings": (
            "ask",
            "judge",
            [{"word": w, "define": True} for w in words],
        ),
        "An entry, until it is stored": ("change", "game/entries", entries),
        "A hint": ("ask", "hint", [each | {"suggestions": True} for each in positions[:100]]),
        "The best move": ("ask", "hint", [each | {"best": True} for each in positions[:20]]),
    }
    for label, call in calls.items():
        times = page.evaluate(TIMED, list(call))
        print(f"{label}: median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openings", type=int, default=5)
    openings = parser.parse_args().openings
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, profile = Path(folder, "site"), Path(folder, "profile")
        build = [sys.executable, "-m", "kiitos_cli", "app", str(site), "--no-house"]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        report_size(site)
        with hosted(site) as address, opened(playwright, profile, address) as page:
            print(f"First visit: a ruling after {page.evaluate(OPENING)[1] / 1000:.1f} s")
            page.get_by_text("Ready to work offline").wait_for(timeout=120_000)
        times = []
        for _ in range(openings):
            with opened(playwright, profile, address) as page:
                times.append(page.evaluate(OPENING))
        typing, ruling = (statistics.median(each) / 1000 for each in zip(*times, strict=True))
        print(f"From the cache: takes typing after {typing:.2f} s, a ruling after {ruling:.2f} s")
        with opened(playwright, profile, address) as page:
            page.evaluate(OPENING)
            report_calls(page)


if __name__ == "__main__":
    main()
