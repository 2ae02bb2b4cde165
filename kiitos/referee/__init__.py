"""The referee and score pad for a game with real cards. It sees no hands, only outcomes."""

from kiitos.referee.book import Referee
from kiitos.referee.entries import (
    Agree,
    Challenge,
    ChooseLeader,
    EndRound,
    Entry,
    Flip,
    Join,
    Leave,
    Overrule,
    PickUp,
    Score,
    TakeFifth,
)
from kiitos.referee.log import Step
from kiitos.referee.mends import Drop, Fix, Insert, Mend, Redo, Rename, Undo
from kiitos.referee.pad import Pad

__all__ = [
    "Agree",
    "Challenge",
    "ChooseLeader",
    "Drop",
    "EndRound",
    "Entry",
    "Fix",
    "Flip",
    "Insert",
    "Join",
    "Leave",
    "Mend",
    "Overrule",
    "Pad",
    "PickUp",
    "Redo",
    "Referee",
    "Rename",
    "Score",
    "Step",
    "TakeFifth",
    "Undo",
]
