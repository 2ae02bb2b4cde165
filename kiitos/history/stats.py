"""Each player's record across finished games, whether kept on a score pad or played as a match."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean
from typing import TypedDict

from kiitos.game import Record, events
from kiitos.game.records import KIND as GAME
from kiitos.history.summaries import Summary, readable
from kiitos.referee import Challenge, Overrule, Referee, Score
from kiitos.referee.book import KIND as TABLE
from kiitos.storage.folder import Folder
from kiitos.storage.journal import Saved

_BEST_WORDS = 3


class PlayerStats(TypedDict):
    """A shared win counts for each. A challenge is won by one side and lost by the other.

    `best_words` are the longest that the player scored.
    """

    name: str
    games: int
    wins: int
    average_score: float
    challenges_won: int
    challenges_lost: int
    best_words: list[str]


class Stats(TypedDict):
    """The most wins come first. `unfinished` counts the games that are left out for that reason."""

    players: list[PlayerStats]
    unfinished: int
    unreadable: list[str]


@dataclass
class _Showing:
    """One player's part in one game."""

    name: str
    score: int
    has_won: bool
    challenges: list[bool] = field(default_factory=list)  # Whether each was won.
    words: list[str] = field(default_factory=list)


def stats(folder: Folder) -> Stats:
    """Names that differ only in case are one player."""
    showings: dict[str, list[_Showing]] = {}
    unfinished, unreadable = 0, list[str]()
    for kind, read in (TABLE, _of_pad), (GAME, _of_match):
        for game in readable(folder.games(kind), read, unreadable):
            if any(showing.has_won for showing in game):
                for showing in game:
                    showings.setdefault(showing.name.casefold(), []).append(showing)
            else:
                unfinished += 1
    players = sorted(
        map(_summed, showings.values()),
        key=lambda each: (-each["wins"], -each["average_score"], each["name"]),
    )
    return {"players": players, "unfinished": unfinished, "unreadable": unreadable}


def as_csv(players: Iterable[PlayerStats]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(PlayerStats.__annotations__), lineterminator="\n")
    writer.writeheader()
    for player in players:
        words = " ".join(player["best_words"])
        writer.writerow({**player, "name": _as_text(player["name"]), "best_words": words})
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run `=1+1`, and turn `007` into a number."""
    return name if name[0].isalpha() else f"'{name}"


def _summed(games: list[_Showing]) -> PlayerStats:
    challenges = [won for game in games for won in game.challenges]
    words = {word for game in games for word in game.words}
    return {
        "name": games[0].name,
        "games": len(games),
        "wins": sum(game.has_won for game in games),
        "average_score": round(fmean(game.score for game in games), 1),
        "challenges_won": challenges.count(True),
        "challenges_lost": challenges.count(False),
        "best_words": sorted(words, key=lambda word: (-len(word), word))[:_BEST_WORDS],
    }


def _showings(game: Summary) -> list[_Showing]:
    scores = enumerate(zip(game.players, game.totals, strict=True))
    return [_Showing(name, total, seat in game.winners) for seat, (name, total) in scores]


def _of_match(path: str) -> list[_Showing]:
    record = Record.of(Saved.read(path, GAME))
    game = record.game()
    players = _showings(Summary.of_game(game, record.names))
    for event in game.events:
        match event:
            case events.Scored(player, word):
                players[player].words.append(word)
            case events.Challenged(challenger, setter, _, valid):
                players[challenger].challenges.append(not valid)
                players[setter].challenges.append(valid)
    return players


def _of_pad(path: str) -> list[_Showing]:
    """A player who left before the end has no part in it."""
    referee = Referee.replay(Saved.read(path, TABLE))
    players = _showings(Summary.of_pad(referee))
    by_name = {player.name: player for player in players}
    for step in referee.steps:
        seated = [by_name.get(name) or _Showing(name, 0, False) for name in step.before.names]
        match step.entry:
            case Score(player, _, word) if word:
                seated[player].words.append(word.lower())
            case Challenge(challenger, setter, _, valid):
                seated[challenger].challenges.append(not valid)
                seated[setter].challenges.append(valid)
                sides = seated[challenger], seated[setter]
            case Overrule():
                for side in sides:
                    side.challenges[-1] = not side.challenges[-1]
    return players
