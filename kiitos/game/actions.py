"""The decisions that a game waits for, and the actions that answer them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kiitos.scoring import RuleCard


class Step(StrEnum):
    """The kinds of decision. The cut, the deal and the ruling are the host's."""

    CUT = "cut"
    DEAL = "deal"
    LEAD = "lead"
    TURN = "turn"
    SECOND_CARD = "second card"
    CHALLENGE = "challenge"
    RULING = "ruling"
    PAYMENT = "payment"
    FIFTH_CARD = "fifth card"
    FLIP = "flip"
    NEXT_LEADER = "next leader"


class Decision(NamedTuple):
    """What the game waits for. With no `player`, it waits for the host."""

    step: Step
    player: int | None = None


@dataclass(frozen=True)
class Lead:
    """Begin a word. Under `flip` the first card is already turned up, so there is no `card`."""

    target: str
    card: str | None = None


@dataclass(frozen=True)
class Follow:
    """`position` is the card's index in the new table; by default, the last that fits."""

    card: str
    position: int | None = None


@dataclass(frozen=True)
class Change:
    """Lay a card that does not continue the target, and name a new one."""

    target: str
    card: str
    position: int | None = None


@dataclass(frozen=True)
class PickUp:
    """Take the table as negative points."""


@dataclass(frozen=True)
class Discard:
    """Put a card from hand on the negative pile: for a lost challenge, or in place of a lead."""

    card: str | None = None


@dataclass(frozen=True)
class Challenge:
    """Doubt the word just named."""


@dataclass(frozen=True)
class TakeFifth:
    """Add the deck's top card to a pick-up of four, so that the player on the right leads."""


@dataclass(frozen=True)
class Pass:
    """Decline a challenge, a second card or the fifth card."""


@dataclass(frozen=True)
class Flip:
    """Turn a rule card over, after scoring a word in the full game."""

    rule_card: RuleCard


@dataclass(frozen=True)
class ChooseLeader:
    """Choose the seat that leads the next round."""

    leader: int


@dataclass(frozen=True)
class Resign:
    """Give up any claim to the win, in or out of turn.

    The game ends if that leaves one player, or is `final`. If not, the seat is still played.
    """

    player: int
    final: bool = False


@dataclass(frozen=True)
class Cut:
    """The host's: a card for each player who cuts, in seat order."""

    cards: str


@dataclass(frozen=True)
class Deal:
    """The host's: the shuffled deck from the top. Each seat in turn gets eight cards together."""

    cards: str


@dataclass(frozen=True)
class Ruling:
    """The host's: whether the challenged target is a legal word, and the verdict's message."""

    valid: bool
    message: str = ""


Action = (
    Lead
    | Follow
    | Change
    | PickUp
    | Discard
    | Challenge
    | TakeFifth
    | Pass
    | Flip
    | ChooseLeader
    | Resign
    | Cut
    | Deal
    | Ruling
)
"""Anything that `Game.apply` takes."""
