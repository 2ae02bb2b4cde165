"""The outcomes that a table with real cards books. Players are seat numbers."""

from dataclasses import dataclass

from kiitos.placement import misfit
from kiitos.rules import RuleError, Rules
from kiitos.scoring import RuleCard
from kiitos.verdicts import Verdict
from kiitos_lexicon.entries import Reason
from kiitos_lexicon.errors import typed

_NO_BLUFF = (Reason.NOT_LETTERS, Reason.TOO_SHORT, Reason.DOES_NOT_FIT, Reason.ALREADY_COMPLETE)


def can_be_named(word: str, refusal: Reason | None, table: str, rules: Rules) -> bool:
    """Whether a word, real or not, could be the target. Any other is no bluff but a slip."""
    return not (refusal in _NO_BLUFF or misfit(table, word, rules))


@dataclass(frozen=True)
class Score:
    """A finished word goes to its setter. The `word` itself is only for the log."""

    player: int
    cards: int
    word: str = ""


@dataclass(frozen=True)
class PickUp:
    """A player takes the table's `cards` as negative points."""

    player: int
    cards: int


@dataclass(frozen=True)
class Challenge:
    """A challenge and its ruling. Under `bluff-takes-table`, a bluff needs the table's `cards`."""

    challenger: int
    setter: int
    word: str
    valid: bool
    cards: int | None = None

    @classmethod
    @typed
    def of(cls, challenger: int, setter: int, verdict: Verdict, *, table: str = "") -> "Challenge":
        """`table` is the one that was judged, folded."""
        if not can_be_named(verdict.word, verdict.reason, table, verdict.rules):
            raise RuleError("that is no bluff but a move to take back, so nothing is booked")
        return cls(challenger, setter, verdict.word, verdict.valid)


@dataclass(frozen=True)
class Overrule:
    """The table reverses the ruling just booked.

    A caller that makes a house word of it notes the word's `former` house ruling, for an undo.
    """

    cards: int | None = None
    former: str | None = None


@dataclass(frozen=True)
class TakeFifth:
    """The player who has just picked up four cards takes a fifth."""


@dataclass(frozen=True)
class Flip:
    """The player who has just scored in the full game turns a rule card over."""

    rule_card: RuleCard


@dataclass(frozen=True)
class EndRound:
    """Piles as counted at the table, one for each player, replace what was booked this round.

    A pile of None was not counted, and is as booked.
    """

    positive: tuple[int | None, ...] = ()
    negative: tuple[int | None, ...] = ()


@dataclass(frozen=True)
class ChooseLeader:
    """The table says which seat leads the round."""

    leader: int


@dataclass(frozen=True)
class Join:
    """A player sits down, with no points. With no `seat` they take the last."""

    name: str
    seat: int | None = None


@dataclass(frozen=True)
class Leave:
    """A player leaves, and their points leave the sheet. The seats after theirs move up."""

    player: int


@dataclass(frozen=True)
class Agree:
    """The table agrees on other seasonings, or another dictionary, from here on."""

    seasonings: tuple[str, ...]
    vocabulary: str


Entry = (
    Score
    | PickUp
    | Challenge
    | Overrule
    | TakeFifth
    | Flip
    | EndRound
    | ChooseLeader
    | Join
    | Leave
    | Agree
)
"""Anything that happens at the table and can be booked."""
