"""Bots against bots."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from kiitos.bots.intervals import win_rate_interval
from kiitos.bots.levels import AnyBot, BotMaker, bot_name, make_bot
from kiitos.bots.protocol import Bot
from kiitos.game import Game, Host, RecordError, Seat, save_game
from kiitos.rules import Rules, rules_for
from kiitos.storage.folder import make_folder
from kiitos_lexicon.errors import check_number, check_type, typed
from kiitos_lexicon.files import FilePath, shown
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default

MOST_GAMES = 1_000_000
_BATCHES = 100


class Result(NamedTuple):
    """One game, with a figure for each bot in the order given. A shared win is split."""

    deal: int
    wins: tuple[float, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Standing:
    """How one bot did. Its win rate is from 0 to 1, and comes with a 95% interval."""

    bot: str
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_score: float


@dataclass(frozen=True)
class Simulation:
    """A standing for each bot, in the order given, and each game's `wins` and `scores`."""

    players: tuple[Standing, ...]
    results: tuple[Result, ...]


def play_game(
    bots: Sequence[str | Bot | BotMaker],
    *,
    seed: int | str,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    attempt: int = 0,
) -> Game:
    """A whole game, with the bots seated in order. `lexicon` settles the challenges.

    Another `attempt` has the same deals, but other luck for the bots.
    """
    check_type("bots", bots, Sequence)
    check_type("attempt", attempt, int)
    seated = [make_bot(bot, lexicon) for bot in bots]
    game, host = Game(len(bots), rules_for(rules, lexicon)), Host(seed, lexicon)
    rngs = [Random(f"{seed} attempt {attempt} seat {seat}") for seat in range(len(bots))]
    for _ in host.run(game, lambda seat: seated[seat].act(game.view(seat), rngs[seat])):
        pass
    return game


@typed
def simulate(
    bots: Sequence[str | Bot | BotMaker],
    *,
    games: int,
    seed: int | str = 0,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    executor: Executor | None = None,
    records: FilePath | None = None,
    progress: Callable[[int], None] = lambda games: None,
) -> Simulation:
    """Play `games` games, each deal once for every rotation of the seats.

    A bot is given as to `make_bot`. The results depend on the seed alone, whatever the `executor`.
    `records` is a folder for the games' records.
    """
    check_number("the number of games", games, 1, MOST_GAMES)
    names = [bot_name(bot) for bot in bots]
    lexicon = lexicon_or_default(lexicon)
    rules = Game(len(bots), rules_for(rules, lexicon)).rules  # Refuse a game that cannot be played.
    contest = _Contest(bots, str(seed), rules, lexicon, records)
    if records is not None:
        _make_room(records, games)
    results: list[Result] = []
    for batch in (executor.map if executor else map)(contest.play, _batches(games)):
        results += batch
        progress(len(batch))
    return Simulation(standings(names, results), tuple(results))


def standings(names: Sequence[str], results: Sequence[Result]) -> tuple[Standing, ...]:
    deals = [list(games) for _, games in groupby(results, lambda result: result.deal)]
    return tuple(
        Standing(
            name,
            fmean(result.wins[bot] for result in results),
            win_rate_interval([[result.wins[bot] for result in deal] for deal in deals]),
            fmean(result.scores[bot] for result in results),
        )
        for bot, name in enumerate(names)
    )


def _make_room(folder: FilePath, games: int) -> None:
    make_folder(folder)
    if any(_record_path(folder, number).exists() for number in range(games)):
        raise RecordError(f"{shown(folder)} already holds records: choose another folder")


def _record_path(folder: FilePath, number: int) -> Path:
    return Path(folder, f"game-{number + 1:06}.jsonl")


def _batches(games: int) -> list[range]:
    """A list, since not every executor maps over a generator."""
    size = max(1, min(games // _BATCHES, 200))
    return [range(start, min(start + size, games)) for start in range(0, games, size)]


class _Contest(NamedTuple):
    """All that a worker needs in order to play any of the games, by its number."""

    bots: Sequence[AnyBot]
    seed: str
    rules: Rules
    lexicon: Lexicon
    records: FilePath | None

    def play(self, numbers: Iterable[int]) -> list[Result]:
        return [self._result(number) for number in numbers]

    def _result(self, number: int) -> Result:
        players = len(self.bots)
        deal, rotation = divmod(number, players)
        seated = [(seat + rotation) % players for seat in range(players)]
        bots, seed = [self.bots[bot] for bot in seated], f"{self.seed}/{deal}"
        game = play_game(bots, seed=seed, rules=self.rules, lexicon=self.lexicon, attempt=rotation)
        if self.records is not None:
            names = list(map(bot_name, self.bots))
            seats = [Seat(f"{names[bot][:20]} {bot + 1}", names[bot]) for bot in seated]
            save_game(_record_path(self.records, number), game, seats, seed)
        seat_of = [seated.index(bot) for bot in range(players)]
        wins = tuple((seat in game.winners) / len(game.winners) for seat in seat_of)
        return Result(deal, wins, tuple(game.sheet.totals[seat] for seat in seat_of))
