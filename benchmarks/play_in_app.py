"""The bots under Pyodide: how long a player waits for their answer. Needs npm and Chromium."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from offline_app import hosted, opened

MOST_MILLISECONDS = {"normal": 500, "expert": 3000}
RULES: dict[str, dict[str, object]] = {
    "Kiitos": {},
    "Super Kiitos": {"super_kiitos": True},
    "Open Squeeze": {"seasonings": ["open-squeeze"]},
}
# Plays by the page's own calls. A wait runs from sending a move until the next screen has come,
# and a stall is the longest time for which the page's thread could not run a timer.
GAME = """async ([players, rules]) => {
  const { ask, change } = await import("./transport.js");
  const waits = [];
  let [stall, ticked] = [0, performance.now()];
  const timer = setInterval(() => {
    stall = Math.max(stall, performance.now() - ticked);
    ticked = performance.now();
  }, 4);
  const mode = rules.seasonings ? "subsequence" : rules.super_kiitos ? "substring" : "prefix";
  async function chosen({ turn, board }) {
    for (const { asks, table, action } of turn.moves) {
      if (!asks) return action;
      const fields = { letters: table.join(""), mode, min_length: table.length + 3, limit: 1 };
      const [target] = (await ask("find", fields)).words;
      if (target && target !== board.target?.toLowerCase()) return { ...action, target };
    }
    const choices = turn.choices.filter(({ action }) => action.do !== "challenge");
    return (choices[0] ?? turn.moves[0].instead).action;
  }
  const { id } = await change("matches", { players, ...rules });
  const { token } = await change("matches/seats", { id, seat: 0 });
  let screen = await ask("matches/screen", { id, token });
  while (screen.turn) {
    const { revision, story } = screen;
    const action = await chosen(screen);
    const started = performance.now();
    await change("matches/moves", { id, token, revision, ticket: `${revision}`, action });
    screen = await ask("matches/screen", { id, token, since: story.at(-1)?.number ?? 0 });
    waits.push(performance.now() - started);
  }
  const started = performance.now();
  await ask("matches/review", { id, seat: 0 }, { isSearch: true });
  clearInterval(timer);
  return { waits, stall, review: performance.now() - started };
}"""


def is_quick_enough(page: Page, level: str, name: str, bots: int, games: int) -> bool:
    table = [["Ana", *[f"bot:{level}"] * bots], RULES[name]]
    played = [page.evaluate(GAME, table) for _ in range(games)]
    waits = [wait for game in played for wait in game["waits"]]
    print(
        f"{bots} {level}, {name}: {len(waits)} moves, median {statistics.median(waits):.0f} ms, "
        f"worst {max(waits):.0f} ms; longest stall {max(game['stall'] for game in played):.0f} ms; "
        f"review {max(game['review'] for game in played) / 1000:.1f} s",
        flush=True,
    )
    return bool(max(waits) <= MOST_MILLISECONDS[level])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1, help="For each level and set of rules.")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, profile = Path(folder, "site"), Path(folder, "profile")
        build = [sys.executable, "-m", "kiitos_cli", "app", str(site), "--no-house"]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        with hosted(site) as address, opened(playwright, profile, address) as page:
            page.get_by_text("Ready to work offline").wait_for(timeout=120_000)
            tables = [*((name, 1) for name in RULES), ("Kiitos", 3)]
            results = [
                is_quick_enough(page, level, name, bots, games)
                for level in MOST_MILLISECONDS
                for name, bots in tables
            ]
    sys.exit(0 if all(results) else f"Slower than {MOST_MILLISECONDS} ms")


if __name__ == "__main__":
    main()
