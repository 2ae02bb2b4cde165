"""The rules engine. The kinds of event are in `kiitos.game.events`."""

from kiitos.game.actions import (
    Action,
    Challenge,
    Change,
    ChooseLeader,
    Cut,
    Deal,
    Decision,
    Discard,
    Flip,
    Follow,
    Lead,
    Pass,
    PickUp,
    Resign,
    Ruling,
    Step,
    TakeFifth,
)
from kiitos.game.host import Host
from kiitos.game.records import Record, Seat, save_game
from kiitos.game.state import Game
from kiitos.game.view import View
from kiitos.placement import Play
from kiitos.scoring import Piles, RuleCard, RuleCards, ScoreSheet
from kiitos.storage.errors import RecordError

__all__ = [
    "Action",
    "Challenge",
    "Change",
    "ChooseLeader",
    "Cut",
    "Deal",
    "Decision",
    "Discard",
    "Flip",
    "Follow",
    "Game",
    "Host",
    "Lead",
    "Pass",
    "PickUp",
    "Piles",
    "Play",
    "Record",
    "RecordError",
    "Resign",
    "RuleCard",
    "RuleCards",
    "Ruling",
    "ScoreSheet",
    "Seat",
    "Step",
    "TakeFifth",
    "View",
    "save_game",
]
