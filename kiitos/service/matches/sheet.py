"""A match's score sheet and seats, which anybody may see, and the call that lists them."""

from typing import TypedDict

from kiitos.bots.levels import OPPONENTS
from kiitos.game.match.saved import SavedMatch
from kiitos.game.narration import Narrator
from kiitos.referee import Pad
from kiitos.service.room import Room
from kiitos.service.sheet import Sheet, sheet


class Chair(TypedDict):
    """`bot` is a level, or null for a person. `taken` tells whether a phone has the seat."""

    bot: str | None
    taken: bool
    resigned: bool


class MatchSheet(Sheet):
    """`played` is the time of its last move, in seconds since 1970."""

    seats: list[Chair]
    played: int


class Lobby(TypedDict):
    """`opponents` are the levels of bot that are meant for people, the weakest first."""

    matches: list[MatchSheet]
    opponents: list[str]


def list_matches(room: Room) -> Lobby:
    """The open matches: those unfinished and played in the last day, the latest first."""
    matches = [match_sheet(saved) for saved in room.matches.recent() if saved.game.decision]
    return {"matches": matches, "opponents": list(OPPONENTS)}


def match_sheet(saved: SavedMatch) -> MatchSheet:
    game, names, holders = saved.game, saved.record.names, saved.holders
    return {
        **sheet(saved.id, Pad(names, game.sheet, game.rule_cards)),
        "winners": list(game.winners),
        "outlook": Narrator(names).line(game.events[-1]) if game.winners else None,
        "seats": [
            {"bot": seat.bot, "taken": at in holders, "resigned": at in game.resigned}
            for at, seat in enumerate(saved.record.seats)
        ],
        "played": int(saved.played),
    }
