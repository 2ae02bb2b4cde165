"""Kettii's bots against each other, with each run of dice played from every seat."""

from kettii import BOTS, Game, Variants, play_game
from kettii.race import kettii_errors
from kiitos.bots.intervals import win_rate_interval
from kiitos.plumbing.fields import Json
from kiitos.plumbing.messages import not_one_of
from kiitos_cli.terminal.progress import progress_bar


def win_rates(bots: list[str], games: int, seed: str, variants: Variants) -> list[Json]:
    if strangers := [bot for bot in bots if bot not in BOTS]:
        raise not_one_of("bot", strangers[0], ", ".join(BOTS))
    with kettii_errors():
        Game.new(len(bots))  # Refuses a table that cannot play.
    runs = _winners(bots, games, seed, variants)
    players: list[Json] = []
    for at, bot in enumerate(bots):
        wins = [[float(winner == at) for winner in run] for run in runs]
        rate = sum(map(sum, wins)) / games
        players.append({"bot": bot, "win_rate": rate, "win_rate_interval": win_rate_interval(wins)})
    return players


def _winners(bots: list[str], games: int, seed: str, variants: Variants) -> list[list[int]]:
    """For each run of dice, the winner of each game as an index into `bots`."""
    winners: dict[int, list[int]] = {}
    with progress_bar(games, "Playing") as advance:
        for number in range(games):
            run, rotation = divmod(number, len(bots))
            seated = [BOTS[bot] for bot in bots[rotation:] + bots[:rotation]]
            game = play_game(seated, seed=f"{seed}/{run}", variants=variants)
            winners.setdefault(run, []).append(((game.winner or 0) + rotation) % len(bots))
            advance(1)
    return list(winners.values())
