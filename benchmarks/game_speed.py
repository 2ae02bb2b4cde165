"""Three-round games a second for two `random` bots, start-up included, and the gain from two jobs.

python benchmarks/game_speed.py
"""

from processes import KIITOS, seconds

GAMES = {"": 3000, "--super": 400, "-s open-squeeze": 200}


def rate(games: int, options: str) -> float:
    line = f"simulate --bots random,random --seed 1 --no-house --games {games} {options}"
    return games / seconds(KIITOS, *line.split())


if __name__ == "__main__":
    for options, games in GAMES.items():
        one, two = rate(games, options), rate(games, f"{options} --jobs 2")
        print(f"{options or 'plain':16} {one:6.1f} games a second; {two / one:.2f}x with --jobs 2")
