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
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from busy_server import server
from kiitos import Lexicon, Rules
from offline_app import hosted

# Milliseconds until the ranking, and for each of the rulings that were asked for meanwhile.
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
  let ranking = null;
  const position = { "hint-table": table, "hint-hand": hand };
  if (hand) submit(position, ".best").then((ms) => (ranking = ms));
  const rulings = [];
  while (hand ? ranking === null : rulings.length < words.length) {
    rulings.push(await submit({ word: words[rulings.length % words.length] }, ".answer"));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return [ranking, rulings];
}"""
SET_RULES = 'async (rules) => (await import("./outbox.js")).send({ name: "rules", fields: rules })'
RULES = {
    "Kiitos": {},
    "Super Kiitos": {"super": True},
    "Open Squeeze": {"seasonings": ["open-squeeze"]},
}


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def report(page: Page, positions: int) -> None:
    chance = random.Random(1)
    common = [word for word in Lexicon.default().restricted(vocabulary="common") if len(word) > 4]
    page.evaluate(TIMED, ["", "", ["sheep"]])
    _, idle = page.evaluate(TIMED, ["", "", chance.sample(common, 30)])
    print(f"  A ruling with no search: {spread(idle)}")
    first, _ = page.evaluate(TIMED, ["dim", "aenrst", ["sheep"]])
    print(f"  The first ranking, with nothing started for it: {first:.0f} ms")
    for name, rules in RULES.items():
        page.evaluate(SET_RULES, rules)
        rankings, rulings = [], []
        for word in chance.sample(common, positions):
            laid = chance.randint(0, 3)
            hand = word[laid] + "".join(chance.sample(Rules().deck.cards, 7))
            ranking, meanwhile = page.evaluate(
                TIMED, [word[:laid], hand, chance.sample(common, 30)]
            )
            rankings.append(ranking)
            rulings += meanwhile
        ratio = statistics.median(rulings) / statistics.median(idle)
        print(f"  {name}: ranking {spread(rankings)}; a ruling {spread(rulings)}, {ratio:.1f}x")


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
