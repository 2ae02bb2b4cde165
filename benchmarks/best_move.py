"""How soon the page ranks a hand's moves, and what a ruling waits meanwhile.

It needs npm and Chromium. Each time runs from submitting a form until its answer is drawn.
"""

import argparse
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from busy_server import server
from kiitos import Lexicon, Rules
from offline_app import hosted

# Milliseconds until the ranking; or, given words, for each ruling while the ranking is awaited.
TIMED = """async ([table, hand, words]) => {
  const submit = (boxes, answer) => new Promise((resolve) => {
    for (const [id, text] of Object.entries(boxes)) document.getElementById(id).value = text;
    const started = performance.now();
    document.getElementById(Object.keys(boxes)[0]).form.requestSubmit();
    new MutationObserver((_, observer) => {
      if (!document.querySelector(answer)) return;
      observer.disconnect();
      resolve(performance.now() - started);
    }).observe(document.body, { childList: true, subtree: true });
  });
  const position = { "hint-table": table, "hint-hand": hand };
  if (words.length === 0) return submit(position, ".best");
  let isRanked = false;
  if (hand) submit(position, ".best").then(() => (isRanked = true));
  const rulings = [];
  for (const word of words) {
    if (!isRanked) rulings.push(await submit({ word }, ".answer"));
    if (!isRanked) await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return rulings;
}"""
SET_RULES = 'async (rules) => (await import("./outbox.js")).send({ name: "rules", fields: rules })'
WORDS = [word for word in Lexicon.default().restricted(vocabulary="common") if len(word) > 4]
RULES = {
    "Kiitos": {},
    "Super Kiitos": {"super": True},
    "Open Squeeze": {"seasonings": ["open-squeeze"]},
}


def spread(times: Sequence[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def position(chance: random.Random) -> list[str]:
    """A table of up to three cards, and a hand that can go on from it."""
    word, laid = chance.choice(WORDS), chance.randint(0, 3)
    return [word[:laid], word[laid] + "".join(chance.sample(Rules().deck.cards, 7))]


def processor_ms(browser: Browser) -> float:
    """Of all the browser's processes. Other programs on the machine change it little."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return 1000 * float(sum(each["cpuTime"] for each in processes))


def ranking(page: Page, cards: list[str]) -> tuple[float, float]:
    """Milliseconds by the clock, and of the browser's processor time."""
    assert page.context.browser
    before = processor_ms(page.context.browser)
    return page.evaluate(TIMED, [*cards, []]), processor_ms(page.context.browser) - before


def report(page: Page, positions: int) -> None:
    chance = random.Random(1)
    page.evaluate(TIMED, ["", "", ["sheep"]])
    idle = page.evaluate(TIMED, ["", "", chance.sample(WORDS, 30)])
    print(f"  A ruling with no search: {spread(idle)}")
    clock, processor = ranking(page, ["dim", "aenrst"])
    print(f"  The first ranking, with no head start: {clock:.0f} ms; processor {processor:.0f} ms")
    for name, rules in RULES.items():
        page.evaluate(SET_RULES, rules)
        times = [ranking(page, position(chance)) for _ in range(positions)]
        clocks, processors = zip(*times, strict=True)
        print(f"  {name}: a ranking {spread(clocks)}; processor {spread(processors)}")
        rulings = []
        for _ in range(positions):
            rulings += page.evaluate(TIMED, [*position(chance), chance.sample(WORDS, 30)])
        ratio = statistics.median(rulings) / statistics.median(idle)
        print(f"    A ruling meanwhile: {spread(rulings)}, {ratio:.1f} times as long")


def opened(browser: Browser, address: str) -> Page:
    page = browser.new_page()
    page.goto(address)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=12)
    positions = parser.parse_args().positions
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=chromium)
        print("Served:")
        with server() as (_, api), opened(browser, str(api.base_url)) as page:
            report(page, positions)
        print("The offline app:")
        build = [sys.executable, "-m", "kiitos_cli", "app", site, "--no-house"]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        with hosted(Path(site)) as address, opened(browser, address) as page:
            page.get_by_text("Ready to work offline").first.wait_for(timeout=300_000)
            report(page, positions)


if __name__ == "__main__":
    main()
