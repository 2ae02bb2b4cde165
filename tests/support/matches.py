"""Matches with known cards, put where a service will find them."""

from pathlib import Path

from kiitos import Rules
from kiitos.game import Game, Seat, save_game
from kiitos.game.records import KIND
from kiitos.storage.folder import Folder
from support.games import Stacked

PEOPLE = (Seat("Ana"), Seat("Ben"), Seat("Cai"), Seat("Dee"))


def saved(home, game, seats, seed="1"):
    path = Folder(home).new_game(KIND)
    save_game(path, game, seats[: game.players], seed)
    return Path(path).name


def dealt(home, *hands, seats=PEOPLE, **options):
    """The id of a match in which seat 0 leads, with these hands."""
    return saved(home, Stacked(*hands, **options), seats)


def seeded(home, seats, seed, rules=Rules(rounds=1)):
    """The id of a match that goes the same way every time."""
    return saved(home, Game(len(seats), rules), seats, seed)


def tapped(turn, lexicon, rng):
    """An action that the screen offers: mostly a real word where there is one, seldom a bluff."""
    offers = [each["action"] for each in turn["choices"]]
    offers += [move["action"] for move in turn["moves"] if not move["asks"]]
    for move in rng.sample(turn["moves"], len(turn["moves"])):
        table = "".join(move["table"]).lower()
        if move["asks"] and rng.random() < 0.05:
            return move["action"] | {"target": table + "eest"}
        if move["asks"] and (words := lexicon.find(table, min_length=len(table) + 4, limit=5)):
            return move["action"] | {"target": rng.choice(words)}
    return rng.choice(offers or [turn["moves"][0]["instead"]["action"]])
