"""The referee and score pad for a game with real cards. It sees no hands, only outcomes."""

from kiitos.referee.book import Referee
from kiitos.referee.entries import (
    Challenge,
    ChooseLeader,
    EndRound,
    Entry,
    Flip,
    Overrule,
    PickUp,
    Score,
    TakeFifth,
)
from kiitos.referee.pad import Pad

__all__ = [
    "Challenge",
    "ChooseLeader",
    "EndRound",
    "Entry",
    "Flip",
    "Overrule",
    "Pad",
    "PickUp",
    "Referee",
    "Score",
    "TakeFifth",
]
